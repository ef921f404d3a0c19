import { mkdirSync, readdirSync, statfsSync, statSync } from 'node:fs';
import { availableParallelism, getPriority, setPriority, totalmem } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { allMaterials, censusOf, findContradiction } from '../computer/solution/check.js';
import { folderOf, Unreadable } from '../computer/solution/file.js';
import { type Census, GASSER_COUNT, MALOM_COUNTS } from '../computer/solution/published.js';
import { Solution } from '../computer/solution/solution.js';
import { SOLVED_RULES as RULES } from '../computer/solution/solved.js';
import { solve, unreadableStages } from '../computer/solution/solver.js';
import { type Stage, storedStages } from '../computer/solution/stage.js';
import type { Material } from '../computer/tables/coverage.js';
import { HostError } from '../config.js';
import { makeFen } from '../engine/notation.js';
import { tryLock } from '../store/lock.js';
import { showProgress } from './progress.js';

const FILES = storedStages(RULES).length;
/** Each takes memory, and more would only wait for it. */
const THREADS = Math.min(availableParallelism(), 8);
/** Below the bot, and below its computer's threads. */
const NICENESS = 10;
// What a solve takes, with a little to spare.
const MEMORY_BYTES = 1.6e9;
const DISK_BYTES = 750e6;
const LARGEST_FILE_BYTES = 110e6;
const POSITIONS_EACH = 20;
/** A census goes through whole stages, of up to 100 MB. */
const CACHED_BLOCKS = 20_000;

export async function runSolve(directory: string): Promise<void> {
  const folder = folderOf(RULES, directory);
  giveWay();
  try {
    mkdirSync(folder, { recursive: true });
    const lock = tryLock(join(folder, 'solve.lock'));
    if (!lock) throw new HostError(`Another merels solve is already at work in ${folder}.`);
    console.log(`Reading what is in ${folder}.`);
    const progress = showProgress();
    try {
      const onPlan = (stages: readonly Stage[]): void => {
        if (stages.length === 0) return;
        requireRoom(folder);
        console.log(`Solving ${RULES.name}: ${stages.length} of ${FILES} files to go.`);
        console.log('If it is stopped, run it again, and it goes on from the last finished file.');
      };
      await solve(RULES, directory, { threads: THREADS, onPlan, onProgress: progress.update });
    } finally {
      progress.end();
      lock.close();
    }
  } catch (error) {
    throw explained(error, folder);
  }
  console.log(`${RULES.name} is solved, in ${folder}. To verify it, run merels solve --check.`);
}

export async function runCheck(directory: string): Promise<void> {
  const folder = folderOf(RULES, directory);
  giveWay();
  console.log(`Reading what is in ${folder}.`);
  const faulty = await unreadableStages(RULES, directory, THREADS);
  if (faulty.length > 0) {
    throw new HostError(
      `${faulty.length} of the ${FILES} files in ${folder} are missing or damaged: run merels solve, and let it finish.`,
    );
  }
  console.log(`All ${FILES} files match their checksums.`);

  const wrong = (how: string): HostError =>
    new HostError(`The solution is wrong: ${how}. Delete ${folder}, and run merels solve.`);
  const onUnreadable = (error: Error): never => {
    throw explained(error, folder);
  };
  const solution = new Solution(RULES, directory, { cachedBlocks: CACHED_BLOCKS, onUnreadable });
  for (const { material, census } of MALOM_COUNTS) {
    const found = censusOf(RULES, solution, material);
    if (!isDeepStrictEqual(found, census)) throw wrong(`${describe(material, found)}, unlike Malom's`);
    console.log(`${describe(material, found)}, as in Malom.`);
  }
  const found = censusOf(RULES, solution, GASSER_COUNT.material);
  const line = describe(GASSER_COUNT.material, found);
  if (found.won + found.drawn + found.lost !== GASSER_COUNT.positions) throw wrong(`${line}, unlike Gasser's total`);
  console.log(`${line}, which is Gasser's total.`);

  const position = findContradiction(solution, POSITIONS_EACH, Date.now());
  if (position) throw wrong(`the value of "${makeFen(RULES.board, position)}" does not follow from its moves`);
  const tried = POSITIONS_EACH * allMaterials(RULES).length;
  console.log(`In ${tried.toLocaleString('en')} random positions, each value follows from the moves.`);
}

/** Threads that start later inherit it. */
function giveWay(): void {
  setPriority(Math.max(getPriority(), NICENESS));
}

function requireRoom(folder: string): void {
  const { bavail, bsize } = statfsSync(folder);
  const written = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  const [needed, free] = [Math.max(DISK_BYTES - written, LARGEST_FILE_BYTES), bavail * bsize];
  if (free < needed) {
    throw new HostError(`Solving needs ${megabytes(needed)} of disk in ${folder}, and ${megabytes(free)} is free.`);
  }
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  if (memory < MEMORY_BYTES) {
    throw new HostError(`Solving needs ${megabytes(MEMORY_BYTES)} of memory, and there is ${megabytes(memory)}.`);
  }
}

/** A fault of the disk is the host's to put right. */
function explained(error: unknown, folder: string): unknown {
  if (error instanceof Unreadable) return new HostError(`${error.message} Run merels solve again.`);
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  return syscall || code.startsWith('SQLITE_') ? new HostError(`${folder} cannot be written: ${message}.`) : error;
}

function describe({ own, foe, ownHand, foeHand }: Material, census: Census): string {
  const counts = Object.entries(census).map(([result, count]) => `${count.toLocaleString('en')} ${result}`);
  return `${own} v ${foe} with ${ownHand} and ${foeHand} in hand: ${counts.join(', ')}`;
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;
}
