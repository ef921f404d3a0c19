import {
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
} from 'discord.js';
import { type Credentials, restOptions } from './rest.js';

/** Everything that Merels needs arrives with the interaction, so the client remembers next to nothing. */
export function makeClient(credentials: Credentials): Client {
  const onlyOurself = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id,
  };
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    rest: restOptions(credentials),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      ThreadMemberManager: 0,
      GuildMemberManager: onlyOurself,
      UserManager: onlyOurself,
    }),
  });
  // discord.js would keep every direct-message channel, and any server that removed the bot between two sessions.
  client.on(
    Events.InteractionCreate,
    ({ channel }) => channel?.isDMBased() && client.channels.cache.delete(channel.id),
  );
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId: number) => {
    const present = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep((guild) => guild.shardId === shardId && !present.has(guild.id));
  });
  return client;
}
