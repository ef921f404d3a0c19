import type { Color } from '../engine/position.js';

/** Where a board goes. */
export interface Place {
  readonly channelId: string;
  /** Where it goes if this channel is lost: a public thread's parent. */
  readonly fallbackId: string | null;
  readonly locale: string;
}

/** The interaction that started a game, and the message that was pressed. Any other of its messages is newer. */
export interface Origin {
  readonly originId: string | null;
  readonly originMessageId: string | null;
}

/** What players are still to be told in a new message, since an edit notifies nobody. */
export type Notice = 'nudge' | 'warning' | 'ending';

export const NO_REVISION = -1;

/** Where a game's board is, what it shows, and what is still owed. */
export interface BoardStatus extends Place, Origin {
  /** The game's number. */
  readonly id: number;
  /** `null` until it has been shown in this channel. */
  readonly messageId: string | null;
  readonly latestRevision: number;
  readonly shownRevision: number;
  /** The latest that the player to move has seen, here or in a copy. */
  readonly seenRevision: number;
  /** Since when it needs drawing, in play time. */
  readonly owedSince: number | null;
  readonly notice: Notice | null;
  /** The last side to be shown a copy while the board itself was owed, and where. */
  readonly copyColor: Color | null;
  readonly copyChannelId: string | null;
}

export function isOwed({ owedSince, notice }: BoardStatus): boolean {
  return owedSince !== null || notice !== null;
}
