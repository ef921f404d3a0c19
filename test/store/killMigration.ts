import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';

/** Migrates in another process, and kills it at the line that `isMoment` picks, with much written but not committed. */
export async function killMigration(path: string, folder: string, isMoment: (line: string) => boolean) {
  const script = ['--import', 'tsx', 'test/store/migratingProcess.ts', path, folder];
  const child = spawn(process.execPath, script, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  for await (const line of createInterface(child.stdout)) if (isMoment(line)) child.kill('SIGKILL');
  expect(await exited).toEqual([null, 'SIGKILL']);
  expect(statSync(`${path}-wal`).size).toBeGreaterThan(1_000_000);
}
