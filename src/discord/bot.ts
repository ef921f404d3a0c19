import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  ChannelType,
  type Client,
  Events,
  GatewayDispatchEvents,
  type Interaction,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Club } from '../play/club.js';
import { noteServers } from '../play/presence.js';
import { MINUTE, SECOND } from '../play/time.js';
import { Boards } from './boards.js';
import { Channels } from './channels.js';
import { type Credentials, makeClient, makeInteractionRest } from './client.js';
import type { Command } from './command.js';
import { Recent } from './recent.js';
import { inviteLink, registerCommands } from './registration.js';
import { Router } from './router.js';
import { Steward } from './steward.js';
import { Tasks } from './tasks.js';
import { Watch } from './watch.js';

export interface BotOptions extends Credentials {
  readonly club: Club;
  readonly commands: readonly Command[];
  readonly log: Logger;
  now(): number;
}

export interface Bot {
  /** Logs in and registers the commands. */
  start(): Promise<{ name: string; invite: string }>;
  /** The gateway's close code, if Discord ends the connection for good. */
  readonly dismissed: Promise<number>;
  /** Makes a round of timers now, and waits for all work in flight. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

const INTERACTIONS_REMEMBERED = 20_000;
/** Past this, an answer would come too late. Leaving an interaction undone is honest, and lets the bot catch up. */
const MAX_IN_FLIGHT = 1000;
const GRACE_PERIOD = 8 * SECOND;
const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

const SERVER_EVENTS = [
  Events.GuildCreate,
  Events.GuildDelete,
  Events.GuildAvailable,
  Events.GuildUnavailable,
  Events.ShardReady,
] as const;

export function makeBot(options: BotOptions): Bot {
  const { club, commands, log, now } = options;
  const client = makeClient(options);
  const interactionRest = makeInteractionRest(options);
  const tasks = new Tasks(log);
  const channels = new Channels(client.rest);
  const boards = new Boards(club, interactionRest, channels, tasks, now);
  const steward = new Steward(club, boards, channels, tasks, now);
  const router = new Router(commands, { club, boards, channels, steward, tasks }, interactionRest);
  const watch = new Watch(client, club.uptime, log, now);
  let rounds: NodeJS.Timeout | undefined;
  let dropped = 0;
  let serversChanged = true;

  const makeRound = (): void =>
    tasks.attempt(() => {
      if (dropped > 0) log.warn({ dropped }, 'Overloaded: some interactions were left unanswered');
      dropped = 0;
      if (!watch.check()) return;
      if (serversChanged)
        noteServers(
          club,
          client.guilds.cache.mapValues((guild) => guild.available),
          now(),
        );
      serversChanged = false;
      steward.makeRound();
    });

  onEachInteraction(client, (interaction, parentId) => {
    if (tasks.count < MAX_IN_FLIGHT) tasks.run(() => router.handle(interaction, parentId, now()));
    else dropped++;
  });
  for (const event of SERVER_EVENTS) {
    client.on(event, () => {
      serversChanged = true;
    });
  }
  client.on(Events.Error, (error) => tasks.report(error));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'Gateway error'));

  return {
    dismissed: new Promise((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(code))),

    async start() {
      const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
      const { application, user } = ready as Client<true>;
      makeRound();
      rounds = setInterval(makeRound, SECOND);
      const data = commands.map((command) => command.data);
      await registerCommands(client.rest, application.id, data).then(
        (changed) => changed && log.info('Commands registered'),
        // Games go on with the commands that Discord has.
        (err: unknown) => log.error({ err }, 'The commands could not be registered: restart Merels to try again'),
      );
      return { name: user.username, invite: inviteLink(application.id) };
    },

    async settle() {
      makeRound();
      await tasks.finished();
    },

    async stop() {
      clearInterval(rounds);
      // A shard that is reconnecting outlives `destroy`.
      client.removeAllListeners(Events.InteractionCreate);
      // Closing the gateway also drops the token, which work in flight needs.
      const closed = client.destroy().then(() => client.rest.setToken(options.token));
      await Promise.race([closed, sleep(SECOND, undefined, { ref: false })]);
      tasks.attempt(() => club.uptime.save());
      await Promise.race([tasks.finished(), sleep(GRACE_PERIOD, undefined, { ref: false })]);
      interactionRest.clearHandlerSweeper();
      interactionRest.clearHashSweeper();
    },
  };
}

/** Passes on each interaction once, with the parent of its thread, which discord.js drops unless it has the thread cached. */
function onEachInteraction(client: Client, handle: (interaction: Interaction, parentId: string | null) => void): void {
  const arrivals = new Recent<string, { parentId: string | null; handled: boolean }>(
    15 * MINUTE,
    INTERACTIONS_REMEMBERED,
  );
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, channel }: APIInteraction) => {
    if (arrivals.get(id, Date.now())) return;
    const parentId = channel && THREADS.includes(channel.type) && 'parent_id' in channel ? channel.parent_id : null;
    arrivals.set(id, { parentId: parentId ?? null, handled: false }, Date.now());
  });
  client.on(Events.InteractionCreate, (interaction) => {
    const arrival = arrivals.get(interaction.id, Date.now());
    if (!arrival || arrival.handled) return;
    arrival.handled = true;
    handle(interaction, arrival.parentId);
  });
}
