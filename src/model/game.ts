import type { Draft } from '../engine/draft.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Color } from '../engine/position.js';
import type { Clock } from './clock.js';
import type { Ending } from './ending.js';
import type { Pair } from './players.js';

/** Rules and moves under a number that players see. */
export interface NumberedGame extends Game {
  readonly id: number;
  /** The server, or else the direct-message channel. No look-up crosses one. */
  readonly scopeId: string;
  readonly startedAt: number;
  readonly draft: Draft;
  /** Rises with every change to the board. Buttons carry it, so that a stale press changes nothing. */
  readonly revision: number;
}

export interface Policy {
  /** Its board is shared and stays in its channel, its players are pinged, and it counts in their records. */
  readonly isBetweenPeople: boolean;
  readonly hints: boolean;
  readonly drawOffers: boolean;
  readonly takeBacks: 'free' | 'byConsent' | 'never';
  /** Whether it can be called off before both sides have moved, and be followed by a rematch. */
  readonly isCasual: boolean;
}

/** All that differs by where a game came from. */
export const POLICIES = {
  challenge: { isBetweenPeople: true, hints: false, drawOffers: true, takeBacks: 'byConsent', isCasual: true },
  computer: { isBetweenPeople: false, hints: true, drawOffers: false, takeBacks: 'free', isCasual: true },
  tournament: { isBetweenPeople: true, hints: false, drawOffers: true, takeBacks: 'never', isCasual: false },
} as const satisfies Record<string, Policy>;

export type Source = keyof typeof POLICIES;

export interface Offer {
  readonly kind: 'draw' | 'undo';
  readonly by: Color;
  /** The revision at which it was made, which tells it from an earlier offer of the same kind. */
  readonly revision: number;
  readonly declined: boolean;
}

export type OfferKey = Omit<Offer, 'declined'>;

/** A move that the board marks, until the next is made or taken back. */
export interface Hint {
  readonly move: Move;
  /** The result with best play, where that is exact. */
  readonly result?: 'won' | 'drawn' | 'lost';
  /** The most moves that a win takes, where no draw by rule can come first. */
  readonly within?: number;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
  /** The all-time score, where wins against a single opponent would have made it higher. */
  readonly cappedAt?: number;
  /** Whether the pair had already played all the games that count for the month. */
  readonly isBeyondMonth?: boolean;
}

/** A game that two sides play here. */
export interface SeatedGame extends NumberedGame {
  readonly kind: 'game';
  readonly source: Source;
  readonly seats: Pair<string>;
  /** The computer's, if it has a seat. */
  readonly level: number | null;
  readonly rated: boolean;
  /** When each side last moved, or else asked for the game. A challenger may have left long before it began. */
  readonly presentAt: Pair<number>;
  /** Points won in the earlier games of a run of rematches. */
  readonly series: Pair<number> | null;
  readonly clock: Clock | null;
  /** When the turn began or the clock last stopped, in play time. */
  readonly idleSince: number;
  readonly offers: readonly Offer[];
  readonly ending: Ending | null;
  readonly hint: Hint | null;
  readonly ratingChanges: Pair<RatingChange> | null;
  readonly rematchId: number | null;
}

export type FinishedGame = SeatedGame & { readonly ending: Ending };

export function policyOf({ source }: Pick<SeatedGame, 'source'>): Policy {
  return POLICIES[source];
}

export function findOffer({ offers }: SeatedGame, key: OfferKey): Offer | undefined {
  return offers.find(({ kind, by, revision }) => kind === key.kind && by === key.by && revision === key.revision);
}

export function bothHaveMoved({ moves }: Game): boolean {
  return moves.length >= 2;
}

export function mayBeCalledOff(game: SeatedGame): boolean {
  return policyOf(game).isCasual && !bothHaveMoved(game);
}
