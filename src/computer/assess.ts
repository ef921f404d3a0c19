import { currentPosition, type Game, gameAt } from '../engine/game.js';
import { samePosition } from '../engine/position.js';
import type { Assessment, Worth } from './review.js';
import { provenPlies, search } from './search.js';
import type { Tables } from './tables/probe.js';

/** The lead that makes the odds e to 1. */
const SCORE_SCALE = 100;
/** Only a proof is shown as certain. */
const DOUBT = 0.02;
const SHARE_FOR_BEST = 0.6;

/** Compares the move played at `ply` with the best one, both searched equally deep, in about `ms`. */
export function assess(game: Game, ply: number, ms: number, tables?: Tables): Assessment {
  const before = gameAt(game, ply);
  const move = game.moves.at(ply);
  const found = search(before, { ms: ms * SHARE_FOR_BEST }, { tables });
  const best = worthOf(found.score, before);
  if (move === undefined || move === found.move) return { better: found.move, best, played: best };

  // A proof ends a search early, so its depth is no measure for another move.
  const depth = provenPlies(found.score) === undefined ? found.depth : undefined;
  const { score } = search(before, { ms: ms * (1 - SHARE_FOR_BEST), depth }, { tables, only: [move] });
  const played = worthOf(score, gameAt(game, ply + 1));
  return score > found.score ? { better: move, best: played, played } : { better: found.move, best, played };
}

function worthOf(score: number, history: Game): Worth {
  const proven = provenPlies(score);
  // A win on the very next move comes before any draw.
  if (proven !== undefined && (Math.abs(proven) <= 2 || !hasRepeated(history))) {
    return { chance: Number(proven > 0), proven };
  }
  return { chance: DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-score / SCORE_SCALE)) };
}

/**
 * Tables know nothing of the game so far. The quickest win visits no position twice, so a repetition
 * can only spoil it if some position that could come back has stood twice already.
 */
function hasRepeated(game: Game): boolean {
  const recent = game.positions.slice(-currentPosition(game).quiet - 1);
  return recent.some((position, index) => recent.findIndex((other) => samePosition(other, position)) < index);
}
