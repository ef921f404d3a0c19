import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../../model/time.js';
import type { PlayTime } from '../../play/playTime.js';

/** A process that has not run for this long was suspended, and heard nothing meanwhile. */
const LONGEST_STALL = 10 * SECOND;

/** After a failed answer, only a good one shows that answers work again; or this long without another failure. */
const ANSWERS_IN_DOUBT = MINUTE;

/** A shard of the gateway, or Discord's HTTP API. */
type Link = number | 'api';
type Trouble = Link | 'answers' | 'start' | 'storage' | 'overload';

/**
 * Runs play time only while a move could reach us, be saved and be answered. A link can be dead for a while before
 * anything shows it, so when one fails, the time since it was last heard is given back.
 */
export class ConnectionMonitor {
  readonly #troubles = new Set<Trouble>(['start']);
  /** In play time. */
  readonly #heardAt = new Map<Link, number>();
  readonly #heartbeats = new Map<number, number>();
  #answerFailedAt = 0;
  #awake = { at: performance.now(), playTime: 0 };

  constructor(
    private readonly client: Client,
    private readonly playTime: PlayTime,
    private readonly monotonic: () => number,
    private readonly log: Logger,
  ) {
    this.#awake.playTime = playTime.now();
    this.#heardAt.set('api', playTime.now());
    const reconnected = (shardId: number): void => {
      log.info({ shard: shardId }, 'Gateway connected');
      this.#hear(shardId);
      this.#end(shardId);
    };
    client.on(Events.ShardReconnecting, (shardId) => {
      // discord.js tries again twice a second, for as long as it takes.
      if (this.#lose(shardId)) log.info({ shard: shardId }, 'Gateway closed');
    });
    client.on(Events.ShardDisconnect, (_, shardId) => this.#lose(shardId));
    client.on(Events.ShardResume, reconnected);
    client.on(Events.ShardReady, reconnected);
    client.on(Events.Raw, (_: unknown, shardId: number) => this.#hear(shardId));
    client.once(Events.ClientReady, () => this.#end('start'));
  }

  /** Only then is the client's list of servers complete. */
  get isGatewayUp(): boolean {
    return ![...this.#troubles].some((trouble) => trouble === 'start' || typeof trouble === 'number');
  }

  get isApiUp(): boolean {
    return !this.#troubles.has('api');
  }

  /** The play time since Discord last answered a request. */
  get apiSilence(): number {
    return this.playTime.now() - (this.#heardAt.get('api') as number);
  }

  /** Says whether that ends an outage. */
  apiAnswered(): boolean {
    this.#hear('api');
    const wasDown = this.#end('api');
    if (wasDown) this.log.info('Discord answers requests again');
    return wasDown;
  }

  apiFailed(): void {
    if (this.#lose('api')) this.log.warn('Discord does not answer requests, so all clocks stand still');
  }

  answerFailed(): void {
    this.apiFailed();
    this.#begin('answers', this.playTime.now());
    this.#answerFailedAt = this.monotonic();
  }

  answerSucceeded(): void {
    this.#end('answers');
  }

  /** While interactions are left unanswered. */
  setOverloaded(isOverloaded: boolean): void {
    if (isOverloaded) this.#begin('overload', this.playTime.now());
    else this.#end('overload');
  }

  /** Call it every second. It says whether the database takes writes, and stops the clocks while it does not. */
  check(): boolean {
    this.#noticeStall();
    if (this.monotonic() - this.#answerFailedAt >= ANSWERS_IN_DOUBT) this.#end('answers');
    for (const { id, lastPingTimestamp } of this.client.ws.shards.values()) {
      if (lastPingTimestamp !== this.#heartbeats.get(id)) this.#hear(id);
      this.#heartbeats.set(id, lastPingTimestamp);
    }
    try {
      this.playTime.save();
    } catch (err) {
      const isNew = this.#begin('storage', this.playTime.now());
      if (isNew) this.log.error({ err }, 'The database takes no writes, so all clocks stand still');
      return false;
    }
    if (this.#end('storage')) this.log.info('The database takes writes again');
    return true;
  }

  #hear(link: Link): void {
    this.#noticeStall();
    this.#heardAt.set(link, this.playTime.now());
    this.playTime.prove(Math.min(...this.#heardAt.values()));
  }

  #noticeStall(): void {
    const at = performance.now();
    if (at - this.#awake.at > LONGEST_STALL && this.#troubles.size === 0) {
      this.playTime.stop(this.#awake.playTime);
      this.playTime.start();
    }
    this.#awake = { at, playTime: this.playTime.now() };
  }

  #lose(link: Link): boolean {
    return this.#begin(link, this.#heardAt.get(link) ?? this.playTime.now());
  }

  /** Says whether the trouble is new. */
  #begin(trouble: Trouble, since: number): boolean {
    if (this.#troubles.has(trouble)) return false;
    this.#troubles.add(trouble);
    this.playTime.stop(since);
    for (const [link, at] of this.#heardAt) this.#heardAt.set(link, Math.min(at, this.playTime.now()));
    return true;
  }

  /** Says whether there was such trouble. */
  #end(trouble: Trouble): boolean {
    if (!this.#troubles.delete(trouble)) return false;
    if (this.#troubles.size === 0) this.playTime.start();
    return true;
  }
}
