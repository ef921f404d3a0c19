import type { Field, NewPairing, TournamentStanding } from '../../../model/tournament.js';

/** For how many milliseconds the entrant of that number has been free to play. */
export type WaitingFor = (entrantNumber: number) => number;

/** A format: functions of the field alone, so that a restart changes nothing. See docs/formats.md. */
export interface FormatRules {
  readonly maxEntrants: number;
  readonly allowsLateEntry: boolean;
  /** `null` for a format without rounds. */
  plannedRounds(field: Field): number | null;
  /**
   * Games that can begin now, without a new round. Once they are stored it gives none of them again. Except in an
   * arena, one may name an entrant who has left, and who forfeits it. An arena that is told `waitingFor` lets a player
   * wait a few seconds for a closer opponent.
   */
  followUps(field: Field, waitingFor?: WaitingFor): NewPairing[];
  /**
   * For when every game has a result and nothing follows up. A fixed schedule may name an entrant who has left. An
   * arena is never over by itself, and may give no games.
   */
  nextRound(field: Field): Promise<NewPairing[] | 'over' | 'noPairing'>;
  isLastRoundPaired(field: Field): boolean;
  /** Every entrant, best first. */
  standings(field: Field): TournamentStanding[];
}
