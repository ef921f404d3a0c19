import {
  ChannelType,
  type Client,
  type GuildBasedChannel,
  GuildMember,
  type Interaction,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { ChannelPlace, InSight } from '../model/sight.js';
import { SECOND } from '../model/time.js';
import type { Actor } from '../play/context.js';
import { hasCode } from './errors.js';

const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;

/** Half of the time that there is to answer an interaction. */
const LOOK_UP_TIMEOUT = 1.5 * SECOND;

/** Who can see which channels. Without its bot user in a server, Merels knows only of the one that it is used in. */
export class Sight {
  constructor(
    private readonly client: Client,
    private readonly rest: REST,
  ) {}

  ofActor({ channelId, parentId }: Actor, member: Interaction['member']): InSight {
    return new Set([channelId, parentId ?? channelId, ...(member instanceof GuildMember ? channelsOf(member) : [])]);
  }

  /** For somebody who is not here to ask. Their roles may have changed, so Discord is asked. */
  async ofMember(scopeId: string, userId: string): Promise<InSight | 'left' | 'unknown'> {
    const guild = this.client.guilds.cache.get(scopeId);
    if (!guild?.available) return 'unknown';
    try {
      const data = await this.rest.get(Routes.guildMember(scopeId, userId), {
        signal: AbortSignal.timeout(LOOK_UP_TIMEOUT),
      });
      // `members.fetch` would go round the limits that `rest` keeps.
      return new Set(channelsOf(Reflect.construct(GuildMember, [this.client, data, guild])));
    } catch (error) {
      return hasCode(error, RESTJSONErrorCodes.UnknownMember) ? 'left' : 'unknown';
    }
  }

  isOpenToAll(channelId: string): boolean {
    const channel = this.client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased() || channel.type === ChannelType.PrivateThread) return false;
    return !!channel.permissionsFor(channel.guild.id)?.has(ViewChannel);
  }

  /** Whether the bot can post there unasked. */
  mayPost({ channelId, fallbackId }: ChannelPlace): boolean {
    const channel = this.client.channels.cache.get(fallbackId ?? channelId);
    if (!channel || channel.isDMBased()) return false;
    const { me } = channel.guild.members;
    return !!me?.permissionsIn(channel).has([ViewChannel, fallbackId ? SendMessagesInThreads : SendMessages]);
  }
}

/** Who is in a private thread is not known, so none counts. */
function channelsOf(member: GuildMember): string[] {
  const isSeen = (channel: GuildBasedChannel): boolean =>
    channel.type !== ChannelType.PrivateThread && !!channel.permissionsFor(member)?.has(ViewChannel);
  return [...member.guild.channels.cache.filter(isSeen).keys()];
}
