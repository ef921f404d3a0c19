import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import type { ArmedFault, Fault } from './faults.js';
import { Gateway } from './gateway.js';
import { type Actions, actionsOf } from './interactions.js';
import { isLocal, listen, shutDown } from './loopback.js';
import { type Members, membersOf } from './members.js';
import type { MessageBody } from './message-form.js';
import { deleteMessage, findMessage, restoreMessage, visibleTo } from './messages.js';
import type { Channel, Command, Guild, Message, ScheduledEvent, User } from './model.js';
import { type Places, placesOf } from './places.js';
import { restHandler } from './rest.js';
import { eventsOf } from './scheduled-events.js';
import { createState, type Settings, type State, waitFor } from './state.js';

export type StandInOptions = Partial<Settings>;

type Shared = 'token' | 'botUser' | 'events' | 'requests' | 'violations' | 'users' | 'channels' | 'files';

/** A loopback Discord: see docs/stand-in.md. */
export interface StandIn extends Places, Members, Actions, Pick<State, Shared> {
  /** The value for `DISCORD_API_URL`, which is discord.js's `rest.api`. */
  readonly url: string;
  readonly gateway: Gateway;
  commands(): Command[];
  /** Resolves once every shard is connected and commands are registered. */
  ready(timeoutMs?: number): Promise<void>;
  /** Oldest first. With a viewer, other people's private messages are left out. */
  messages(channel: Channel, viewer?: User): Message[];
  /** The message as it stands now, unless it was deleted. */
  current(message: Pick<Message, 'id'>): Message | undefined;
  /** Every message that notified this user, as it was then. */
  pings(user: User): Message[];
  /** Those that the bot made and has not deleted, oldest first. */
  scheduledEvents(guild: Guild): ScheduledEvent[];
  waitFor<T>(probe: () => T, timeoutMs?: number): Promise<NonNullable<Exclude<T, false>>>;
  /** A message of the bot's from an earlier run, under the id that it had. `owner` is the user whom it answered. */
  restoreMessage(channel: Channel, id: string, body: MessageBody, owner?: User): Message;
  deleteMessage(message: Message): void;
  /** Ends every interaction token so far, as 15 minutes would. */
  expireTokens(): void;
  inject(fault: Fault): ArmedFault;
  /** Ends every fault, and lets the hanging requests through. */
  clearFaults(): void;
  /** From now on, a request is applied only once its body could have arrived. */
  setUploadSpeed(bytesPerSecond: number): void;
  close(): Promise<void>;
}

const PATIENCE_MS = 30_000;

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  // The bot closes idle connections itself; doing it here would race with its next request.
  const server = createServer({ keepAliveTimeout: 0 });
  const state = createState(await listen(server, 0), options);
  const gateway = new Gateway(state);
  const places = placesOf(state, gateway);
  server.on('request', restHandler({ state, gateway, places }));
  const sockets = new WebSocketServer({ server, maxPayload: 4096 });
  sockets.on('connection', (socket, request) => (isLocal(request) ? gateway.accept(socket) : socket.terminate()));

  const { token, botUser, events, requests, violations, users, channels, files } = state;
  return {
    url: `${state.address}/api`,
    token,
    botUser,
    events,
    requests,
    violations,
    users,
    channels,
    files,
    gateway,
    ...places,
    ...membersOf(state, gateway),
    ...actionsOf(state, gateway),
    commands: () => state.commands,
    async ready(timeoutMs = PATIENCE_MS) {
      do {
        await waitFor(state, () => gateway.connected && state.commands.length > 0, timeoutMs);
        await gateway.flush();
      } while (!gateway.connected);
    },
    messages: (channel, viewer) =>
      [...state.messages.values()].filter(
        (each) => each.channel === channel && (!viewer || visibleTo(each, viewer.id)),
      ),
    current: ({ id }) => state.messages.get(id),
    pings: (user) => state.pings.filter((message) => message.notified.includes(user.id)),
    scheduledEvents: (guild) => eventsOf(state, guild),
    waitFor: (probe, timeoutMs = PATIENCE_MS) => waitFor(state, probe, timeoutMs),
    restoreMessage: (...message) => restoreMessage(state, ...message),
    deleteMessage: ({ id }) => deleteMessage(state, findMessage(state, id)),
    expireTokens() {
      for (const interaction of state.interactions.values()) interaction.expiresAt = 0;
    },
    inject: (fault) => state.faults.inject(fault),
    clearFaults: () => state.faults.clear(),
    setUploadSpeed(bytesPerSecond) {
      state.uploadSpeed = bytesPerSecond;
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      await shutDown(server);
    },
  };
}
