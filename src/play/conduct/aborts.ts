import { currentPosition } from '../../engine/game.js';
import type { Color } from '../../engine/position.js';
import type { FinishedGame } from '../../model/game.js';
import { DAY, HOUR, MINUTE } from '../../model/time.js';
import type { Store } from '../../store/store.js';
import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';

/** This many rated games aborted within a day are a habit. */
const HABIT = 3;
const BARRED_FOR = HOUR;
const STILL_PRESENT = 10 * MINUTE;

export function noteAbort({ strikes }: Store, game: FinishedGame, abortedBy: Color | null, now: number): void {
  if (!game.rated || abortedBy === null) return;
  // It is no fault to give up on an opponent who has not come, nor to be away when an old challenge is accepted.
  if (abortedBy !== currentPosition(game).turn || game.startedAt - game.presentAt[abortedBy] > STILL_PRESENT) return;
  const userId = game.seats[abortedBy];
  strikes.add(userId, 'abort', now + DAY);
  if (strikes.expiries(userId, 'abort', now).length >= HABIT) strikes.add(userId, 'ratedBar', now + BARRED_FOR);
}

export function requireMayPlayRated(play: PlayContext, actor: Actor, userId: string): void {
  const [retryAt] = play.store.strikes.expiries(userId, 'ratedBar', play.time.wall());
  if (retryAt === undefined) return;
  refuse({ reason: userId === actor.userId ? 'tooManyAborts' : 'opponentAborts', limit: HABIT, retryAt });
}
