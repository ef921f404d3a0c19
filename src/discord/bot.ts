import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import { SECOND } from '../model/time.js';
import type { PlayContext } from '../play/context.js';
import { Channels } from './channels.js';
import { makeClient } from './client.js';
import type { Command } from './command.js';
import { onEachInteraction } from './connection/interactions.js';
import { ConnectionMonitor } from './connection/monitor.js';
import { ApiProbe } from './connection/probe.js';
import { RejectionCounter } from './connection/rejections.js';
import { ServerWatcher } from './connection/servers.js';
import { Announcer } from './delivery/announcer.js';
import { BoardDelivery } from './delivery/boardDelivery.js';
import { BoardMessages } from './delivery/boardMessages.js';
import { ChampionRoles } from './delivery/championRoles.js';
import { Tidier } from './delivery/tidier.js';
import { TournamentSetup } from './delivery/tournamentSetup.js';
import { inviteLink, registerCommands } from './registration.js';
import { type Credentials, closeRestClients, makeRestClients } from './rest.js';
import { Roles } from './roles.js';
import { Router } from './router.js';
import { ScheduledEvents } from './scheduledEvents.js';
import { Scheduler } from './scheduler.js';
import { Sight } from './sight.js';
import { Tasks } from './tasks.js';
import { Webhooks } from './webhooks.js';

export interface BotOptions extends Credentials {
  readonly play: PlayContext;
  readonly commands: readonly Command[];
  readonly log: Logger;
}

export interface Bot {
  readonly client: Client;
  /** Logs in and registers the commands. */
  start(): Promise<{ name: string; invite: string }>;
  /** The gateway's close code, if Discord ends the connection for good or no longer takes the token. */
  readonly closed: Promise<number>;
  /** Runs the timers now, and waits for all that follows from them and for all work in flight. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

/** Past this, an answer would come too late. Leaving an interaction undone is honest, and lets the bot catch up. */
export const MAX_IN_FLIGHT = 1000;
const GRACE_PERIOD = 8 * SECOND;

export function makeBot(options: BotOptions): Bot {
  const { play, commands, log } = options;
  let close: (code: number) => void;
  const closed = new Promise<number>((resolve) => {
    close = resolve;
  });
  const client = makeClient(options);
  const tasks = new Tasks(play, log);
  const monitor = new ConnectionMonitor(client, play.playTime, play.time.monotonic, log);
  const rejections = new RejectionCounter(play.time.monotonic, () => close(GatewayCloseCodes.AuthenticationFailed));
  const rest = makeRestClients(options, {
    mayTell: () => play.store.synced(),
    answered(withBotToken) {
      if (monitor.apiAnswered()) tasks.runSoon(() => delivery.backlog.run());
      if (withBotToken) rejections.authorized();
    },
    unauthorized: () => rejections.unauthorized(),
    refused: () => rejections.refused(),
  });
  const probe = new ApiProbe(play, rest.probe, monitor);
  const [channels, webhooks] = [new Channels(rest.bot), new Webhooks(rest)];
  const discord = { isApiUp: () => monitor.isApiUp, mayBeRefused: () => rejections.hasRoom };
  const tidier: Tidier = new Tidier(play, webhooks, channels, tasks, discord, (id) => delivery.isSending(id));
  const delivery = new BoardDelivery(play, new BoardMessages(play, webhooks, channels, tidier, tasks), tasks, discord);
  const announcer = new Announcer(play, channels, tasks, discord);
  const roles = new Roles(play, client, rest.bot);
  const sight = new Sight(client, rest.bot);
  const championRoles = new ChampionRoles(play, roles, tasks, discord);
  const tournamentSetup = new TournamentSetup(play, channels, new ScheduledEvents(rest.bot), sight, tasks, discord);
  const servers = new ServerWatcher(client, play, monitor, tasks, () => delivery.loadOwed());
  const scheduler = new Scheduler(play, tasks);
  const router = new Router(
    commands,
    { play, delivery, tidier, announcer, channels, roles, championRoles, sight, webhooks, tasks },
    monitor,
  );
  let rounds: NodeJS.Timeout | undefined;
  let dropped = 0;

  const runRound = (): void =>
    tasks.attempt(() => {
      if (dropped > 0) log.warn({ dropped }, 'Overloaded: some interactions were left unanswered');
      monitor.setOverloaded(dropped > 0 || tasks.count >= MAX_IN_FLIGHT);
      dropped = 0;
      if (!monitor.check()) return;
      tasks.run(() => probe.sendIfDue());
      servers.sync();
      scheduler.runRound();
      delivery.backlog.run();
      tidier.runRound();
      announcer.runRound();
      tournamentSetup.runRound();
      championRoles.runRound();
    });

  onEachInteraction(client, (interaction, channel) => {
    if (tasks.count >= MAX_IN_FLIGHT) {
      dropped++;
      return monitor.setOverloaded(true);
    }
    tasks.attempt(() => servers.sync());
    tasks.run(() => router.handle(interaction, channel));
  });
  client.once(Events.ShardDisconnect, ({ code }) => close(code));
  client.on(Events.Error, (error) => tasks.report(error));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'Gateway error'));

  return {
    client,
    closed,

    async start() {
      const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
      const { application, user } = ready as Client<true>;
      runRound();
      rounds = setInterval(runRound, SECOND);
      const data = commands.flatMap(({ data, memberMenu }) => (memberMenu ? [data, memberMenu.data] : [data]));
      await registerCommands(rest.bot, application.id, data).then(
        (changed) => changed && log.info('Commands registered'),
        // Games go on with the commands that Discord has.
        (err: unknown) => log.error({ err }, 'The commands could not be registered: restart Merels to try again'),
      );
      return { name: user.username, invite: inviteLink(application.id) };
    },

    async settle() {
      // What one round hears from Discord, the next can act on, and the last tidies up after.
      for (let round = 0; round < 3; round++) {
        runRound();
        await tasks.finished();
      }
    },

    async stop() {
      clearInterval(rounds);
      scheduler.stop();
      // A shard that is reconnecting outlives `destroy`.
      client.removeAllListeners(Events.InteractionCreate);
      await Promise.race([client.destroy(), sleep(SECOND, undefined, { ref: false })]);
      tasks.attempt(() => play.playTime.save());
      delivery.backlog.stop();
      tidier.backlog.stop();
      announcer.backlog.stop();
      tournamentSetup.backlog.stop();
      championRoles.backlog.stop();
      await Promise.race([tasks.finished(), sleep(GRACE_PERIOD, undefined, { ref: false })]);
      closeRestClients(rest);
    },
  };
}
