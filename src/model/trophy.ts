import type { VariantId } from '../engine/variant.js';

/** A place on a tournament's podium. */
export interface TournamentTrophy {
  readonly kind: 'tournament';
  /** The tournament's name, as its organiser typed it. */
  readonly title: string;
  /** From 1. */
  readonly place: number;
  readonly wonAt: number;
}

export interface TrophyEvent extends Pick<TournamentTrophy, 'title' | 'wonAt'> {
  readonly scopeId: string;
  readonly tournamentId: number;
}

/** First place on a month's leaderboard, alone or shared. */
export interface MonthTrophy {
  readonly kind: 'month';
  readonly month: string;
  readonly variant: VariantId;
  readonly wonAt: number;
}

export type Trophy = TournamentTrophy | MonthTrophy;
