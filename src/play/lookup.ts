import type { Color } from '../engine/position.js';
import type { Listing } from '../store/listings.js';
import type { Match } from '../store/match.js';
import type { Actor, Club } from './club.js';
import { refuse } from './problem.js';
import { enforceDeadline } from './progress.js';
import { requireAllowedChannel } from './servers.js';
import { MINUTE } from './time.js';

export type Intent = 'move' | 'look' | 'end';

/** How far back a search by name or channel looks. */
const RECENT_GAMES = 50;
const TIME_TO_NOTICE = MINUTE;

/** A match of the actor's realm, as it stands now. */
export function matchById(club: Club, actor: Actor, id: number): Match {
  const match = club.store.matches.get(id);
  if (match?.realmId !== actor.realmId) refuse('unknownGame');
  return enforceDeadline(club, match, club.uptime.playTime(actor.now), actor.now);
}

export function colorOf(match: Match, actor: Actor): Color {
  const color = match.players.indexOf(actor.userId);
  return color < 0 ? refuse('notPlayer') : (color as Color);
}

export function isWaitingForMe(game: Listing): boolean {
  return game.endedAt === null && game.turn === game.color;
}

/** The actor's running games, those that wait for them first. */
export function runningGames({ store }: Club, actor: Actor): Listing[] {
  const games = store.listings.running(actor.userId, actor.realmId);
  return games.sort((a, b) => Number(isWaitingForMe(b)) - Number(isWaitingForMe(a)));
}

export function finishedGames({ store }: Club, actor: Actor, limit: number, offset = 0): Listing[] {
  return store.listings.finished(actor.userId, actor.realmId, limit, offset);
}

/** Games that ended without the actor being shown. */
export function unannouncedGames({ store }: Club, actor: Actor): Listing[] {
  return store.listings.unannounced(actor.userId, actor.realmId);
}

/** The games that `game` names: by opponent, as `#12` or `12`, or as a whole autocomplete entry, which ends in `#12`. */
function chosenAmong(games: readonly Listing[], choice: string): Listing[] | number {
  const wanted = choice.toLowerCase().replace(/^<@!?(\d+)>$|^@/, '$1');
  const named = games.filter((game) => game.opponentId === wanted || game.opponentName?.toLowerCase() === wanted);
  const digits = /(?:^|#)\s*(\d{1,12})$/.exec(choice)?.[1];
  if (digits === undefined) return named.length > 0 ? named : refuse('unknownGame');
  // An opponent may be called "12". Autocomplete always sends the "#".
  if (named.length === 0 || choice.startsWith('#')) return Number(digits);
  const either = games.filter((game) => named.includes(game) || game.id === Number(digits));
  return either.length === 1 ? either : refuse({ reason: 'ambiguous', games: either });
}

/** By number, a player reaches their own games and those on show in this channel. */
function matchByNumber(club: Club, actor: Actor, id: number): Match {
  const match = matchById(club, actor, id);
  const isOnShow = match.channelId === actor.channelId && match.kind !== 'puzzle';
  return isOnShow || match.players.includes(actor.userId) ? match : refuse('unknownGame');
}

/**
 * The running match that a command means, or a refusal: it never guesses. Whose turn it is tells games apart for a
 * move or a look, but not for a resignation or an offer.
 */
export function meantMatch(club: Club, actor: Actor, choice: string | null, intent: Intent): Match {
  const candidates = candidatesFor(club, actor);
  const chosen = choice === null ? candidates : chosenAmong(candidates, choice);
  const match = matchByNumber(club, actor, typeof chosen === 'number' ? chosen : inferId(club, actor, chosen, intent));
  if (match.channelId !== actor.channelId) requireAllowedChannel(club, actor);
  return match;
}

/** Running games, and any that ended here too suddenly for the actor to know: its command must not land in another. */
function candidatesFor(club: Club, actor: Actor): Listing[] {
  const running = runningGames(club, actor);
  const newestStart = Math.max(actor.now - TIME_TO_NOTICE, ...running.map(({ startedAt }) => startedAt));
  const unnoticed = club.store.listings
    .endedUnseen(actor.userId, actor.realmId, newestStart)
    .filter((game) => game.channelId === actor.channelId && (game.unannounced || cameAsSurprise(game)));
  return [...running, ...unnoticed];
}

function cameAsSurprise({ kind, reason, winner, turn, color }: Listing): boolean {
  if (kind !== 'people' || reason === 'aborted' || reason === 'agreed') return false;
  return reason === 'timeout' || (reason === 'resigned' ? winner : turn) === color;
}

function inferId(club: Club, actor: Actor, candidates: readonly Listing[], intent: Intent): number {
  const here = candidates.filter(({ channelId }) => channelId === actor.channelId);
  const nearest = here.length > 0 ? here : candidates;
  // An open puzzle competes with real games only for a move.
  const real = nearest.filter(({ kind }) => kind !== 'puzzle');
  const games = intent !== 'move' && real.length > 0 ? real : nearest;
  if (games.length === 1) return games[0].id;
  if (games.length === 0) return withoutRunningGame(club, actor, intent);

  // Not `isWaitingForMe`: a move may be meant for a game that has just been lost on time.
  const waiting = intent === 'end' ? games : games.filter(({ turn, color }) => turn === color);
  if (waiting.length === 1) return waiting[0].id;
  if (waiting.length === 0 && intent === 'move') refuse({ reason: 'allWaiting', games });
  return refuse({ reason: 'ambiguous', games: waiting.length > 0 ? waiting : games });
}

/** A look falls back on the channel's only game, or on the game that the actor last finished here. */
function withoutRunningGame(club: Club, actor: Actor, intent: Intent): number {
  if (intent !== 'look') refuse('noGame');
  const onShow = club.store.listings.runningIn(actor.channelId);
  if (onShow.length === 1) return onShow[0];
  const last = finishedGames(club, actor, RECENT_GAMES).find(({ channelId }) => channelId === actor.channelId);
  return last?.id ?? refuse('noGame');
}

/** What can be replayed, reviewed or exported: finished games, the latest first, and then running ones. */
export function gamesToStudy(club: Club, actor: Actor, limit: number = RECENT_GAMES): Listing[] {
  return [...finishedGames(club, actor, limit), ...runningGames(club, actor).filter(({ kind }) => kind !== 'puzzle')];
}

/** The chosen match to study, else the first. */
export function studiedMatch(club: Club, actor: Actor, choice: string | null): Match {
  const isByName = choice !== null && !choice.startsWith('#');
  const games = gamesToStudy(club, actor, isByName ? RECENT_GAMES : 1);
  const chosen = choice === null ? games : chosenAmong(games, choice);
  if (typeof chosen === 'number') return matchByNumber(club, actor, chosen);
  return chosen.length > 0 ? matchById(club, actor, chosen[0].id) : refuse('noFinishedGame');
}
