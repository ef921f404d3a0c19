import { MINUTE, SECOND } from '../../model/time.js';

/** A fifth of the rate at which Discord bans an address. */
const MAX_REFUSED_A_MINUTE = 200;
/** One 401 may be a hiccup. */
const UNAUTHORIZED = { times: 5, lasting: 30 * SECOND };

/** Counts the requests that Discord holds against us. */
export class RejectionCounter {
  /** In monotonic time, the latest only. */
  readonly #refusedAt: number[] = [];
  #unauthorized: { since: number; times: number } | undefined;

  constructor(
    private readonly monotonic: () => number,
    private readonly onTokenRevoked: () => void,
  ) {}

  get hasRoom(): boolean {
    return this.#refusedAt.length < MAX_REFUSED_A_MINUTE || this.monotonic() - this.#refusedAt[0] >= MINUTE;
  }

  refused(): void {
    if (this.#refusedAt.push(this.monotonic()) > MAX_REFUSED_A_MINUTE) this.#refusedAt.shift();
  }

  authorized(): void {
    this.#unauthorized = undefined;
  }

  unauthorized(): void {
    const now = this.monotonic();
    this.#unauthorized ??= { since: now, times: 0 };
    const times = ++this.#unauthorized.times;
    if (times >= UNAUTHORIZED.times && now - this.#unauthorized.since >= UNAUTHORIZED.lasting) this.onTokenRevoked();
  }
}
