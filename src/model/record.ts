import type { Ending } from './ending.js';
import type { NumberedGame } from './game.js';
import type { Pair } from './players.js';

/** A game from elsewhere, kept to be replayed and reviewed. It seats nobody, and counts for nothing. */
export interface ImportedRecord extends NumberedGame {
  readonly kind: 'record';
  /** Who imported it. */
  readonly userId: string;
  /** Empty where the record names nobody. */
  readonly names: Pair<string>;
  readonly ending: Ending;
}
