// How true and how telling reviews are. After `merels solve`: npx tsx bench/review.ts [--games 200] [--seed 2] [--exact]
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { knowledgeOf } from '../src/computer/knowledge.js';
import { makeRandom } from '../src/computer/random.js';
import { assess } from '../src/computer/review/assess.js';
import { explain } from '../src/computer/review/explain.js';
import { conductReview, type Examiner } from '../src/computer/review/plan.js';
import { loadTables } from '../src/computer/tables/cache.js';
import { readConfig } from '../src/config.js';
import { type Game, type Move, makeGame, outcomeOf, parseNotation, rulesOf } from '../src/engine/index.js';
import type { Moment, Review } from '../src/model/review.js';
import { playGame } from './support/levelGames.js';
import { judge, printTable, SPREAD, spreadOf } from './support/report.js';
import { falseClaims, isBorneOut, isSoundLine, losingPly } from './support/reviewClaims.js';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '2' },
    exact: { type: 'boolean', default: false },
  },
});
const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const TIMED_PLIES = 60;
/** After many swings, Black loses it with three pieces against seven, by 24…b2-a4. */
const LOST_LATE = [
  'g1 f2 d3 d6 b6 b4 c4 d1 a7 d5 d7 g7 f4 e4 c3 c5 e3xc5 d2 c4-c5 b4-b2xf4 c3-c4 e4-f4 c4-c3xd6 f4-f6 c3-c4',
  'b2-b4 c4-c3xb4 g7-g4 b6-b4 g4-f4xa7 b4-c4xd2 d1-d2 d7-d6 d2-b2 d3-d2 d5-e5 d2-d3xe5 b2-d2 g1-g4 d2-b2',
  'e3-e4 f2-d2 e4-e3xd2 f4-b4 d6-b6 b4-d2 g4-f4 b2-a4 c5-d5 a4-c5 e3-e4 d2-e3 d5-d6 c5-b2 c4-b4 b2-d2 b4-b2',
  'd2-d1 f4-f2 f6-d2 b6-b4 d1-b6 b4-a4 b6-d1 d6-b6 d1-b4 b6-d6 b4-c4 d6-f6 c4-f4 a4-a1 f4-a7 e4-f4xa7',
].join(' ');

const rules = rulesOf('nine');
const directory = dirname(readConfig().databasePath);
const tables = loadTables(rules, directory);
const solution = knowledgeOf(rules, tables, directory).values;
const knowledge = knowledgeOf(rules, tables, options.exact ? directory : undefined);

async function timedReview(game: Game): Promise<{ review: Review; ms: number }> {
  const examiner: Examiner = {
    assess: async (plies, nodes) => assess(game, plies, nodes, knowledge),
    explain: async (ply, better) => explain(game, ply, game.moves[ply], better, knowledge),
  };
  const started = process.cpuUsage();
  const review = await conductReview(game, examiner, () => {});
  const { user, system } = process.cpuUsage(started);
  return { review, ms: (user + system) / 1000 };
}

/** For each decisive game, where its losing move stands among the moments, or -1. */
const places: number[] = [];
const moments: (Moment & { isBorneOut: boolean; isSound: boolean })[] = [];
const times: number[] = [];
let [games, falsehoods] = [0, 0];
const random = makeRandom(Number(options.seed));
while (places.length < Number(options.games)) {
  const game = playGame(rules, LEVELS, random);
  games++;
  const { review, ms } = await timedReview(game);
  if (game.moves.length <= TIMED_PLIES) times.push(ms);
  if (outcomeOf(game)?.winner !== null) {
    const losing = losingPly(game, solution);
    places.push(review.moments.findIndex(({ ply }) => ply === losing));
  }
  for (const moment of review.moments) {
    moments.push({
      ...moment,
      isBorneOut: isBorneOut(game, moment, solution),
      isSound: isSoundLine(game, moment, solution),
    });
    for (const claim of falseClaims(game, moment, solution)) {
      falsehoods++;
      console.log(`False: ${claim}, at ply ${moment.ply} of game ${games}.`);
    }
  }
}

function percent<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return (100 * items.filter(test).length) / items.length;
}

function reasonOf({ played, better }: Moment): string {
  return (played.motif ?? better.motif)?.kind ?? (played.winsIn || better.winsIn ? 'none, but a proven win' : 'none');
}

function groupsBy(nameOf: (moment: Moment) => string): [string, typeof moments][] {
  return [...new Set(moments.map(nameOf))]
    .sort()
    .map((name) => [name, moments.filter((each) => nameOf(each) === name)]);
}

console.log(`${games} games, ${places.length} of them decisive, with ${moments.length} moments.`);
printTable(
  ['Moment', 'Count', 'Borne out, %'],
  groupsBy(({ kind, isProven }) => `${kind}, ${isProven ? 'proven' : 'probable'}`).map(([name, group]) => [
    name,
    group.length,
    percent(group, (moment) => moment.isBorneOut),
  ]),
);
printTable(
  ['Reason', 'Count', 'Line is best play, %'],
  groupsBy(reasonOf).map(([name, group]) => [name, group.length, percent(group, (moment) => moment.isSound)]),
);
printTable([`Games of up to ${TIMED_PLIES} plies`, ...SPREAD], [[times.length, ...spreadOf(times)]]);
judge(
  'losing move named, %',
  percent(places, (place) => place >= 0),
  'at least',
  97,
);
judge(
  'losing move named first, %',
  percent(places, (place) => place === 0),
  'at least',
  97,
);
judge(
  'moments without a concrete reason, %',
  percent(moments, (moment) => reasonOf(moment).startsWith('none')),
  'at most',
  10,
);
judge('false claims', falsehoods, 'at most', 0);
judge(`slowest review of up to ${TIMED_PLIES} plies, CPU ms`, Math.max(...times), 'at most', 3000);

const lostLate = makeGame(
  rules,
  undefined,
  LOST_LATE.split(' ').map((text) => parseNotation(rules.board, text) as Move),
);
const [first] = (await timedReview(lostLate)).review.moments;
judge('late loss named first', Number(first.ply === losingPly(lostLate, solution)), 'at least', 1);
