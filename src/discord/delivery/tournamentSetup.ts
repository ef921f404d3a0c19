import { RESTJSONErrorCodes } from 'discord.js';
import { translatorFor } from '../../locales/translator.js';
import { isLive } from '../../model/clock.js';
import { hasBegun, isFinished, type Tournament } from '../../model/tournament.js';
import type { PlayContext } from '../../play/context.js';
import { tournamentOf } from '../../play/tournaments/lookup.js';
import {
  addTable,
  missingTables,
  noteEvent,
  notePrepared,
  stopWaitingForTables,
  threadsOf,
  tournamentsToPrepare,
} from '../../play/tournaments/tables.js';
import type { Channels } from '../channels.js';
import { hasCode, isBlockedByAutoMod, isRejected } from '../errors.js';
import type { ScheduledEvents } from '../scheduledEvents.js';
import type { Sight } from '../sight.js';
import type { Tasks } from '../tasks.js';
import { scheduledEventOf, tableName } from '../views/tournament.js';
import { type Attempt, Backlog, type DiscordState } from './backlog.js';

/** Makes what a tournament has at Discord besides messages: its tables' threads, and its scheduled event. */
export class TournamentSetup {
  readonly backlog: Backlog;

  constructor(
    private readonly play: PlayContext,
    private readonly channels: Channels,
    private readonly events: ScheduledEvents,
    private readonly sight: Sight,
    private readonly tasks: Tasks,
    discord: DiscordState,
  ) {
    const sender = {
      routeOf(id: number) {
        const tournament = tournamentOf(play, id);
        return tournament && { channelId: tournament.channelId, fallbackId: null };
      },
      isSending: () => false,
      deliver: (id: number) => this.#prepare(id),
    };
    this.backlog = new Backlog(sender, discord, tasks, play.time.monotonic);
  }

  runRound(): void {
    this.backlog.addMissing(tournamentsToPrepare(this.play).map((id) => ({ id, isLive: false })));
    this.backlog.run();
  }

  async #prepare(id: number): Promise<Attempt> {
    const { play } = this;
    try {
      // It is read afresh after each request, since it may have begun or been cancelled meanwhile.
      for (let tournament = tournamentOf(play, id); tournament; tournament = tournamentOf(play, id)) {
        const request = this.#nextRequest(tournament);
        if (!request) break;
        await request;
      }
      notePrepared(play, id);
      return 'done';
    } catch (error) {
      if (!isRejected(error)) throw error;
      this.tasks.report(error);
      return 'rejected';
    } finally {
      stopWaitingForTables(play, id);
    }
  }

  #nextRequest(tournament: Tournament): Promise<void> | undefined {
    const { hasEvent, eventId, startsAt, plannedAt } = tournament;
    const isAhead = Number(plannedAt) > this.play.time.wall();
    const isCalledOff = isFinished(tournament) || (hasBegun(tournament) && Number(startsAt) < Number(plannedAt));
    if (eventId !== null && isCalledOff) return this.#removeEvent(tournament, eventId);
    // Every member sees a server's events, so a channel that some cannot see gets none.
    const wantsEvent = hasEvent && this.sight.isOpenToAll(tournament.channelId);
    if (wantsEvent && eventId === null && isAhead && tournament.state === 'open') return this.#addEvent(tournament);
    return missingTables(this.play, tournament) > 0 ? this.#addThread(tournament) : undefined;
  }

  /** The event is an extra, so a refusal is the end of it. */
  async #addEvent(tournament: Tournament): Promise<void> {
    const event = scheduledEventOf(tournament, translatorFor(tournament.locale));
    const eventId = await this.#unlessRefused(this.events.add(tournament.scopeId, event));
    noteEvent(this.play, tournament.id, eventId !== undefined, eventId ?? null);
  }

  async #removeEvent({ id, scopeId }: Tournament, eventId: string): Promise<void> {
    await this.#unlessRefused(this.events.remove(scopeId, eventId));
    noteEvent(this.play, id, true, null);
  }

  async #unlessRefused<Value>(request: Promise<Value>): Promise<Value | undefined> {
    try {
      return await request;
    } catch (error) {
      if (!isRejected(error)) throw error;
      if (!hasCode(error, RESTJSONErrorCodes.UnknownGuildScheduledEvent)) this.tasks.report(error);
      return undefined;
    }
  }

  async #addThread(tournament: Tournament): Promise<void> {
    const number = threadsOf(this.play, tournament).length + 1;
    const t = translatorFor(tournament.locale);
    const open = (name: string | null): Promise<string> =>
      this.channels.openTable(tournament.channelId, tableName(name, number, t), isLive(tournament.control));
    const threadId = await open(tournament.name).catch((error: unknown) =>
      isBlockedByAutoMod(error) ? open(null) : Promise.reject(error),
    );
    addTable(this.play, tournament, number, threadId);
  }
}
