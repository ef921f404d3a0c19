import { currentPosition, type Game, gameAt, makeGame, outcomeOf, withMove } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { type Color, opposite, samePosition } from '../../engine/position.js';
import type { Explanation, Line } from '../../model/review.js';
import type { Knowledge } from '../knowledge.js';
import { provenPlies, type SearchResult, search } from '../search.js';
import { bestOf } from '../values.js';
import { exactValues } from './assess.js';
import { type Finding, findBlockade, findCramp, findGain, findMill, findShutIn } from './motifs.js';

const LONGEST_LINE = 12;
/** For a line that has no point to make. */
const PLAIN_LINE = 4;
const REPLY_NODES = 40_000;
const FOLLOW_UP_NODES = 6000;

/** The most telling first. */
const FINDERS = [findBlockade, findGain, findShutIn, findMill, findCramp];

interface PlayedOut {
  /** It starts where the game stood. */
  readonly line: Game;
  /** Who is proven to win, and within how many plies of that start. */
  readonly proof?: { readonly winner: Color; readonly plies: number };
}

/** Plays both moves out from the position at this ply, and finds what sets them apart. */
export function explain(game: Game, ply: number, move: Move, betterMove: Move, knowledge: Knowledge): Explanation {
  const player = game.positions[ply].turn;
  const opponent = opposite(player);
  const [played, better] = [move, betterMove].map((first) => playOut(gameAt(game, ply), first, knowledge));
  for (const find of FINDERS) {
    const allowed = find(played.line, better.line, opponent);
    const missed = find(better.line, played.line, player);
    if (missed && !(allowed && allowed.plies <= missed.plies + 1)) {
      return { played: lineOf(played, opponent), better: lineOf(better, player, missed) };
    }
    if (allowed) return { played: lineOf(played, opponent, allowed), better: lineOf(better, player) };
  }
  return { played: lineOf(played, opponent), better: lineOf(better, player) };
}

function lineOf({ line, proof }: PlayedOut, side: Color, finding?: Finding): Line {
  return {
    moves: line.moves.slice(0, finding?.plies ?? PLAIN_LINE),
    ...(finding && { motif: finding.motif }),
    ...(proof?.winner === side && { winsIn: Math.ceil(proof.plies / 2) }),
  };
}

/** Each move has a search of its own: the tail of a search's line is a guess, and knows nothing of the values. */
function playOut(game: Game, first: Move, knowledge: Knowledge): PlayedOut {
  const start = currentPosition(game);
  let after = withMove(game, first);
  let proof: PlayedOut['proof'] =
    outcomeOf(after)?.winner === start.turn ? { winner: start.turn, plies: 1 } : undefined;
  for (let plies = 1; plies < LONGEST_LINE && !outcomeOf(after); plies++) {
    const found = bestPlay(after, plies === 1 ? REPLY_NODES : FOLLOW_UP_NODES, knowledge);
    if (plies === 1) proof = proofAfterMove(after, found.score);
    after = withMove(after, found.move);
  }
  return { line: makeGame(game.rules, start, after.moves.slice(game.moves.length)), proof };
}

function bestPlay(game: Game, nodes: number, knowledge: Knowledge): SearchResult {
  const values = exactValues(game, { nodes }, knowledge);
  return search(game, { nodes }, { tables: knowledge.tables, only: values && bestOf(values).moves });
}

function proofAfterMove(game: Game, score: number): PlayedOut['proof'] {
  const plies = provenPlies(score);
  // A win on the very next move comes before any draw.
  if (plies === undefined || (plies !== 1 && hasRepeated(game))) return undefined;
  const { turn } = currentPosition(game);
  return { winner: plies > 0 ? turn : opposite(turn), plies: Math.abs(plies) + 1 };
}

/**
 * Tables know nothing of the game so far. The quickest win visits no position twice, so a repetition
 * can only spoil it if some position that could come back has stood twice already.
 */
function hasRepeated(game: Game): boolean {
  const recent = game.positions.slice(-currentPosition(game).quiet - 1);
  return recent.some((position, index) => recent.findIndex((other) => samePosition(other, position)) < index);
}
