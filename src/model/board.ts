/** Where a board goes. */
export interface Place {
  readonly channelId: string;
  /** The channel that holds this one, if this is a thread. */
  readonly parentId: string | null;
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
  /** The colour and channel of the last player to be shown a copy elsewhere, while the board itself was owed. */
  readonly visitor: string | null;
}

export function isOwed({ owedSince, notice }: BoardStatus): boolean {
  return owedSince !== null || notice !== null;
}
