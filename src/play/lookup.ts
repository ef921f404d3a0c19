import type { Color } from '../engine/position.js';
import type { Listing } from '../store/listings.js';
import type { Match } from '../store/match.js';
import type { Actor, Club } from './club.js';
import { refuse } from './problem.js';
import { enforceDeadline } from './progress.js';
import { requireAllowedChannel } from './servers.js';

export type Intent = 'move' | 'look' | 'end';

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

/** `#12`, `12`, or a whole autocomplete entry, which ends in the number. */
function numberIn(choice: string): number | undefined {
  const digits = /(?:^|#)\s*(\d{1,12})$/.exec(choice.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function against(games: readonly Listing[], choice: string): Listing[] {
  const wanted = choice
    .trim()
    .toLowerCase()
    .replace(/^<@!?(\d+)>$|^@/, '$1');
  const found = games.filter((game) => game.opponentId === wanted || game.opponentName?.toLowerCase() === wanted);
  return found.length > 0 ? found : refuse('unknownGame');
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
  const id = (choice === null ? undefined : numberIn(choice)) ?? inferId(club, actor, choice, intent);
  const match = matchByNumber(club, actor, id);
  if (match.channelId !== actor.channelId) requireAllowedChannel(club, actor);
  return match;
}

function inferId(club: Club, actor: Actor, choice: string | null, intent: Intent): number {
  const isHere = (game: Listing): boolean => game.channelId === actor.channelId;
  // A game that ended unseen may be the one they mean, so its move must not land in another.
  const open = [...runningGames(club, actor), ...unannouncedGames(club, actor).filter(isHere)];
  const mine = choice === null ? open : against(open, choice);
  const games = mine.some(isHere) ? mine.filter(isHere) : mine;
  if (games.length === 1) return games[0].id;
  if (games.length === 0) return withoutRunningGame(club, actor, intent);

  const waiting = intent === 'end' ? games : games.filter((game) => game.turn === game.color);
  if (waiting.length === 1) return waiting[0].id;
  if (waiting.length === 0 && intent === 'move') refuse({ reason: 'allWaiting', games });
  return refuse({ reason: 'ambiguous', games: waiting.length > 0 ? waiting : games });
}

/** A look falls back on the channel's only game, or on the game that the actor last finished here. */
function withoutRunningGame(club: Club, actor: Actor, intent: Intent): number {
  if (intent !== 'look') refuse('noGame');
  const onShow = club.store.listings.runningIn(actor.channelId);
  if (onShow.length === 1) return onShow[0];
  const [last] = finishedGames(club, actor, 1);
  return last?.channelId === actor.channelId ? last.id : refuse('noGame');
}

const RECENT_GAMES = 100;

/** The match to replay, review or export: the chosen one, else the actor's latest. */
export function studiedMatch(club: Club, actor: Actor, choice: string | null): Match {
  const id = choice === null ? undefined : numberIn(choice);
  if (id !== undefined) return matchByNumber(club, actor, id);
  const [latest] =
    choice === null ? finishedGames(club, actor, 1) : against(finishedGames(club, actor, RECENT_GAMES), choice);
  if (latest) return matchById(club, actor, latest.id);
  return runningGames(club, actor).length > 0 ? meantMatch(club, actor, null, 'end') : refuse('noFinishedGame');
}
