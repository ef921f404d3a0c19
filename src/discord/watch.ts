import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { SECOND } from '../play/time.js';
import type { Uptime } from '../play/uptime.js';

/** A process that has not run for this long was suspended, and heard nothing meanwhile. */
const LONGEST_STALL = 10 * SECOND;

/** Runs the game clocks only while a move could reach us and be saved. */
export class Watch {
  /** Shards that are reconnecting, and any other reason to stand still. */
  readonly #holds = new Set<number | 'start' | 'storage'>(['start']);
  readonly #heardAt = new Map<number, number>();
  readonly #heartbeats = new Map<number, number>();
  #awakeAt = Date.now();

  constructor(
    private readonly client: Client,
    private readonly uptime: Uptime,
    private readonly log: Logger,
    private readonly now: () => number,
  ) {
    const reconnected = (shardId: number): void => {
      log.info({ shard: shardId }, 'Gateway connected');
      this.#hold(shardId);
      this.#release(shardId);
    };
    client.on(Events.ShardReconnecting, (shardId) => {
      // discord.js tries again twice a second, for as long as it takes.
      if (!this.#holds.has(shardId)) log.info({ shard: shardId }, 'Gateway closed');
      this.#hold(shardId);
    });
    client.on(Events.ShardDisconnect, (_, shardId) => this.#hold(shardId));
    client.on(Events.ShardResume, reconnected);
    client.on(Events.ShardReady, reconnected);
    client.on(Events.Raw, (_: unknown, shardId: number) => this.#hear(shardId));
    client.once(Events.ClientReady, () => this.#release('start'));
  }

  /** Call it every second. It says whether the database takes writes, and stops the clocks while it does not. */
  check(): boolean {
    this.#noticeStall();
    for (const { id, lastPingTimestamp } of this.client.ws.shards.values()) {
      if (lastPingTimestamp !== this.#heartbeats.get(id)) this.#hear(id);
      this.#heartbeats.set(id, lastPingTimestamp);
    }
    const wasRefused = this.#holds.has('storage');
    try {
      this.uptime.save();
    } catch (err) {
      if (!wasRefused) this.log.error({ err }, 'The database takes no writes, so all clocks stand still');
      this.#hold('storage');
      return false;
    }
    if (wasRefused) this.log.info('The database takes writes again');
    this.#release('storage');
    return true;
  }

  #hear(shardId: number): void {
    this.#noticeStall();
    this.#heardAt.set(shardId, this.now());
    if (this.#holds.size === 0) this.uptime.heard(Math.min(...this.#heardAt.values()));
  }

  #noticeStall(): void {
    const stalled = Date.now() - this.#awakeAt > LONGEST_STALL;
    this.#awakeAt = Date.now();
    if (!stalled) return;
    this.uptime.lost();
    this.#resume();
  }

  #hold(reason: number | 'storage'): void {
    this.#holds.add(reason);
    this.uptime.lost();
  }

  #release(reason: number | 'start' | 'storage'): void {
    if (this.#holds.delete(reason)) this.#resume();
  }

  #resume(): void {
    if (this.#holds.size > 0) return;
    for (const id of this.client.ws.shards.keys()) this.#heardAt.set(id, this.now());
    this.uptime.heard(this.now());
  }
}
