import type { Color } from '../engine/position.js';
import type { OfferKey } from './game.js';

export type Reminder = 'accepted' | 'nudge' | 'warning';

/** What a side message of a game is about. */
export type GameSubject =
  /** `ply` is how many had been played when it was posted. */
  | { readonly kind: 'reminder'; readonly reminder: Reminder; readonly color: Color; readonly ply: number }
  | { readonly kind: 'offer'; readonly offer: OfferKey; readonly answer?: 'accepted' | 'declined' }
  /** A board outside the game's own channel. */
  | { readonly kind: 'copy'; readonly revision: number }
  | { readonly kind: 'threadLink'; readonly threadId: string }
  /** A wait or an open challenge that was taken without its Accept. */
  | { readonly kind: 'seated' }
  /** An old board or reminder, which only needs deleting. */
  | { readonly kind: 'leftover' };

export type Subject =
  GameSubject | { readonly kind: 'challenge'; readonly expiresAt: number; readonly isWait?: boolean };

/** A message that is not a board, and that must not be left looking live once its subject has moved on. */
export interface SideMessage {
  readonly id: number;
  readonly scopeId: string;
  readonly channelId: string;
  readonly messageId: string;
  readonly locale: string;
  /** One of these two. */
  readonly gameId: number | null;
  readonly challengeId: number | null;
  readonly subject: Subject;
  /** Of what it says, to tell whether it needs an edit. */
  readonly digest: string;
}
