// Migrates the database given first with the folder given second, and prints its progress: a process to be killed.
import { writeSync } from 'node:fs';
import { openDatabase } from '../../src/store/database.js';

const [path, migrationsFolder] = process.argv.slice(2);
openDatabase(path, { migrationsFolder, onProgress: (message) => writeSync(1, `${message}\n`) }).close();
