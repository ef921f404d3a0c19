import type { Place } from '../../model/board.js';
import type { Tournament } from '../../model/tournament.js';
import { commit, commitWithoutSync, type PlayContext } from '../context.js';
import { changeTournament } from './change.js';

/** A server has room for only so many threads. Beyond these, tables share. */
const MAX_THREADS = 64;

export function threadsOf(play: PlayContext, { id }: Tournament): string[] {
  return play.store.tournaments.threadsOf(id);
}

/** How many more threads it could use. They are made from the check-in on, since Discord is slow about it. */
export function missingTables(play: PlayContext, tournament: Tournament): number {
  const { id, state, hasTables } = tournament;
  if (!hasTables || (state !== 'checkIn' && state !== 'running')) return 0;
  const wanted = Math.min(MAX_THREADS, Math.floor(play.store.entrants.count(id) / 2));
  return Math.max(0, wanted - threadsOf(play, tournament).length);
}

/** A table has its own thread if there is one, and else shares one, or the channel. */
export function placeOf({ channelId, locale }: Tournament, threads: readonly string[], table: number): Place {
  if (threads.length === 0) return { channelId, fallbackId: null, locale };
  return { channelId: threads[(table - 1) % threads.length], fallbackId: channelId, locale };
}

export function addTable(play: PlayContext, { id }: Tournament, number: number, threadId: string): void {
  commit(play, () => play.store.tournaments.addThread(id, number, threadId));
}

/** No more threads are coming for now, so a first round that waits for them goes ahead. */
export function stopWaitingForTables(play: PlayContext, id: number): void {
  const tournament = play.store.tournaments.get(id);
  const now = play.time.wall();
  if (!tournament || Number(tournament.nextRoundAt) <= now || play.store.tournamentPairings.exist(id)) return;
  commit(play, () => changeTournament(play, tournament, { nextRoundAt: now }));
}

export function tournamentsToPrepare(play: PlayContext): number[] {
  return play.store.tournaments.toPrepare();
}

export function notePrepared(play: PlayContext, id: number): void {
  commitWithoutSync(play, () => play.store.tournaments.setPrepared(id));
}

/** `hasEvent` is false once Discord has refused to make one. */
export function noteEvent(play: PlayContext, id: number, hasEvent: boolean, eventId: string | null): void {
  commit(play, () => play.store.tournaments.setEvent(id, hasEvent, eventId));
}
