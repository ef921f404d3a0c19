import type { RuleSet } from '../engine/ruleSet.js';
import type { Place } from './board.js';
import type { TimeControl } from './clock.js';
import { isLive } from './clock.js';

export const FORMATS = ['swiss', 'roundrobin', 'knockout', 'arena'] as const;
export type Format = (typeof FORMATS)[number];

/** What the organiser chose. */
export interface TournamentTerms {
  readonly name: string;
  readonly format: Format;
  readonly ruleSet: RuleSet;
  readonly control: TimeControl;
  /** Of a Swiss. `null` leaves it to the number of players. */
  readonly rounds: number | null;
  /** Games for each pairing. */
  readonly games: 1 | 2;
  /** Of an arena, in milliseconds. */
  readonly duration: number | null;
  /** Between rounds, in milliseconds. */
  readonly pause: number;
  readonly rated: boolean;
  readonly repeats: boolean;
}

export interface Tournament extends TournamentTerms, Pick<Place, 'channelId' | 'locale'> {
  readonly id: number;
  readonly scopeId: string;
  readonly organiserId: string;
  readonly createdAt: number;
  /** Rises with every change to it, its entrants or its games. */
  readonly revision: number;
  readonly state: 'open' | 'checkIn' | 'running' | 'finished' | 'cancelled';
  /** Whether an arbiter has stopped new games from beginning. */
  readonly isPaused: boolean;
  readonly pausedAt: number | null;
  /** The start as it was announced, from which a weekly one counts. */
  readonly plannedAt: number | null;
  /** In wall time, as are the next two. `null` until somebody sets it. */
  readonly startsAt: number | null;
  /** When an arena stops pairing, or when any tournament ended. */
  readonly endsAt: number | null;
  /** Set during the pause between two rounds. */
  readonly nextRoundAt: number | null;
  /** Why it ended other than as planned. */
  readonly cutShortBy: 'organiser' | 'tooFewPlayers' | 'noPairing' | 'neverStarted' | 'channelLost' | null;
  /** Whether its tables get threads, and whether it gets a scheduled event. */
  readonly hasTables: boolean;
  readonly hasEvent: boolean;
  readonly eventId: string | null;
  /** How many weeks in a row before it had no games. */
  readonly emptyWeeks: number;
}

export function hasBegun({ state }: Tournament): boolean {
  return state === 'running' || state === 'finished';
}

export function isFinished({ state }: Tournament): boolean {
  return state === 'finished' || state === 'cancelled';
}

/** All its games run side by side. */
export function isLeague({ format, control }: Pick<Tournament, 'format' | 'control'>): boolean {
  return format === 'roundrobin' && !isLive(control);
}

export function termsOf(tournament: Tournament): TournamentTerms {
  const { name, format, ruleSet, control, rounds, games, duration, pause, rated, repeats } = tournament;
  return { name, format, ruleSet, control, rounds, games, duration, pause, rated, repeats };
}

/** Only those who are `playing` are paired. `resting` is an arena's break, and `unconfirmed` has yet to check in. */
export type EntrantStatus = 'playing' | 'resting' | 'unconfirmed' | 'withdrawn' | 'removed';

export interface Entrant {
  /** Names the entrant in this tournament, even once they have erased their data. */
  readonly number: number;
  /** A user's id, or `ANONYMOUS`. */
  readonly userId: string;
  /** `null` once they have erased their data. */
  readonly name: string | null;
  /** From 1, by rating at the start, and then in order of joining. */
  readonly seed: number;
  readonly status: EntrantStatus;
}

export interface Entry extends Entrant {
  readonly tournamentId: number;
  /** Games that they did not come to. */
  readonly absences: number;
  /** When they last joined or checked in, or their last game ended. */
  readonly presentAt: number;
}

/** After a tied knockout match come two `faster` games, and then a `decider` in which a draw sends Black through. */
export type Stage = 'regular' | 'faster' | 'decider';

/** `+-` is White's win by forfeit, and `--` a game to which neither came. */
export type Forfeit = '+-' | '-+' | '--';

/** A `void` game was struck out by an arbiter. It scores nothing, and only a knockout replays it. */
export type PairingResult = '1-0' | '0-1' | '1/2-1/2' | Forfeit | 'void' | 'bye';

/** One game that a format asks for, or a bye. */
export interface NewPairing {
  /** From 1. In an arena, one more than the most that either player has had. */
  readonly round: number;
  /** From 1. The games of one match share it. */
  readonly table: number;
  readonly stage: Stage;
  /** Entrants' numbers. A bye has no black. */
  readonly white: number;
  readonly black: number | null;
  /**
   * Set on the second game of a pairing whose first was forfeited: it is not played, but stored at once with this
   * result, by which the same player loses. A knockout and an arena ask for no such game, as the match is over.
   */
  readonly forfeit?: Forfeit;
}

export interface TournamentPairing extends Omit<NewPairing, 'forfeit'> {
  /** Rises in the order of pairing. */
  readonly id: number;
  /** `null` for a bye, and for a forfeit that was known before the game could begin. */
  readonly gameId: number | null;
  /** `null` while the game runs. */
  readonly result: PairingResult | null;
  /** Whether it was drawn by agreement within its first few moves. */
  readonly isQuickDraw: boolean;
}

export interface StoredPairing extends TournamentPairing {
  readonly tournamentId: number;
  /** The round's deadline, in play time. */
  readonly dueAt: number;
}

/** What a game's board says of its tournament. */
export interface TournamentGame
  extends Pick<Tournament, 'id' | 'name' | 'format'>,
    Pick<NewPairing, 'round' | 'stage'> {
  /** Where a player who has forfeited this game stands, while the tournament runs. */
  readonly absentee: EntrantStatus | null;
  /** The round's, in wall time. */
  readonly deadline: number;
  readonly timeToDeadline: number;
}

/** All that a format goes by. It is plain data, so a thread can take it. */
export interface Field {
  readonly tournament: Pick<Tournament, 'format' | 'control' | 'rounds' | 'games'>;
  readonly entrants: readonly Entrant[];
  /** In the order of pairing. */
  readonly pairings: readonly TournamentPairing[];
}

export interface StoredField extends Field {
  readonly tournament: Tournament;
  readonly entrants: readonly Entry[];
  readonly pairings: readonly StoredPairing[];
}

export interface TournamentStanding {
  readonly entrant: Entrant;
  /** From 1. Those whom nothing separates share it. */
  readonly rank: number;
  /** In a knockout, the rounds survived. */
  readonly points: number;
  /** In the order in which they apply. */
  readonly tieBreaks: readonly number[];
  /** Whether an arena player's next game counts double. */
  readonly isOnStreak?: boolean;
  /** Whether a knockout player has lost a match. */
  readonly isOut?: boolean;
}

const PODIUM = 3;

export function isOnPodium({ rank, points, entrant }: TournamentStanding): boolean {
  return rank <= PODIUM && points > 0 && entrant.status !== 'removed';
}

/** A tournament with all that it takes to show it. */
export interface TournamentSnapshot extends Field {
  readonly tournament: Tournament;
  /** Best first. */
  readonly standings: readonly TournamentStanding[];
  /** How many are planned. An arena has none. */
  readonly rounds: number | null;
  readonly theme: string;
}
