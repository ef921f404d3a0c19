import type { QuietMoves, VariantId } from '../engine/variant.js';
import type { TimeControl } from './clock.js';

export interface Settings {
  readonly variant: VariantId;
  /** `null` leaves it to the variant. */
  readonly flying: boolean | null;
  readonly quietMoves: QuietMoves;
  readonly control: TimeControl;
  /** Empty allows every channel. */
  readonly channels: readonly string[];
  readonly threads: boolean;
  readonly theme: string;
  /** `null` leaves it to Discord's setting, or to the players. */
  readonly language: string | null;
  /** As `parseTimeZone` gives it. `null` until it first matters. */
  readonly timeZone: string | null;
  readonly arbiterRoleId: string | null;
  readonly everyoneOrganises: boolean;
  /** Pinged when somebody waits for a game. */
  readonly playRoleId: string | null;
  /** The least time between two such pings. */
  readonly playPingMinutes: number;
  /** Where the next two are posted. */
  readonly newsChannelId: string | null;
  readonly postsChampion: boolean;
  readonly postsPuzzle: boolean;
  readonly championRoleId: string | null;
}

/** Whether the bot user is in a server. One that has only the commands counts as `absent`, and so does a DM. */
export type Presence = 'member' | 'outage' | 'absent';

export interface Server {
  readonly settings: Settings;
  /** The language that a Community server has chosen at Discord. */
  readonly locale: string | null;
  readonly presence: Presence;
  /** When it removed the bot, unless it has used the commands since. */
  readonly removedAt: number | null;
}

/** Its members cannot use the bot, whatever an old token may still be able to edit there. */
export function isCutOff({ presence, removedAt }: Server): boolean {
  return presence === 'outage' || removedAt !== null;
}
