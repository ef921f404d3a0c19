import { refuse } from './problem.js';
import { MINUTE } from './time.js';

export const MAX_OPEN_CHALLENGES = 25;
/** For one player in one realm. */
export const MAX_RUNNING_GAMES = 100;
export const MAX_HEAVY_PER_MINUTE = 20;

/** Counts each user's costly requests: replays, reviews, hints, imports and downloads. */
export class Throttle {
  /** In the order in which their minutes began. */
  readonly #minutes = new Map<string, { endsAt: number; used: number }>();

  spend(userId: string, now: number): void {
    for (const [id, { endsAt }] of this.#minutes) {
      if (endsAt > now) break;
      this.#minutes.delete(id);
    }
    const minute = this.#minutes.get(userId) ?? { endsAt: now + MINUTE, used: 0 };
    if (minute.used >= MAX_HEAVY_PER_MINUTE) {
      refuse({ reason: 'slowDown', limit: MAX_HEAVY_PER_MINUTE, retryAt: minute.endsAt });
    }
    minute.used++;
    this.#minutes.set(userId, minute);
  }
}
