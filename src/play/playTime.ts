import type { StoredPlayTime } from '../store/playTime.js';

/**
 * The time on which game clocks run. It stands still while nobody can play, so an outage costs one write and not one
 * for each game. It follows a monotonic clock, and starts out stopped.
 */
export class PlayTime {
  /** Its reading when it last started or stopped. */
  #base: number;
  #startedAt: number | undefined;
  #proven: number;
  #saved: number;

  constructor(
    private readonly stored: StoredPlayTime,
    private readonly monotonic: () => number,
  ) {
    this.#base = this.#proven = this.#saved = stored.load();
  }

  now(): number {
    return this.#startedAt === undefined ? this.#base : this.#base + Math.floor(this.monotonic() - this.#startedAt);
  }

  /** Up to here, players are known to have been able to move. A dead connection can look alive for a while. */
  proven(): number {
    return this.#proven;
  }

  prove(upTo: number): void {
    this.#proven = Math.max(this.#proven, Math.min(upTo, this.now()));
  }

  start(): void {
    this.#startedAt ??= this.monotonic();
  }

  /** Stops, and gives back whatever has passed since `at`. */
  stop(at: number): void {
    this.#base = Math.max(this.#proven, Math.min(at, this.now()));
    this.#startedAt = undefined;
  }

  /** After a restart it goes on from here. */
  save(): void {
    if (this.#proven === this.#saved) return;
    this.stored.save(this.#proven);
    this.#saved = this.#proven;
  }
}
