import type { Color } from '../engine/position.js';
import type { RuleSet } from '../engine/ruleSet.js';
import type { TimeControl } from './clock.js';
import type { Pair } from './players.js';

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

export interface Challenge {
  readonly id: number;
  readonly scopeId: string;
  readonly challengerId: string;
  readonly opponentId: string | null;
  readonly terms: Terms;
  readonly rematchOf: number | null;
  readonly expiresAt: number;
}
