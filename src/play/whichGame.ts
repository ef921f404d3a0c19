import { COLORS } from '../engine/position.js';
import type { VariantId } from '../engine/variant.js';
import { rulesOf } from '../engine/variant.js';
import type { AnyGame, StudiedGame } from '../model/anyGame.js';
import { belongsTo, hasPrivateBoard } from '../model/anyGame.js';
import type { Listing } from '../model/listing.js';
import { isWaitingForMe } from '../model/listing.js';
import { COMPUTER } from '../model/players.js';
import { MINUTE } from '../model/time.js';
import { boardOf } from './boards/owed.js';
import type { Actor, PlayContext } from './context.js';
import { readableGames } from './damage.js';
import { finishedGames, gameInScope, gamesToWatch, requireStudied, runningGames } from './lookup.js';
import type { PendingCommand } from './problem.js';
import { refuse } from './problem.js';
import { isAllowedChannel, requireAllowedChannel } from './servers/settings.js';
import { stopsComputer } from './training/fairPlay.js';

// Which game a command means. Nothing here changes anything, and nothing guesses.

/** What a player typed in the `game` option. `variant` is set if that is the name of one. */
export interface Choice {
  readonly text: string;
  readonly variant?: VariantId;
}

/** How far back a search by name or channel looks. */
const RECENT_GAMES = 50;
/** For this long, a command may be meant for a game that has ended. */
const TIME_TO_NOTICE = MINUTE;

function isNamed({ text }: Choice, id: string | null, name: string | null): boolean {
  const wanted = text.toLowerCase().replace(/^<@!?(\d+)>$|^@/, '$1');
  return id === wanted || name?.toLowerCase() === wanted;
}

