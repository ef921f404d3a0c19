import { HOUR, MINUTE, SECOND } from '../../model/time.js';
import { waitAskedBy } from '../errors.js';
import { RESPONSE_DEADLINE } from '../rest.js';
import type { Tasks } from '../tasks.js';

/** With one for each channel, this keeps a long backlog inside Discord's rate limits. */
const MAX_IN_FLIGHT = 20;
/** After a failure that should pass. */
const RETRY = { first: SECOND, longest: 8 * SECOND };
/** After Discord has said no in every way. */
const RETRY_REJECTED = { first: MINUTE, longest: 6 * HOUR, times: 64 };
/** The other boards of a channel that has just rejected one are likely to fare no better. */
const CHANNEL_REST = 5 * SECOND;

/** `again` if something is still owed that another way may deliver. */
export type Attempt = 'done' | 'again' | 'rejected';

/** The channel whose rate limit a delivery counts against. One through a token counts against none. */
export type Route = { readonly channelId: string; readonly fallbackId: string | null } | 'token';

export interface Sender {
  routeOf(id: number): Route | undefined;
  isSending(id: number): boolean;
  /** Rejects after a failure that should pass. */
  deliver(id: number): Promise<Attempt>;
}

export interface DiscordState {
  isApiUp(): boolean;
  /** Whether we are far enough from the ban on refused requests to risk some more. */
  mayBeRefused(): boolean;
}

interface Entry {
  readonly isLive: boolean;
  /** Whose interaction may be about to show it. */
  readonly players: readonly string[];
  readonly addedAt: number;
  dueAt: number;
  failures: number;
  rejections: number;
  route?: Route;
}

/** Decides when each owed board is tried. The database knows what is owed, so a restart loses only the back-off. */
export class Backlog {
  readonly #entries = new Map<number, Entry>();
  /** How many interactions of each user are being answered, and the boards that wait for them. */
  readonly #answering = new Map<string, { count: number; ids: Set<number> }>();
  readonly #busyChannels = new Set<string>();
  readonly #restingUntil = new Map<string, number>();
  #isRunPlanned = false;
  #isStopped = false;

  constructor(
    private readonly sender: Sender,
    private readonly discord: DiscordState,
    private readonly tasks: Tasks,
    private readonly monotonic: () => number,
  ) {}

  add(id: number, isLive: boolean, players: readonly string[] = []): void {
    const now = this.monotonic();
    const entry: Entry = { isLive, players, addedAt: now, dueAt: now, failures: 0, rejections: 0 };
    this.#entries.set(id, entry);
    for (const userId of players) this.#answering.get(userId)?.ids.add(id);
    if (this.#isRunPlanned || this.#awaitsAnswer(entry, now)) return;
    this.#isRunPlanned = true;
    this.tasks.runSoon(() => this.run());
  }

  /** Many at once. They start at the next `run`, and one that is known keeps its back-off. */
  addMissing(boards: readonly { id: number; isLive: boolean }[]): void {
    const addedAt = Number.NEGATIVE_INFINITY;
    for (const { id, isLive } of boards) {
      if (this.#entries.has(id)) continue;
      this.#entries.set(id, { isLive, players: [], addedAt, dueAt: addedAt, failures: 0, rejections: 0 });
    }
  }

  remove(id: number): void {
    this.#entries.delete(id);
  }

  /** Whether it has only just become owed, and has not failed yet. */
  isFresh(id: number): boolean {
    const entry = this.#entries.get(id);
    return !!entry && entry.failures + entry.rejections === 0 && this.monotonic() - entry.addedAt < RESPONSE_DEADLINE;
  }

  /** Leaves the boards that this user changes to their interaction, which is the fast way to show them. */
  async whileAnswering(userId: string, answer: () => Promise<void>): Promise<void> {
    const answering = this.#answering.get(userId) ?? { count: 0, ids: new Set() };
    this.#answering.set(userId, answering);
    answering.count++;
    try {
      await answer();
    } finally {
      if (--answering.count === 0) this.#answering.delete(userId);
      if ([...answering.ids].some((id) => this.#entries.has(id))) this.run();
    }
  }

  /** Starts what is due and has room, live games first. */
  run(): void {
    this.#isRunPlanned = false;
    if (this.#isStopped || !this.discord.isApiUp()) return;
    const now = this.monotonic();
    for (const [channelId, until] of this.#restingUntil) if (until <= now) this.#restingUntil.delete(channelId);
    for (const isLive of [true, false]) {
      for (const [id, entry] of this.#entries) if (entry.isLive === isLive) this.#start(id, entry, now);
    }
  }

  stop(): void {
    this.#isStopped = true;
  }

  #awaitsAnswer({ players, addedAt }: Entry, now: number): boolean {
    return now - addedAt < RESPONSE_DEADLINE && players.some((userId) => this.#answering.has(userId));
  }

  #start(id: number, entry: Entry, now: number): void {
    if (entry.dueAt > now || this.#awaitsAnswer(entry, now)) return;
    // Only a board that has just changed can have a token, so the rest need no closer look while there is no room.
    const hasRoom = this.#busyChannels.size < MAX_IN_FLIGHT && this.discord.mayBeRefused();
    if ((!hasRoom && entry.players.length === 0) || this.sender.isSending(id)) return;
    entry.route ??= this.tasks.attempt(() => this.sender.routeOf(id)) ?? 'token';
    if (entry.rejections > 0 && !this.discord.mayBeRefused()) return;
    const channel = entry.route === 'token' ? undefined : entry.route;
    if (channel) {
      const isResting = this.#restingUntil.has(channel.fallbackId ?? channel.channelId);
      if (!hasRoom || isResting || this.#busyChannels.has(channel.channelId)) return;
      this.#busyChannels.add(channel.channelId);
    }
    entry.dueAt = Number.POSITIVE_INFINITY;
    this.tasks.run(() =>
      this.#attempt(id, entry).finally(() => {
        if (channel) this.#busyChannels.delete(channel.channelId);
        this.run();
      }),
    );
  }

  async #attempt(id: number, entry: Entry): Promise<void> {
    const { route } = entry;
    entry.route = undefined;
    let attempt: Attempt;
    try {
      attempt = await this.sender.deliver(id);
    } catch (error) {
      entry.dueAt = this.monotonic() + Math.max(backOff(RETRY, entry.failures++), waitAskedBy(error));
      throw error;
    }
    const now = this.monotonic();
    if (attempt === 'rejected') entry.dueAt = now + backOff(RETRY_REJECTED, entry.rejections++);
    // Only the first follow-up comes at once, so that nothing can loop.
    else entry.dueAt = entry.failures++ === 0 ? now : now + backOff(RETRY, entry.failures);
    if (attempt === 'rejected' && typeof route === 'object') {
      this.#restingUntil.set(route.fallbackId ?? route.channelId, now + CHANNEL_REST);
    }
    // A change meanwhile has made a new entry.
    const isOver = attempt === 'done' || entry.rejections >= RETRY_REJECTED.times;
    if (isOver && this.#entries.get(id) === entry) this.#entries.delete(id);
  }
}

function backOff({ first, longest }: { first: number; longest: number }, tries: number): number {
  return Math.min(first * 2 ** tries, longest);
}
