import type { Color } from '../engine/position.js';
import type { RuleSet } from '../engine/ruleSet.js';
import type { VariantId } from '../engine/variant.js';
import type { TimeControl } from './clock.js';
import type { Pair } from './players.js';
import type { ChannelPlace } from './sight.js';
import { MINUTE } from './time.js';

export interface Terms {
  readonly ruleSet: RuleSet;
  /** In notation, unless it is the usual one. */
  readonly start: string | null;
  /** The challenger's colour; `null` draws lots. */
  readonly color: Color | null;
  readonly control: TimeControl | null;
  readonly rated: boolean;
  readonly series?: Pair<number>;
}

/** Nobody sits by the board for longer. It is also shorter than the life of an interaction's token. */
export const LIVE_OPEN_FOR = 10 * MINUTE;

/** What `/play` was asked for. `null` takes anything. */
export interface Wishes {
  readonly variant: VariantId | null;
  readonly control: TimeControl | null;
}

/** An open one with `wishes` is a wait: `/play` made it, and may seat its player in another channel. */
export interface Challenge {
  readonly id: number;
  readonly scopeId: string;
  readonly challengerId: string;
  readonly opponentId: string | null;
  readonly terms: Terms;
  readonly rematchOf: number | null;
  readonly wishes: Wishes | null;
  /** Where it was made. `null` for one from the first release. */
  readonly place: ChannelPlace | null;
  readonly issuedAt: number;
  readonly expiresAt: number;
}
