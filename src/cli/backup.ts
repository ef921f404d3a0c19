import { type Config, HostError } from '../config.js';
import { backUpDatabase } from '../store/backup.js';
import { DatabaseError } from '../store/databaseError.js';

export function runBackup({ databasePath }: Config, file: string): void {
  try {
    backUpDatabase(databasePath, file);
  } catch (error) {
    throw error instanceof DatabaseError ? new HostError(error.message) : error;
  }
  console.log(`Copied ${databasePath} to ${file}.`);
}
