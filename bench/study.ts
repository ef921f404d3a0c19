import { symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isSolvedIn } from '../src/computer/solution/solved.js';
import { type Game, gameAt } from '../src/engine/game.js';
import { MAX_RECORD_PLIES } from '../src/engine/record.js';
import { startStandIn } from '../src/fake-discord/stand-in.js';
import { provideTables, scratchDatabase, startBot } from './support/bot.js';
import { longGame } from './support/games.js';
import { Pairing } from './support/pairing.js';
import { judge, median, printTable, quantile } from './support/report.js';
import { seedGames } from './support/seed.js';
import { IS_EDITED, OTHER_MOVES_PER_SECOND, PATIENCE_MS, Stopwatch, type Timing } from './support/stopwatch.js';
import {
  ANALYSIS,
  PUZZLE,
  REVIEW,
  Student,
  useAnalysis,
  usePuzzles,
  useRecords,
  useReview,
} from './support/studyActions.js';
import { Traffic } from './support/traffic.js';

const OTHER_GAMES = 100;
const WARM_UP_MS = 10_000;
const SHORT = 60;
const SOLUTION = join('tables', 'nine-flying-solution');

/** Starts a bot with these games finished and others going on, and times what their players do. */
async function timeStudents(
  scripts: readonly Game[],
  solution: string | undefined,
  study: (students: Student[], database: string) => Promise<void>,
): Promise<Timing[]> {
  const discord = await startStandIn({ deadlineMs: PATIENCE_MS, routeLimits: false });
  const channel = discord.addChannel(discord.addGuild());
  const database = scratchDatabase();
  const pairings = scripts.map((script) => new Pairing(discord, channel, script, script.moves.length));
  const ids = seedGames(database, pairings, 'resigned');
  const traffic = new Traffic(discord, database, OTHER_GAMES);
  provideTables(database);
  if (solution) symlinkSync(resolve(solution, SOLUTION), join(dirname(database), SOLUTION), 'junction');
  const bot = await startBot(discord, database);
  await traffic.resume();
  await traffic.during(sleep(WARM_UP_MS), OTHER_MOVES_PER_SECOND);

  const othersMs = await traffic.during(sleep(WARM_UP_MS), OTHER_MOVES_PER_SECOND);
  const stopwatch = new Stopwatch(discord, traffic);
  await study(
    pairings.map((pairing, index) => new Student(stopwatch, pairing, ids[index])),
    database,
  );
  await bot.stop().finally(discord.close);
  const undisturbed = { action: 'None', subject: '', answerMs: [0], resultMs: [0], othersMs, bytes: 0 };
  const timings = [undisturbed, ...stopwatch.timings];
  printTimings(timings);
  return timings.slice(1);
}

function printTimings(timings: readonly Timing[]): void {
  printTable(
    ['Action', 'Plies', 'Answer, ms', 'Result, ms', 'Worst result, ms', 'kB', 'Other moves', 'Their p99, ms'],
    timings.map(({ action, subject, answerMs, resultMs, bytes, othersMs }) => [
      ...[action, subject, median(answerMs), median(resultMs), quantile(resultMs, 1)],
      ...[bytes / 1000, othersMs.length, quantile(othersMs, 0.99)],
    ]),
  );
}

function named(timings: readonly Timing[], prefix: string, plies?: number): Timing[] {
  return timings.filter(({ action, subject }) => action.startsWith(prefix) && (!plies || subject === String(plies)));
}

function worst(timings: readonly Timing[], figures: (timing: Timing) => number | number[]): number {
  return quantile(timings.flatMap(figures), 1);
}

/** Replays, exports and imports of short and very long games, while other games go on. */
export async function benchRecords(): Promise<void> {
  const [nine, longest] = [longGame(), longGame('lasker')];
  // Replays past 1,000 plies are drawn at half size, so the largest file may be the one at 1,000.
  const scripts = [
    gameAt(nine, SHORT),
    gameAt(nine, 100),
    gameAt(longest, 1000),
    gameAt(longest, MAX_RECORD_PLIES),
    longest,
  ];
  const timings = await timeStudents(scripts, undefined, async (students) => {
    for (const student of students) await student.runOnGame('replay');
    for (const student of [students[0], students[3]]) await useRecords(student);
  });
  const usual = named(timings, '/replay', 100);
  judge(
    'replay of 100 plies, ms',
    worst(usual, ({ resultMs }) => resultMs),
    'at most',
    1000,
  );
  judge('replay of 100 plies, kB', usual[0].bytes / 1000, 'at most', 1000);
  judge(
    'largest replay, MiB',
    worst(named(timings, '/replay'), ({ bytes }) => bytes / 2 ** 20),
    'at most',
    10,
  );
}

async function benchTraining(rounds: number, solution?: string): Promise<void> {
  console.log(`\n### Analysis, reviews and puzzles, ${solution ? 'with' : 'without'} the solution`);
  const long = longGame();
  const timings = await timeStudents([gameAt(long, SHORT), long], solution, async (students, database) => {
    await students[0].run(`${ANALYSIS}the first, which starts its thread`, 'analyze', {}, IS_EDITED);
    for (const student of students) {
      for (let round = 0; round < rounds; round++) await useAnalysis(student, round, rounds);
      for (let round = 0; round < rounds; round++) await useReview(student, round);
      await usePuzzles(student, database);
    }
  });
  judge(
    'analysis, slowest result, ms',
    worst(named(timings, ANALYSIS), ({ resultMs }) => resultMs),
    'at most',
    1000,
  );
  judge(
    `review of ${SHORT} plies, ms`,
    worst(named(timings, REVIEW, SHORT), ({ resultMs }) => resultMs),
    'at most',
    3000,
  );
  for (const prefix of [ANALYSIS, REVIEW, PUZZLE]) {
    const othersMs = named(timings, prefix).flatMap((timing) => timing.othersMs);
    judge(`${prefix}other games' p99 over ${othersMs.length} moves, ms`, quantile(othersMs, 0.99), 'at most', 100);
  }
}

/** The analysis board, reviews and puzzles, on a short and a very long game, while other games go on. */
export async function benchStudy(rounds: number, solution?: string): Promise<void> {
  if (solution && !isSolvedIn(solution))
    throw new Error(`There is no finished solution in ${join(solution, SOLUTION)}.`);
  await benchTraining(rounds);
  if (solution) await benchTraining(rounds, solution);
  else console.log('Not timed with the solution: give --solution the folder that holds its `tables`.');
}
