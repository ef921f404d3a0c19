import type { Logger } from 'pino';
import type { PlayContext } from '../play/context.js';
import { DamagedGame, setAside } from '../play/damage.js';
import { Refused } from '../play/problem.js';
import { isOutOfReach, Undelivered } from './errors.js';

/** Work in flight. A failure is logged and never takes the bot down, and a shutdown can wait for the rest. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();

  constructor(
    private readonly play: PlayContext,
    private readonly log: Logger,
  ) {}

  get count(): number {
    return this.#running.size;
  }

  run(work: () => Promise<unknown>): void {
    const task = work()
      .then(
        () => undefined,
        (error: unknown) => this.report(error),
      )
      .finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  /** Lets the caller finish first. */
  runSoon(work: () => unknown): void {
    this.run(() => Promise.resolve().then(work));
  }

  /** For work that may fail without consequence. */
  attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  report(error: unknown): void {
    if (error instanceof Undelivered) {
      this.log[isOutOfReach(error) ? 'info' : 'warn']({ err: error.cause }, error.message);
    } else if (error instanceof Refused) {
      if (error.cause) this.log.error({ err: error.cause }, 'The database refused a write');
    } else if (error instanceof DamagedGame) {
      const isFirst = this.attempt(() => setAside(this.play, error));
      if (isFirst) this.log.error({ err: error, game: error.id }, 'A damaged game was set aside');
    } else this.log.error({ err: error }, 'Unexpected error');
  }

  async finished(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
