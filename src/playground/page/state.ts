import type { Deed, Named, Outcome, Scene, ShownMessage } from '../protocol.js';

export interface State {
  scene: Scene;
  channelId: string;
  readonly messages: Map<string, ShownMessage>;
  /** Ids of the players who were pinged, and of the channels with news, since each was last on screen. */
  readonly unread: Set<string>;
  /** Sends what the player did, shows any problem, and says whether it went through. */
  perform(deed: Deed): Promise<boolean>;
}

export function people({ players, bot }: Scene): Named[] {
  return [...players, bot];
}

export async function post({ viewerId }: Scene, deed: Deed): Promise<Outcome> {
  try {
    const response = await fetch(`/act?player=${viewerId}`, { method: 'POST', body: JSON.stringify(deed) });
    return await response.json();
  } catch {
    return { problem: 'The demo is not running any more.' };
  }
}
