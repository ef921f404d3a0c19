import { setTimeout as sleep } from 'node:timers/promises';
import { makeGame } from '../engine/game.js';
import type { Rules } from '../engine/variant.js';
import { type Job, packGame, WORKER_FILE } from './jobs.js';
import { coverageOf } from './tables/coverage.js';
import { Closed, Thread } from './thread.js';

const BUILD_PATIENCE_MS = 60 * 60_000;
const RETRY_MS = 10 * 60_000;
/** Tables that solve a whole game matter from its first move, and are small: worth the time of one thought. */
const GRACE_MS = 1200;

interface Build {
  built: boolean;
  /** Settles when it is no longer worth waiting for this build. */
  grace?: Promise<unknown>;
}

/** Gets endgame tables into the cache, one set at a time, on a thread of its own. */
export class TableBuilder {
  private readonly thread = new Thread({ file: WORKER_FILE, patienceMs: BUILD_PATIENCE_MS, lingerMs: 0 });
  private readonly builds = new Map<string | undefined, Build>();
  private last: Promise<void> = Promise.resolve();
  private closed = false;

  constructor(
    private readonly cacheDirectory: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  isBuilt(rules: Rules): boolean {
    return this.builds.get(coverageOf(rules)?.name)?.built ?? false;
  }

  /** Sees that the tables get built. Play may begin when this resolves, mostly before they are. */
  async prepare(rules: Rules): Promise<void> {
    const coverage = coverageOf(rules);
    if (!coverage) return;
    if (!this.builds.has(coverage.name)) {
      const build: Build = { built: false };
      this.builds.set(coverage.name, build);
      this.last = this.last.then(() => this.run(coverage.name, rules, build));
      if (coverage.mostInHand > 0) build.grace = Promise.race([this.last, sleep(GRACE_MS, undefined, { ref: false })]);
    }
    await this.builds.get(coverage.name)?.grace;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.thread.stop(new Closed());
    await this.last;
  }

  private async run(name: string, rules: Rules, build: Build): Promise<void> {
    if (this.closed) return;
    const { cacheDirectory } = this;
    try {
      const job: Job = { kind: 'build', game: packGame(makeGame(rules)), cacheDirectory, tablesBuilt: false };
      build.built = (await this.thread.ask(job)) === true;
      if (!build.built) {
        this.onError(new Error(`The computer plays without endgame tables: it cannot write to ${cacheDirectory}.`));
      }
    } catch (error) {
      if (!this.closed) this.onError(error);
      setTimeout(() => this.builds.delete(name), RETRY_MS).unref();
    }
    // Only the end of the thread returns all the memory of a build.
    await this.thread.stop(new Closed());
  }
}
