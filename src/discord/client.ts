import {
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  type REST,
  type RESTOptions,
} from 'discord.js';
import { SECOND } from '../play/time.js';
import { BufferingRest } from './rest.js';

const RESPONSE_DEADLINE = 3 * SECOND;

export interface Credentials {
  readonly token: string;
  readonly apiUrl?: string;
}

/** discord.js keeps a queue for each channel and token, and by default sweeps the idle ones only once an hour. */
function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 10_000 };
}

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

/** Discord exempts interaction tokens from the 50 requests a second, but discord.js counts their edits against it. */
export function makeInteractionRest(credentials: Credentials): REST {
  return new BufferingRest({
    ...restOptions(credentials),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // There is no use in waiting to send a response that would come too late.
    rejectOnRateLimit: ({ route, retryAfter }) => route.endsWith('/callback') && retryAfter > RESPONSE_DEADLINE,
  });
}
