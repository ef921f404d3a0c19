import { describe, expect, test } from 'vitest';
import { knowledgeOf } from '../../src/computer/knowledge.js';
import { think } from '../../src/computer/levels.js';
import { makeRandom } from '../../src/computer/random.js';
import { assess } from '../../src/computer/review/assess.js';
import { chanceOf } from '../../src/computer/review/worth.js';
import { provenPlies, search } from '../../src/computer/search.js';
import { coverageOf } from '../../src/computer/tables/coverage.js';
import { isLoss, isWin } from '../../src/computer/tables/probe.js';
import { buildTables } from '../../src/computer/tables/retrograde.js';
import { WON } from '../../src/computer/values.js';
import {
  ALL_RULES,
  currentPosition,
  legalMoves,
  makeGame,
  makePosition,
  outcomeOf,
  positionAfter,
  rulesOf,
  setOf,
  WHITE,
  withMove,
} from '../../src/engine/index.js';
import { setUp } from '../engine/support.js';

const rules = rulesOf('six', false, 20);
const tables = buildTables({ ...coverageOf(rules), mostPieces: 8, mostInHand: 0 });

/** Table wins of at least so many plies. */
function wins(own, foe, least, wanted) {
  const random = makeRandom(1);
  const found = [];
  while (found.length < wanted) {
    const free = [...rules.board.names.keys()];
    const pick = (pieces) => setOf(Array.from({ length: pieces }, () => free.splice(random() * free.length, 1)[0]));
    const position = makePosition(WHITE, pick(own), pick(foe), 0, 0);
    const plies = tables.probe(position);
    if (isWin(plies) && plies >= least) found.push({ position, plies });
  }
  return found;
}

const withRoomFor = (plies, position, counted = rules) => makeGame(counted, { ...position, quiet: 40 - plies });

/** By the referee's rules. The tables only spare it the lines that win at no count. */
function whiteWins(game, plies) {
  const outcome = outcomeOf(game);
  if (outcome) return outcome.winner === WHITE;
  const position = currentPosition(game);
  const result = tables.probe(position);
  if (result > plies || !(position.turn === WHITE ? isWin(result) : isLoss(result))) return false;
  const moves = legalMoves(rules, position);
  return moves[position.turn === WHITE ? 'some' : 'every']((move) => whiteWins(withMove(game, move), plies - 1));
}

test('every count shares the tables', () => {
  for (const each of ALL_RULES) expect(coverageOf(each)).toEqual(coverageOf(rulesOf(each.variant, each.flying)));
});

test('an advantage has faded as far by the end of a short count as of a long one', () => {
  const ahead = currentPosition(setUp(rulesOf('nine'), 'a7 b4 f6 e3 g1', 'a1 d2 c5 g4'));
  const score = (count, quiet) =>
    search(makeGame(rulesOf('nine', true, count), { ...ahead, quiet }), { depth: 1 }).score;
  expect(score(20, 29)).toBe(score(50, 74));
  expect(score(20, 29)).toBeLessThan(score(50, 29));
});

describe('a table win that is longer than the count has left', () => {
  test('is reviewed as about even if no removal can save it, and as won under a longer count', () => {
    for (const { position, plies } of wins(3, 3, 5, 10)) {
      const worthIn = (game) => assess(game, [0], 20_000, knowledgeOf(game.rules, tables))[0].worth;
      const spoiled = worthIn(withRoomFor(plies - 1, position));
      expect(spoiled.value).toBeUndefined();
      expect(Math.abs(chanceOf(spoiled) - 0.5)).toBeLessThan(0.15);
      expect(worthIn(withRoomFor(plies, position)).value).toBe(WON);
      expect(worthIn(withRoomFor(plies - 1, position, rulesOf('six'))).value).toBe(WON);
    }
  });

  test('is still played the quickest way, in case the defender slips', () => {
    for (const { position, plies } of wins(3, 3, 5, 10)) {
      const { move } = think(withRoomFor(plies - 1, position), 8, { ms: Infinity, seed: 1, tables }, { nodes: 5000 });
      expect(tables.probe(positionAfter(rules, position, move))).toBe(plies - 1);
    }
  });

  test('is proven where a removal comes in time, and only then', () => {
    const proofs = wins(4, 4, 7, 200)
      .filter(({ plies }) => plies <= 13)
      .map(({ position }) => {
        const game = withRoomFor(3, position);
        const proven = provenPlies(search(game, { nodes: 20_000 }, { tables }).score);
        if (proven !== undefined) expect(whiteWins(game, proven)).toBe(true);
        else expect(whiteWins(game, 13)).toBe(false);
        return proven !== undefined;
      });
    expect(new Set(proofs)).toEqual(new Set([true, false]));
  });
});
