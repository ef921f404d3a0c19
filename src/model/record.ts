import type { Color } from '../engine/position.js';
import type { Variation } from '../engine/variations.js';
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
  /** The `Event` and `Date` tags, as written. Empty where the record has none. */
  readonly event: string;
  readonly date: string;
  readonly ending: Ending;
  readonly variations: readonly Variation[];
}

/** The `Termination` tag, in PGN's words where it has any. */
export function makeTermination(ending: Ending | null): string | undefined {
  switch (ending?.reason) {
    case 'resigned':
      return 'resignation';
    case 'timeout':
      return 'time forfeit';
    case 'agreed':
      return 'agreement';
    case 'aborted':
    case 'forfeit':
      return 'abandoned';
    case 'adjudicated':
    case 'arbiter':
    case 'awarded':
    case 'voided':
      return 'adjudication';
    case 'recorded':
      return undefined;
    case 'unfinished':
    case undefined:
      return 'unterminated';
    default:
      return 'normal';
  }
}

/** Why a game ended off the board. A tag that does not fit the result is not believed. */
export function parseTermination(tag: string, winner: Color | null | undefined): Ending['reason'] {
  if (winner === undefined) return 'unfinished';
  if (winner === null) return /agree/i.test(tag) ? 'agreed' : 'recorded';
  if (/resign/i.test(tag)) return 'resigned';
  return /\btime(?:out)?\b/i.test(tag) ? 'timeout' : 'recorded';
}