/** As `#12` or `12`, or as a whole autocomplete entry, which ends in `#12`. */
export function numberIn({ text }: Choice): number | undefined {
  const digits = /(?:^|#)\s*(\d{1,12})$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function ofVariant<Listed extends { variant: VariantId }>(games: readonly Listed[], { variant }: Choice): Listed[] {
  return games.filter((game) => game.variant === variant);
}

/** The games that a choice names by opponent or else by variant, or the number that it gives. */
function chosenAmong(games: readonly Listing[], choice: Choice): Listing[] | number {
  const named = games.filter(({ opponentId, opponentName }) => isNamed(choice, opponentId, opponentName));
  const number = numberIn(choice);
  if (number === undefined) return named.length > 0 ? named : ofVariant(games, choice);
  // An opponent may be called "12". Autocomplete always sends the "#".
  if (named.length === 0 || choice.text.startsWith('#')) return number;
  const either = games.filter((game) => named.includes(game) || game.id === number);
  return either.length === 1 ? either : refuse({ reason: 'ambiguous', games: either });
}

function isInThisChannel(play: PlayContext, actor: Actor, { id }: AnyGame): boolean {
  return boardOf(play, id)?.channelId === actor.channelId;
}

/** By number, a player reaches their own games and those on show in this channel. */
export function gameByNumber(play: PlayContext, actor: Actor, id: number): AnyGame {
  const game = gameInScope(play, actor, id);
  const mayReach = belongsTo(game, actor.userId) || (!hasPrivateBoard(game) && isInThisChannel(play, actor, game));
  return mayReach ? game : refuse('unknownGame');
}

/** A game may be played out where it is, but not brought into a channel that the server keeps free of games. */
export function requireAllowedHere(play: PlayContext, actor: Actor, game: AnyGame): AnyGame {
  if (!isAllowedChannel(play, actor) && !isInThisChannel(play, actor, game)) requireAllowedChannel(play, actor);
  return game;
}

/** Running games, and whatever has ended so lately or so quietly that the actor may not know. */
function candidatesFor(play: PlayContext, actor: Actor): Listing[] {
  const { userId, scopeId, channelId } = actor;
  const running = runningGames(play, actor);
  const since = play.time.wall() - TIME_TO_NOTICE;
  // Whoever has since asked for or moved in another game in the same place has seen the ending.
  const isNoticed = (ended: Listing): boolean =>
    Number(ended.endedAt) > since &&
    running.some((game) => game.channelId === ended.channelId && game.presentAt >= Number(ended.endedAt));
  const ended = play.store.listings.endedUnseen(userId, scopeId, channelId, since);
  return [...running, ...ended.filter((game) => !isNoticed(game))];
}

/** Those in the actor's channel, if there are any. */
function nearest(games: readonly Listing[], actor: Actor): readonly Listing[] {
  const here = games.filter(({ channelId }) => channelId === actor.channelId);
  return here.length > 0 ? here : games;
}

/**
 * Fair play stops games against the computer during a live rated one, so a move cannot be meant for them. That holds
 * once the actor has moved in it: `/play` may have seated them while they were typing.
 */
function withoutGamesOnHold(play: PlayContext, actor: Actor, games: readonly Listing[]): readonly Listing[] {
  const isSolo = (game: Listing): boolean => isRunning(game) && game.opponentId === COMPUTER;
  if (!games.some(isSolo)) return games;
  const here = games.filter((game) => isRunning(game) && !isSolo(game) && game.channelId === actor.channelId);
  const live = readableGames(
    play,
    here.map(({ id }) => id),
  ).filter((game) => game.moves.length > game.seats.indexOf(actor.userId));
  return games.filter(
    (game) => !isSolo(game) || !live.some((other) => stopsComputer(other, rulesOf(game.variant).board)),
  );
}

const isRunning = ({ endedAt }: Listing): boolean => endedAt === null;
const isPuzzle = ({ kind }: Listing): boolean => kind === 'puzzle';
const latestOf = (games: readonly Listing[]): number =>
  games.reduce((a, b) => (Number(b.endedAt) > Number(a.endedAt) ? b : a)).id;

/**
 * The game that a command is to change. Unless the player has named it, it must be in this channel, and nothing there
 * may be mistaken for it. Whose turn it is tells games apart for a move, but not for a resignation or an offer.
 */
export function gameToChange(play: PlayContext, actor: Actor, choice: Choice | null, pending: PendingCommand): AnyGame {
  const candidates = candidatesFor(play, actor);
  const unnamed = pending[0] === 'move' ? withoutGamesOnHold(play, actor, candidates) : candidates;
  const chosen = choice ? chosenAmong(candidates, choice) : unnamed;
  const id = typeof chosen === 'number' ? chosen : idToChange(nearest(chosen, actor), actor, choice !== null, pending);
  return requireAllowedHere(play, actor, gameByNumber(play, actor, id));
}

function idToChange(candidates: readonly Listing[], actor: Actor, isChosen: boolean, pending: PendingCommand): number {
  if (candidates.length === 0) refuse(isChosen ? 'unknownGame' : 'noGame');
  const running = candidates.filter(isRunning);
  if (running.length === 0) return latestOf(candidates);
  const mayBeMistaken = running.length < candidates.length || (running.length > 1 && running.some(isPuzzle));
  if (mayBeMistaken)
    refuse({ reason: running.length < candidates.length ? 'justEnded' : 'ambiguous', games: running, pending });

  const isElsewhere = !isChosen && running[0].channelId !== actor.channelId;
  const games = pending[0] === 'move' && (running.length > 1 || isElsewhere) ? running.filter(isWaitingForMe) : running;
  if (games.length === 0) refuse({ reason: 'allWaiting', games: running });
  if (isElsewhere) refuse({ reason: 'elsewhere', games, pending });
  return games.length === 1 ? games[0].id : refuse({ reason: 'ambiguous', games, pending });
}

/** The one game in which the actor could be about to move, for suggestions. */
export function gameToMoveIn(play: PlayContext, actor: Actor, choice: Choice | null): AnyGame {
  const running = runningGames(play, actor);
  const chosen = choice ? chosenAmong(running, choice) : withoutGamesOnHold(play, actor, running);
  if (typeof chosen === 'number') return gameByNumber(play, actor, chosen);
  const waiting = nearest(chosen, actor).filter(isWaitingForMe);
  return waiting.length === 1 ? gameByNumber(play, actor, waiting[0].id) : refuse('noGame');
}

/** The game to look at: one of the actor's own, else one on show in the channel, else the last that they finished here. */
export function gameToShow(play: PlayContext, actor: Actor, choice: Choice | null): AnyGame {
  const candidates = candidatesFor(play, actor);
  const chosen = choice ? chosenAmong(candidates, choice) : candidates;
  const id =
    typeof chosen === 'number'
      ? chosen
      : (ownIdToShow(nearest(chosen, actor), actor) ?? otherIdToShow(play, actor, choice));
  return gameByNumber(play, actor, id);
}

function ownIdToShow(candidates: readonly Listing[], actor: Actor): number | undefined {
  const running = candidates.filter(isRunning);
  if (running.length === 0) return candidates[0]?.channelId === actor.channelId ? latestOf(candidates) : undefined;
  const games = running.every(isPuzzle) ? running : running.filter((game) => !isPuzzle(game));
  const waiting = games.filter(isWaitingForMe);
  const shortlist = waiting.length > 0 ? waiting : games;
  return shortlist.length === 1 ? shortlist[0].id : refuse({ reason: 'ambiguous', games: shortlist, pending: 'look' });
}

function otherIdToShow(play: PlayContext, actor: Actor, choice: Choice | null): number {
  const onShow = gamesToWatch(play, actor);
  const named =
    choice && onShow.filter(({ seats, names }) => COLORS.some((color) => isNamed(choice, seats[color], names[color])));
  const games = !choice ? onShow : named?.length ? named : ofVariant(onShow, choice);
  if (games.length > 1) refuse({ reason: 'whichToWatch', games });
  if (games.length === 1) return games[0].id;
  if (choice) refuse('unknownGame');
  const last = finishedGames(play, actor, RECENT_GAMES).find(({ channelId }) => channelId === actor.channelId);
  return last?.id ?? refuse('noGame');
}

/** What can be replayed, reviewed or exported: finished games, the latest first, and then running ones. */
export function gamesToStudy(play: PlayContext, actor: Actor, limit: number = RECENT_GAMES): Listing[] {
  const running = runningGames(play, actor).filter((game) => !isPuzzle(game));
  return [...finishedGames(play, actor, limit), ...running].filter(({ hasMoves }) => hasMoves);
}

/** The chosen game to study, else the first. */
export function gameToStudy(play: PlayContext, actor: Actor, choice: Choice | null): StudiedGame {
  // The latest will usually do, and is found at once.
  const latest = choice ? undefined : finishedGames(play, actor, 1).find(({ hasMoves }) => hasMoves);
  const games = latest ? [latest] : choice?.text.startsWith('#') ? [] : gamesToStudy(play, actor);
  const chosen = choice ? chosenAmong(games, choice) : games;
  const id =
    typeof chosen === 'number' ? chosen : (chosen.at(0)?.id ?? refuse(choice ? 'unknownGame' : 'noFinishedGame'));
  return requireStudied(gameByNumber(play, actor, id));
}
