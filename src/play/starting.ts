import { TOP_LEVEL } from '../computer/levels.js';
import { currentPosition, type Game, makeGame, outcomeOf } from '../engine/game.js';
import { NO_MOVE } from '../engine/move.js';
import { parseFen } from '../engine/notation.js';
import { BLACK, type Color, WHITE } from '../engine/position.js';
import { rulesOf, type VariantId } from '../engine/variant.js';
import type { Terms } from '../store/challenges.js';
import { COMPUTER, type Match, type MatchState, type Pair, type TimeControl } from '../store/match.js';
import { customStart, startFrom } from '../store/matches.js';
import { newClock, nextAlarm, SOLO_CONTROL } from './clock.js';
import type { Actor, Club } from './club.js';
import { MAX_RUNNING_GAMES } from './limits.js';
import { refuse } from './problem.js';
import { requireAllowedChannel } from './servers.js';
import type { Sheet } from './sheet.js';
import { change } from './turns.js';

/** What a player asked for. What is left open follows the server's settings. */
export interface Wishes {
  readonly variant?: VariantId | null;
  readonly flying?: boolean | null;
  readonly color?: Color | null;
  readonly control?: TimeControl | null;
  readonly rated?: boolean | null;
  readonly position?: string | null;
}

export function termsFor(club: Club, actor: Actor, wishes: Wishes): Terms {
  const settings = club.store.servers.settingsOf(actor.realmId);
  const rules = rulesOf(wishes.variant ?? settings.variant, wishes.flying ?? settings.flying ?? undefined);
  let game = makeGame(rules);
  if (wishes.position) {
    const start = parseFen(rules, wishes.position);
    if (!start.ok) refuse({ reason: 'badPosition', error: start.error });
    game = makeGame(rules, start.value);
    if (outcomeOf(game)) refuse('positionOver');
  }
  const obstacle = !actor.atHome ? 'ratedNeedsServer' : wishes.position ? 'ratedPosition' : undefined;
  if (wishes.rated && obstacle) refuse(obstacle);
  return {
    variant: rules.variant,
    flying: rules.flying,
    color: wishes.color ?? null,
    control: wishes.control ?? settings.control,
    rated: wishes.rated ?? obstacle === undefined,
    start: customStart(game),
  };
}

export function gameOn(terms: Terms): Game {
  const rules = rulesOf(terms.variant, terms.flying);
  return makeGame(rules, startFrom(rules, terms.start));
}

export function seatPlayers(club: Club, first: string, color: Color | null, second: string): Pair<string> {
  return (color ?? (club.random() < 0.5 ? WHITE : BLACK)) === WHITE ? [first, second] : [second, first];
}

export function requireRoom(club: Club, actor: Actor, userId: string): void {
  if (club.store.listings.running(userId, actor.realmId).length < MAX_RUNNING_GAMES) return;
  refuse({ reason: userId === actor.userId ? 'tooManyGames' : 'opponentBusy', limit: MAX_RUNNING_GAMES });
}

type Setup = Pick<Match, 'kind' | 'players' | 'game'> &
  Omit<MatchState, 'clock' | 'offers'> & { readonly control?: TimeControl; readonly rated?: boolean };

export function startMatch(
  club: Club,
  actor: Actor,
  { control = SOLO_CONTROL, rated = false, ...setup }: Setup,
): Match {
  const { realmId, channelId, locale, now } = actor;
  club.store.members.enrol(actor.userId, realmId, actor.name);
  // The other player is pinged as the game starts.
  const nudged = setup.players[currentPosition(setup.game).turn] !== actor.userId;
  const match: Omit<Match, 'id'> = {
    ...setup,
    realmId,
    channelId,
    messageId: null,
    locale,
    rated: rated && actor.atHome,
    reachable: actor.atHome && setup.kind !== 'puzzle',
    startedAt: now,
    draft: NO_MOVE,
    revision: 0,
    clock: newClock(control, club.uptime.playTime(now), nudged),
    offers: [],
    ending: null,
    unannounced: false,
    rematchId: null,
  };
  return club.store.matches.add(match, nextAlarm(match).at);
}

/** Without a level, it is the one above the best that the actor has beaten here. */
export function playComputer(club: Club, actor: Actor, terms: Terms, wanted: number | null): Sheet {
  const beaten = club.store.members.get(actor.userId, actor.realmId)?.bestLevel ?? 0;
  const level = Math.max(1, Math.min(wanted ?? beaten + 1, TOP_LEVEL));
  requireAllowedChannel(club, actor);
  requireRoom(club, actor, actor.userId);
  const players = seatPlayers(club, actor.userId, terms.color, COMPUTER);
  return change(club, actor, () =>
    startMatch(club, actor, { kind: 'computer', players, game: gameOn(terms), level, series: terms.series }),
  );
}
