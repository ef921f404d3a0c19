import { isDeepStrictEqual } from 'node:util';
import { currentPosition, type Game, hasRepeated, makeGame, outcomeOf, quietLimit, withMove } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { legalMoves } from '../engine/moves.js';
import { mirrorsOf, transformMove, transformPosition } from '../engine/symmetry.js';
import type { Appraisal, RatedMove, Worth } from '../model/analysis.js';
import type { Knowledge } from './knowledge.js';
import { provenPlies, WIN } from './score.js';
import { type Limits, type ScoredLine, search } from './search.js';
import { bestOf, DRAWN, WON } from './values.js';

const LINES = 3;
/** As many plies as a phone shows in one line of text, when they are placements. */
const LINE_PLIES = 6;
const FOLLOW_UP: Limits = { nodes: 1000 };
const PIECE = 100;
const MOST_PIECES = 9.9;
/** With fewer plies than this before the move-count draw, a win of unknown length is no certainty. */
const ROOM_TO_WIN = 30;

/** What each legal move is worth, in a game that is not over. */
export function appraise(game: Game, limits: Limits, knowledge: Knowledge): Appraisal {
  const images = mirrorImages(game);
  const only = [...images.keys()];
  const ranked = search(game, limits, { tables: knowledge.tables, only, lines: only.length })
    .lines.map((scored) => ({ ...scored, rated: rate(game, scored, knowledge) }))
    .sort((a, b) => rankOf(b.rated.worth) - rankOf(a.rated.worth) || b.score - a.score);
  return {
    moves: ranked.flatMap(({ rated }) => (images.get(rated.move) ?? []).map((move) => ({ ...rated, move }))),
    lines: ranked.slice(0, LINES).map(({ rated, line }) => ({ ...rated, line: soundLine(game, line, knowledge) })),
  };
}

/** The legal moves, each under the first that comes to the same. Earlier positions, which may recur, must mirror too. */
function mirrorImages(game: Game): Map<Move, Move[]> {
  const { rules, positions } = recentPart(game);
  const mirrors = mirrorsOf(rules.board).filter((mirror) =>
    positions.every((position) => isDeepStrictEqual(transformPosition(mirror, position), position)),
  );
  const images = new Map<Move, Move[]>();
  for (const move of legalMoves(rules, currentPosition(game))) {
    const first = Math.min(...mirrors.map((mirror) => transformMove(mirror, move)));
    images.set(first, [...(images.get(first) ?? []), move]);
  }
  return images;
}

/** The game since its last placement or removal: all of it that can still matter to the rules. */
export function recentPart({ rules, moves, positions }: Game): Game {
  const from = Math.max(0, moves.length - positions[moves.length].quiet);
  return makeGame(rules, positions[from], moves.slice(from));
}

function rankOf(worth: Worth): number {
  return typeof worth === 'number' ? worth : { won: WIN, drawn: 0, lost: -WIN }[worth];
}

function rate(game: Game, { score, line: [move] }: ScoredLine, { values }: Knowledge): RatedMove {
  const plies = provenPlies(score);
  if (plies !== undefined) return { move, worth: plies > 0 ? 'won' : 'lost', within: Math.ceil(Math.abs(plies) / 2) };
  const next = withMove(game, move);
  const reply = outcomeOf(next)?.winner === null ? DRAWN : values.valueOf(currentPosition(next));
  if (reply === DRAWN) return { move, worth: 'drawn' };
  if (reply !== undefined && !isDrawNear(next)) return { move, worth: reply === WON ? 'lost' : 'won' };
  const pieces = Math.round((10 * score) / PIECE) / 10;
  return { move, worth: Math.max(-MOST_PIECES, Math.min(pieces, MOST_PIECES)) };
}

/** Exact values know nothing of repetition or the move count. */
export function isDrawNear(game: Game): boolean {
  const position = currentPosition(game);
  return (position.quiet > 0 && quietLimit(game.rules, position) - position.quiet < ROOM_TO_WIN) || hasRepeated(game);
}

/** The search's line while it makes no known mistake, and from there on, whatever looks best of the sound moves. */
function soundLine(game: Game, found: readonly Move[], { values, tables }: Knowledge): Move[] {
  const line = [found[0]];
  let played = withMove(game, found[0]);
  let isFollowing = true;
  while (line.length < LINE_PLIES && !outcomeOf(played)) {
    const known = values.valuesOfMoves(currentPosition(played));
    const only = known && bestOf(known).moves;
    const expected = found.at(line.length);
    isFollowing &&= expected !== undefined && only?.includes(expected) !== false;
    const move = isFollowing ? found[line.length] : search(played, FOLLOW_UP, { tables, only }).move;
    line.push(move);
    played = withMove(played, move);
  }
  return line;
}
