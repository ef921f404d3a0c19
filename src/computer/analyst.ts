import { LRUCache } from 'lru-cache';
import type { Game } from '../engine/game.js';
import type { Appraisal, Effort } from '../model/analysis.js';
import { MINUTE } from '../model/time.js';
import { recentPart } from './appraise.js';
import type { TableBuilder } from './builder.js';
import { type Job, packGame, WORKER_FILE } from './jobs.js';
import { Quota } from './queue.js';
import { WorkerPool } from './workerPool.js';

/** Jobs that a tap has superseded count until their turn comes, and pile up while the thread or its tables start. */
const QUOTA = { total: 128, each: 32 };
const GLANCE_MS = 5;
/** Everybody who is waiting shares it. */
const THOUGHT_MS = 300;
/** A thought that had to wait is shorter, so that with the edit that follows it stays inside a second. */
const THOUGHT_WITHIN_MS = 650;
const LINGER_MS = 10 * MINUTE;

/** Appraises positions for analysis boards. It has a thread of its own, since a move may keep another for over a second. */
export class Analyst {
  private readonly pool: WorkerPool;
  private readonly quota = new Quota(QUOTA);
  /** Those that had the whole time, so that stepping back costs nothing. They expire, since a solution may arrive. */
  private readonly thoughts = new LRUCache<string, Appraisal>({ max: 500, ttl: LINGER_MS });
  /** By owner: a flag that the thread can see, to stop the latest job once they have moved on. */
  private readonly stops = new LRUCache<string, Int32Array>({ max: QUOTA.total });

  constructor(
    private readonly cacheDirectory: string,
    private readonly builder: TableBuilder,
    onError: (error: unknown) => void,
  ) {
    this.pool = new WorkerPool({ file: WORKER_FILE, threads: 1, patienceMs: 20_000, lingerMs: LINGER_MS, onError });
  }

  async appraise(owner: string, whole: Game, effort: Effort): Promise<Appraisal> {
    const due = performance.now() + THOUGHT_WITHIN_MS;
    const stop = this.supersede(owner);
    const game = packGame(recentPart(whole));
    const keyNow = (): string => JSON.stringify([game, this.builder.isBuilt(whole.rules)]);
    const known = this.thoughts.get(keyNow());
    if (known) return known;
    return this.quota.hold(owner, async () => {
      await this.builder.prepare(whole.rules);
      const key = keyNow();
      let ms = GLANCE_MS;
      const job = (): Job => {
        if (effort === 'thought')
          ms = Math.max(GLANCE_MS, Math.min(THOUGHT_MS / this.quota.used, due - performance.now()));
        const tablesBuilt = this.builder.isBuilt(whole.rules);
        return { kind: 'appraise', ms, stop, game, cacheDirectory: this.cacheDirectory, tablesBuilt };
      };
      const appraisal = (await this.pool.run(owner, effort === 'glance' ? 'urgent' : 'background', job)) as Appraisal;
      if (ms === THOUGHT_MS && stop[0] === 0) this.thoughts.set(key, appraisal);
      return appraisal;
    });
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private supersede(owner: string): Int32Array {
    const before = this.stops.get(owner);
    if (before) Atomics.store(before, 0, 1);
    const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    this.stops.set(owner, stop);
    return stop;
  }
}
