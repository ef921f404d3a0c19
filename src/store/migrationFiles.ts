import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Step {
  readonly title: string;
  readonly sql: string;
}

export type Migration = readonly Step[];

const STEP_LINE = /^-- Step: (.+)$/m;

/** The migrations in a folder, in order. The version of a schema is the number of them that it has been through. */
export function readMigrations(folder: string): Migration[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => stepsOf(name, readFileSync(join(folder, name), 'utf8')));
}

/** What stands above the first step's line belongs to that step. A file with no such line is one step. */
function stepsOf(name: string, text: string): Step[] {
  const [opening, ...parts] = text.split(STEP_LINE);
  if (parts.length === 0) return [{ title: name, sql: text }];
  const steps: Step[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    steps.push({ title: parts[index].trim(), sql: (index === 0 ? opening : '') + parts[index + 1] });
  }
  return steps;
}
