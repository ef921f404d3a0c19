import { TOP_LEVEL } from '../computer/levels.js';
import { Closed, QueueFull } from '../computer/pool.js';
import type { Moment, Review } from '../computer/review.js';
import { outcomeOf } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { parseNotation } from '../engine/notation.js';
import type { GameRecord } from '../engine/record.js';
import { ANONYMOUS, type Ending, type Match } from '../store/match.js';
import { type Actor, type Club, transact } from './club.js';
import { refuse } from './problem.js';
import { finish } from './progress.js';
import { requireAllowedChannel } from './servers.js';
import type { Sheet } from './sheet.js';
import { startMatch } from './starting.js';
import { change, requireTurn } from './turns.js';

export type { Moment, Review };

/** As long as a Discord display name. */
const LONGEST_NAME = 32;

function refuseIfBusy(error: unknown): never {
  if (error instanceof QueueFull || error instanceof Closed) refuse('computerBusy');
  throw error;
}

/** Refuses at once if no hint may be had; otherwise the move follows. */
export function hint(club: Club, actor: Actor, match: Match): Promise<Move> {
  requireTurn(club, actor, match);
  if (match.kind === 'people') refuse('stillGoing');
  club.heavyWork.spend(actor.userId, actor.now);
  const { game, puzzle } = match;
  if (puzzle && game.moves.length === 0)
    return Promise.resolve(parseNotation(game.rules.board, puzzle.solution) as Move);
  return club.computer.move(actor.userId, game, TOP_LEVEL).catch(refuseIfBusy);
}

export function storedReview(club: Club, match: Match): Review | undefined {
  if (!match.ending) refuse('stillGoing');
  if (match.game.moves.length === 0) refuse('noMoves');
  return club.store.matches.reviewOf<Review>(match.id);
}

/** Refuses at once if the actor asks too often; otherwise the review follows, and is stored. */
export function makeReview(
  club: Club,
  actor: Actor,
  match: Match,
  onProgress: (fraction: number) => void,
): Promise<Review> {
  club.heavyWork.spend(actor.userId, actor.now);
  return club.computer.review(actor.userId, match.game, onProgress).then((review) => {
    transact(club, () => club.store.matches.saveReview(match.id, review));
    return review;
  }, refuseIfBusy);
}

/** Stores a record as a finished match that belongs to the actor and counts for nothing. */
export function importGame(club: Club, actor: Actor, { game, tags, winner }: GameRecord): Sheet {
  requireAllowedChannel(club, actor);
  const nameIn = (tag = ''): string => [...tag.trim().replace(/^\?$/, '')].slice(0, LONGEST_NAME).join('');
  const ending: Ending = {
    reason: outcomeOf(game)?.rule ?? (winner === undefined ? 'unfinished' : 'recorded'),
    winner: winner ?? null,
  };
  return change(club, actor, () => {
    const names = [nameIn(tags.White), nameIn(tags.Black)] as const;
    const match = startMatch(club, actor, { kind: 'import', players: [actor.userId, ANONYMOUS], game, names });
    return finish(club, match, ending, actor.now);
  });
}
