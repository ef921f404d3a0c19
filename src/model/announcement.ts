/** `number` and `numbers` are entrants'. */
export type TournamentTopic = { readonly tournamentId: number } & (
  | { readonly kind: 'tournament' | 'replaced' | 'tournamentEnd' }
  | { readonly kind: 'checkIn'; readonly numbers: readonly number[] }
  | { readonly kind: 'bye'; readonly round: number; readonly number: number }
);

/** What an announcement is about. Each kind has a view in `discord/views/announcements.ts`. */
export type Topic =
  | { readonly kind: 'champion'; readonly month: string }
  | { readonly kind: 'puzzle'; readonly day: number }
  | { readonly kind: 'playPanel' }
  | { readonly kind: 'ruling'; readonly rulingId: number }
  | TournamentTopic;

/** A message that the bot posts unasked, or keeps up to date, apart from any one game. */
export interface Announcement {
  readonly id: number;
  readonly scopeId: string;
  readonly channelId: string;
  /** `null` until it has been posted. */
  readonly messageId: string | null;
  readonly locale: string;
  /** Groups those that are refreshed or withdrawn together. */
  readonly label: string;
  readonly topic: Topic;
  /** Of what it says, to tell whether it needs an edit. */
  readonly digest: string;
  /** Rises whenever it may have fallen behind, and is 0 while it has not. */
  readonly changes: number;
  /** After this it is neither posted nor edited. */
  readonly expiresAt: number;
  /** Since when a post of it may have reached Discord, without an answer to say so. */
  readonly triedAt: number | null;
}
