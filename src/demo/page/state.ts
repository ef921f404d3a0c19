import type { Action, Outcome, Overview, ShownChannel, ShownMessage } from '../protocol.js';

export interface State {
  overview: Overview;
  channelId: string;
  readonly messages: Map<string, ShownMessage>;
  /** Ids of the players who were pinged, and of the channels with news, since each was last on screen. */
  readonly unread: Set<string>;
  /** Ids of the channels in which this player was pinged since then. */
  readonly calls: Set<string>;
  /** Sends what the player did, shows any problem, and says whether it went through. */
  perform(action: Action): Promise<boolean>;
  /** Takes a private message off this page for good. As on Discord, the bot is not told. */
  dismiss(messageId: string): void;
}

export function channelOf({ channels }: Overview, id: string | undefined): ShownChannel | undefined {
  return channels.find((channel) => channel.id === id);
}

export function channelLabel({ name, parentId }: ShownChannel): string {
  return `${parentId ? '↳' : '#'} ${name}`;
}

export async function post({ viewerId }: Overview, action: Action): Promise<Outcome> {
  try {
    const response = await fetch(`/act?player=${viewerId}`, { method: 'POST', body: JSON.stringify(action) });
    return await response.json();
  } catch {
    return { problem: 'The demo is not running any more.' };
  }
}
