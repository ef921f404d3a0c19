import { currentPosition, type Game, gameAt, hasRepeated, makeGame, outcomeOf, withMove } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { type Color, opposite } from '../../engine/position.js';
import type { Explanation, Line } from '../../model/review.js';
import type { Knowledge } from '../knowledge.js';
import { provenPlies, type SearchResult, search } from '../search.js';
import { bestOf } from '../values.js';
import { exactValues } from './assess.js';
import { type Finding, findBlockade, findCramp, findGain, findMill, findShutIn } from './motifs.js';

/** Lines are first compared at the shorter length. */
const LINE_LENGTHS = [12, 16];
/** For a line that has no point to make. */
const PLAIN_LINE = 4;
const REPLY_NODES = 24_000;
const FOLLOW_UP_NODES = 4000;

/** The most telling first. */
const FINDERS = [findBlockade, findGain, findShutIn, findMill, findCramp];

interface PlayedOut {
  /** The game, which the line leaves at `ply`. */
  game: Game;
  readonly ply: number;
  /** Who is proven to win, and within how many plies of there. */
  readonly proof?: { readonly winner: Color; readonly plies: number };
}

/** Plays both moves out from the position at this ply, and finds what sets them apart. */
export function explain(game: Game, ply: number, move: Move, betterMove: Move, knowledge: Knowledge): Explanation {
  const player = game.positions[ply].turn;
  const opponent = opposite(player);
  const before = gameAt(game, ply);
  const [played, better] = [move, betterMove].map((first) => begin(before, first, knowledge));
  for (const length of LINE_LENGTHS) {
    const [playedLine, betterLine] = [played, better].map((each) => playOn(each, length, knowledge));
    for (const find of FINDERS) {
      const allowed = find(playedLine, betterLine, opponent);
      const missed = find(betterLine, playedLine, player);
      if (missed && !(allowed && allowed.plies <= missed.plies + 1)) {
        return { played: lineOf(played, opponent), better: lineOf(better, player, missed) };
      }
      if (allowed) return { played: lineOf(played, opponent, allowed), better: lineOf(better, player) };
    }
  }
  return { played: lineOf(played, opponent), better: lineOf(better, player) };
}

function lineOf({ game, ply, proof }: PlayedOut, side: Color, finding?: Finding): Line {
  return {
    moves: game.moves.slice(ply, ply + (finding?.plies ?? PLAIN_LINE)),
    ...(finding && { motif: finding.motif }),
    ...(proof?.winner === side && { winsIn: Math.ceil(proof.plies / 2) }),
  };
}

/** The move, and the best reply to it. */
function begin(before: Game, first: Move, knowledge: Knowledge): PlayedOut {
  const [game, ply] = [withMove(before, first), before.moves.length];
  const outcome = outcomeOf(game);
  if (outcome) return { game, ply, proof: outcome.winner === null ? undefined : { winner: outcome.winner, plies: 1 } };
  const { move, score } = bestPlay(game, REPLY_NODES, knowledge);
  return { game: withMove(game, move), ply, proof: proofAfterMove(game, score) };
}

/** Lengthens the line, and gives it as a game of its own. Each move has a search: the tail of a search's line is a guess. */
function playOn(line: PlayedOut, length: number, knowledge: Knowledge): Game {
  while (line.game.moves.length < line.ply + length && !outcomeOf(line.game)) {
    line.game = withMove(line.game, bestPlay(line.game, FOLLOW_UP_NODES, knowledge).move);
  }
  const { rules, positions, moves } = line.game;
  return makeGame(rules, positions[line.ply], moves.slice(line.ply));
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
