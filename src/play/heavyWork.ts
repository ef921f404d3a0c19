import { MINUTE, type TimeSource } from '../model/time.js';
import { refuse } from './problem.js';

export const MAX_HEAVY_PER_MINUTE = 20;
/** For all users together, which bounds the memory that they take. */
const MAX_HEAVY_AT_ONCE = 32;

/** Rations costly requests: replays, reviews, hints, imports and downloads. */
export class HeavyWork {
  /** In the order in which their minutes began. */
  readonly #minutes = new Map<string, { endsAt: number; used: number }>();
  readonly #busy = new Set<string>();

  constructor(private readonly time: TimeSource) {}

  /** Refuses at once, or runs the job as the user's only one. */
  run<Value>(userId: string, job: () => Promise<Value>): Promise<Value> {
    if (this.#busy.has(userId)) refuse('oneAtATime');
    if (this.#busy.size >= MAX_HEAVY_AT_ONCE) refuse('computerBusy');
    this.#count(userId);
    const result = job();
    this.#busy.add(userId);
    return result.finally(() => this.#busy.delete(userId));
  }

  #count(userId: string): void {
    const now = this.time.monotonic();
    for (const [id, { endsAt }] of this.#minutes) {
      if (endsAt > now) break;
      this.#minutes.delete(id);
    }
    const minute = this.#minutes.get(userId) ?? { endsAt: now + MINUTE, used: 0 };
    if (minute.used >= MAX_HEAVY_PER_MINUTE) {
      refuse({ reason: 'slowDown', limit: MAX_HEAVY_PER_MINUTE, retryAt: this.time.wall() + minute.endsAt - now });
    }
    minute.used++;
    this.#minutes.set(userId, minute);
  }
}
