import type { Place } from './board.js';

export type ChannelPlace = Pick<Place, 'channelId' | 'fallbackId'>;

/** The ids of the channels that somebody can see. */
export type InSight = ReadonlySet<string>;

/** A public thread is seen by whoever sees its parent. */
export function isInSight(inSight: InSight, { channelId, fallbackId }: ChannelPlace): boolean {
  return inSight.has(channelId) || (fallbackId !== null && inSight.has(fallbackId));
}
