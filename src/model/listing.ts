import type { Color } from '../engine/position.js';
import type { VariantId } from '../engine/variant.js';
import type { AnyGame } from './anyGame.js';
import type { TimeControl } from './clock.js';
import type { Ending } from './ending.js';
import type { Pair } from './players.js';

/** A game as one of its players sees it in a list. Its moves are not read. */
export interface Listing {
  readonly id: number;
  readonly kind: AnyGame['kind'];
  readonly variant: VariantId;
  readonly channelId: string;
  readonly messageId: string | null;
  readonly color: Color;
  readonly turn: Color;
  readonly opponentId: string | null;
  readonly opponentName: string | null;
  /** When this player last moved in it, or else asked for it. */
  readonly presentAt: number;
  readonly revision: number;
  /** 1 or 0. */
  readonly hasMoves: number;
  readonly endedAt: number | null;
  readonly reason: Ending['reason'] | null;
  readonly winner: Color | null;
}

/** A running game as a bystander sees it in a list. */
export interface Pairing {
  readonly id: number;
  readonly variant: VariantId;
  readonly seats: Pair<string>;
  readonly names: Pair<string | null>;
}

/** A game in a list for those who watch. */
export interface Watchable extends Pairing, Pick<Listing, 'channelId' | 'messageId' | 'endedAt' | 'reason' | 'winner'> {
  readonly control: TimeControl | null;
}

export function isWaitingForMe(game: Listing): boolean {
  return game.endedAt === null && game.turn === game.color;
}
