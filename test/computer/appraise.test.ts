import { expect, it } from 'vitest';
import { appraise, recentPart } from '../../src/computer/appraise.js';
import { knowledgeOf } from '../../src/computer/knowledge.js';
import { DRAWN, LOST, WON } from '../../src/computer/values.js';
import {
  currentPosition,
  gameAt,
  makeGame,
  makeNotation,
  outcomeOf,
  parseFen,
  parseNotation,
  rulesOf,
  symmetriesOf,
  transformMove,
} from '../../src/engine/index.js';
import { decisiveGame, positionOf } from '../support/games.js';

const nine = rulesOf('nine');
const WORTH = { [WON]: 'won', [DRAWN]: 'drawn', [LOST]: 'lost' };

it('gives the opening’s exact values, the best first, in lines without a known mistake', () => {
  const knowledge = knowledgeOf(nine, undefined);
  const seen = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const game = gameAt(decisiveGame('nine', seed), seed % 7);
    const values = knowledge.values.valuesOfMoves(currentPosition(game));
    const { moves, lines } = appraise(game, { depth: 3 }, knowledge);
    const exact = moves.map(({ move }) => values.get(move));
    expect(moves.map(({ worth }) => worth)).toEqual(exact.map((value) => WORTH[value]));
    expect([exact, new Set(moves.map(({ move }) => move))]).toEqual([
      exact.toSorted((a, b) => b - a),
      new Set(values.keys()),
    ]);
    for (const { worth } of moves) seen.add(worth);
    for (const { line } of lines) {
      const along = makeGame(nine, currentPosition(game), line).positions.slice(1).map(knowledge.values.valueOf);
      const known = along.flatMap((value, ply) => (value === undefined ? [] : (ply % 2 ? value : -value) + 0));
      expect([line.length, new Set(known).size]).toEqual([6, 1]);
    }
  }
  expect(seen.size).toBe(3);
});

it('gives mirror images one estimate, and one line', () => {
  const twelve = rulesOf('twelve');
  const { moves, lines } = appraise(makeGame(twelve), { depth: 4 }, knowledgeOf(twelve, undefined));
  const kindOf = (move) => Math.min(...symmetriesOf(twelve.board).map((mirror) => transformMove(mirror, move)));
  expect([moves.length, new Set(moves.map(({ move, worth }) => `${kindOf(move)} ${worth}`)).size]).toEqual([24, 4]);
  expect(new Set(lines.map(({ move }) => kindOf(move))).size).toBe(3);
});

const start = parseFen(nine, positionOf('a1 c3 b6 e5', 'g7 g1 f2 d3')).value;
const shuffle = (moves) =>
  makeGame(
    nine,
    start,
    moves.split(' ').map((text) => parseNotation(nine.board, text)),
  );
/** Says that whoever moves wins. */
const hopeful = { values: { valueOf: () => LOST, valuesOfMoves: () => undefined } };

it('calls a move that repeats for the third time a draw, whatever its value', () => {
  const game = shuffle('a1-a4 g7-d7 a4-a1 d7-g7 a1-a4 g7-d7 a4-a1');
  const { moves } = appraise(game, { depth: 2 }, hopeful);
  expect(moves.find(({ move }) => makeNotation(nine.board, move) === 'd7-g7').worth).toBe('drawn');
  expect(moves.filter(({ worth }) => worth === 'won')).toEqual([]);
});

it('calls no move winning that the move count may overtake', () => {
  const kinds = (quiet) =>
    new Set(
      appraise(makeGame(nine, { ...start, quiet }), { depth: 2 }, hopeful).moves.map(({ worth }) => typeof worth),
    );
  expect([kinds(0), kinds(90)]).toEqual([new Set(['string']), new Set(['number'])]);
});

it('needs only the recent part of a game', () => {
  const whole = decisiveGame('morabaraba', 3);
  for (let ply = 0; ply <= whole.moves.length; ply++) {
    const [game, part] = [gameAt(whole, ply), recentPart(gameAt(whole, ply))];
    expect([currentPosition(part), outcomeOf(part)]).toEqual([currentPosition(game), outcomeOf(game)]);
  }
});
