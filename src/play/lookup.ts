import { type AnyGame, belongsTo, hasPrivateBoard, type StudiedGame } from '../model/anyGame.js';
import { isWaitingForMe, type Listing } from '../model/listing.js';
import { COMPUTER } from '../model/players.js';
import { MINUTE } from '../model/time.js';
import { boardOf, runningBoardsIn } from './boards/owed.js';
import type { Actor, PlayContext } from './context.js';
import { refuse } from './problem.js';
import { isAllowedChannel, requireAllowedChannel } from './servers/settings.js';

// Nothing here changes anything.

export type Intent = 'move' | 'look' | 'end';

/** How far back a search by name or channel looks. */
const RECENT_GAMES = 50;
const TIME_TO_NOTICE = MINUTE;

export function findGame({ store }: PlayContext, id: number): AnyGame | undefined {
  return store.games.get(id) ?? store.puzzleAttempts.get(id) ?? store.records.get(id);
}

function gameInScope(play: PlayContext, actor: Actor, id: number): AnyGame {
  const game = findGame(play, id);
  return game?.scopeId === actor.scopeId ? game : refuse('unknownGame');
}

/** After a backup is restored, numbers are given out again. A message from before a game began is not about it. */
export function gameOfMessage(play: PlayContext, actor: Actor, id: number, messageId: string): AnyGame {
  const game = gameInScope(play, actor, id);
  const { originId, originMessageId } = boardOf(play, id) ?? {};
  return originId && messageId !== originMessageId && BigInt(messageId) < BigInt(originId)
    ? refuse('unknownGame')
    : game;
}

/** The actor's running games and open puzzle, those that wait for them first. */
export function runningGames({ store }: PlayContext, actor: Actor): Listing[] {
  const games = store.listings.running(actor.userId, actor.scopeId);
  return games.sort((a, b) => Number(isWaitingForMe(b)) - Number(isWaitingForMe(a)));
}

export function finishedGames({ store }: PlayContext, actor: Actor, limit: number, offset = 0): Listing[] {
  return store.listings.finished(actor.userId, actor.scopeId, limit, offset);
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

function isInThisChannel(play: PlayContext, actor: Actor, { id }: AnyGame): boolean {
  return boardOf(play, id)?.channelId === actor.channelId;
}

/** By number, a player reaches their own games and those on show in this channel. */
function gameByNumber(play: PlayContext, actor: Actor, id: number): AnyGame {
  const game = gameInScope(play, actor, id);
  const mayReach = belongsTo(game, actor.userId) || (!hasPrivateBoard(game) && isInThisChannel(play, actor, game));
  return mayReach ? game : refuse('unknownGame');
}

/**
 * The game that a command means, or a refusal: it never guesses. Whose turn it is tells games apart for a move or a
 * look, but not for a resignation or an offer.
 */
export function resolveGame(play: PlayContext, actor: Actor, choice: string | null, intent: Intent): AnyGame {
  const candidates = candidatesFor(play, actor);
  const chosen = choice === null ? candidates : chosenAmong(candidates, choice);
  const game = gameByNumber(play, actor, typeof chosen === 'number' ? chosen : inferId(play, actor, chosen, intent));
  if (!isAllowedChannel(play, actor) && !isInThisChannel(play, actor, game)) requireAllowedChannel(play, actor);
  return game;
}

/** Running games, and any that ended here too suddenly for the actor to know: its command must not land in another. */
function candidatesFor(play: PlayContext, actor: Actor): Listing[] {
  const running = runningGames(play, actor);
  const newestStart = Math.max(play.time.wall() - TIME_TO_NOTICE, ...running.map(({ startedAt }) => startedAt));
  return [
    ...running,
    ...play.store.listings
      .endedUnseen(actor.userId, actor.scopeId, actor.channelId, newestStart)
      .filter(cameAsSurprise),
  ];
}

function cameAsSurprise({ isOwed, opponentId, reason, winner, turn, color }: Listing): boolean {
  if (isOwed) return true;
  if (opponentId === COMPUTER || reason === 'aborted' || reason === 'agreed') return false;
  return reason === 'timeout' || (reason === 'resigned' ? winner : turn) === color;
}

function withoutPuzzles(games: readonly Listing[]): Listing[] {
  return games.filter(({ kind }) => kind !== 'puzzle');
}

function inferId(play: PlayContext, actor: Actor, candidates: readonly Listing[], intent: Intent): number {
  const here = candidates.filter(({ channelId }) => channelId === actor.channelId);
  const nearest = here.length > 0 ? here : candidates;
  // An open puzzle competes with real games only for a move.
  const real = withoutPuzzles(nearest);
  const games = intent !== 'move' && real.length > 0 ? real : nearest;
  if (games.length === 1) return games[0].id;
  if (games.length === 0) return withoutRunningGame(play, actor, intent);

  // Not `isWaitingForMe`: a move may be meant for a game that has just been lost on time.
  const waiting = intent === 'end' ? games : games.filter(({ turn, color }) => turn === color);
  if (waiting.length === 1) return waiting[0].id;
  if (waiting.length === 0 && intent === 'move') refuse({ reason: 'allWaiting', games });
  return refuse({ reason: 'ambiguous', games: waiting.length > 0 ? waiting : games });
}

/** A look falls back on the channel's only game, or on the game that the actor last finished here. */
function withoutRunningGame(play: PlayContext, actor: Actor, intent: Intent): number {
  if (intent !== 'look') refuse('noGame');
  const isHere = ({ channelId }: { channelId: string }): boolean => channelId === actor.channelId;
  const onShow = runningBoardsIn(play, actor.scopeId, actor.channelId).filter(isHere);
  if (onShow.length === 1) return onShow[0].id;
  return finishedGames(play, actor, RECENT_GAMES).find(isHere)?.id ?? refuse('noGame');
}

/** What can be replayed, reviewed or exported: finished games, the latest first, and then running ones. */
export function gamesToStudy(play: PlayContext, actor: Actor, limit: number = RECENT_GAMES): Listing[] {
  return [...finishedGames(play, actor, limit), ...withoutPuzzles(runningGames(play, actor))];
}

export function requireStudied(game: AnyGame): StudiedGame {
  return game.kind === 'puzzle' ? refuse('unknownGame') : game;
}

/** The chosen game to study, else the first. */
export function resolveStudiedGame(play: PlayContext, actor: Actor, choice: string | null): StudiedGame {
  const isByName = choice !== null && !choice.startsWith('#');
  const games = gamesToStudy(play, actor, isByName ? RECENT_GAMES : 1);
  const chosen = choice === null ? games : chosenAmong(games, choice);
  const id = typeof chosen === 'number' ? chosen : (chosen.at(0)?.id ?? refuse('noFinishedGame'));
  return requireStudied(gameByNumber(play, actor, id));
}
