import { Client, GatewayIntentBits, Options, REST, type RESTOptions } from 'discord.js';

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
  return new Client({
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
}

/** Discord exempts interaction tokens from the 50 requests a second, but discord.js counts their edits against it. */
export function makeInteractionRest(credentials: Credentials): REST {
  return new REST({ ...restOptions(credentials), globalRequestsPerSecond: Number.POSITIVE_INFINITY });
}
