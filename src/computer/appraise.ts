import { currentPosition, type Game, makeGame, outcomeOf, quietLimit, withMove } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { legalMoves } from '../engine/moves.js';
import { samePosition } from '../engine/position.js';
import type { Appraisal, RatedLine, Worth } from '../model/analysis.js';
import type { Knowledge } from './knowledge.js';
import { provenPlies, WIN } from './score.js';
import { type Limits, type ScoredLine, search } from './search.js';
import { DRAWN, type Value, WON } from './values.js';

/** As many plies as a phone shows in one line of text, when they are placements. */
const LINE_PLIES = 6;
const PIECE = 100;
const MOST_PIECES = 9.9;
/** With fewer plies than this before the move-count draw, a win of unknown length is no certainty. */
const ROOM_TO_WIN = 30;

/** What each legal move is worth, in a game that is not over. */
export function appraise(game: Game, limits: Limits, knowledge: Knowledge): Appraisal {
  const lines = legalMoves(game.rules, currentPosition(game)).length;
  return search(game, limits, { tables: knowledge.tables, lines })
    .lines.map((scored) => ({ score: scored.score, rated: rate(game, scored, knowledge) }))
    .sort((a, b) => rankOf(b.rated.worth) - rankOf(a.rated.worth) || b.score - a.score)
    .map(({ rated }) => rated);
}

/** The game since its last placement or removal: all of it that can still matter to the rules. */
export function recentPart({ rules, moves, positions }: Game): Game {
  const from = Math.max(0, moves.length - positions[moves.length].quiet);
  return makeGame(rules, positions[from], moves.slice(from));
}

function rankOf(worth: Worth): number {
  return typeof worth === 'number' ? worth : { won: WIN, drawn: 0, lost: -WIN }[worth];
}

function rate(game: Game, { score, line }: ScoredLine, knowledge: Knowledge): RatedLine {
  const next = withMove(game, line[0]);
  const moves = soundPart(game, line, knowledge);
  const plies = provenPlies(score);
  if (plies !== undefined) return { worth: plies > 0 ? 'won' : 'lost', within: Math.ceil(Math.abs(plies) / 2), moves };
  const reply = outcomeOf(next)?.winner === null ? DRAWN : knowledge.values.valueOf(currentPosition(next));
  if (reply === DRAWN) return { worth: 'drawn', moves };
  if (reply !== undefined && !isDrawNear(next)) return { worth: reply === WON ? 'lost' : 'won', moves };
  const pieces = Math.round((10 * score) / PIECE) / 10;
  return { worth: Math.max(-MOST_PIECES, Math.min(pieces, MOST_PIECES)), moves };
}

/** Exact values know nothing of repetition or the move count. */
function isDrawNear(game: Game): boolean {
  const position = currentPosition(game);
  const { positions } = recentPart(game);
  return (
    (position.quiet > 0 && quietLimit(game.rules, position) - position.quiet < ROOM_TO_WIN) ||
    positions.some((each, ply) => positions.findIndex((other) => samePosition(each, other)) < ply)
  );
}

/** The line up to the end of the game, or to the first reply that is known to be a mistake. */
function soundPart(game: Game, line: readonly Move[], { values }: Knowledge): Move[] {
  let played = withMove(game, line[0]);
  let value: Value | undefined = values.valueOf(currentPosition(played));
  for (const move of line.slice(1, LINE_PLIES)) {
    if (outcomeOf(played)) break;
    const next = withMove(played, move);
    const after = values.valueOf(currentPosition(next));
    if (value !== undefined && after !== undefined && after !== -value) break;
    [played, value] = [next, after];
  }
  return played.moves.slice(game.moves.length);
}
