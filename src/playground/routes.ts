import { channelAt, draftIn, messageAt, send, startThread } from './channels.js';
import { listCommands, overwriteCommands } from './commands.js';
import type { Gateway } from './gateway.js';
import { deleteMessage, editMessage } from './messages.js';
import type { Message, Upload } from './model.js';
import { applicationPayload, channelPayload, messagePayload, userPayload } from './payloads.js';
import type { Places } from './places.js';
import { Refusal } from './refusal.js';
import { draftFor, followUp, interactionOf, replyAt, respond } from './responses.js';
import type { World } from './world.js';

export interface Call {
  world: World;
  gateway: Gateway;
  places: Places;
  /** The path's parameters, in order. */
  params: string[];
  query: URLSearchParams;
  body: unknown;
  uploads: Map<string, Upload>;
}

/** A method, a path as Discord's OpenAPI description spells it, and a handler. No result means 204. */
type Route = [method: string, path: string, handle: (call: Call) => unknown];

const COMMANDS = '/applications/{application_id}/commands';
const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const REPLY = `${WEBHOOK}/messages/{message_id}`;
const CHANNEL = '/channels/{channel_id}';
const MESSAGE = `${CHANNEL}/messages/{message_id}`;

function ownApplication({ world, params: [id] }: Call): World {
  if (id !== world.botUser.id) throw new Refusal('missingAccess', `${id} is not this bot's application`);
  return world;
}

function reply(call: Call): Message {
  const [, token, id] = call.params;
  return replyAt(call.world, interactionOf(ownApplication(call), token), id);
}

function message({ world, params: [channelId, id] }: Call): Message {
  return messageAt(world, channelId, id);
}

function callback({ world, params: [id, token], query, body, uploads }: Call): object | undefined {
  const { type, message } = respond(world, id, token, body, uploads);
  if (query.get('with_response') !== 'true') return undefined;
  return {
    interaction: {
      id,
      type: world.interactions.get(token)?.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: { type, ...(message && (type === 4 || type === 7) && { message: messagePayload(world, message) }) },
  };
}

export const ROUTES = {
  callback: ['POST', '/interactions/{interaction_id}/{interaction_token}/callback', callback],
  followUp: [
    'POST',
    WEBHOOK,
    (call) => {
      const { world, params, body, uploads } = call;
      const interaction = interactionOf(ownApplication(call), params[1]);
      return messagePayload(world, followUp(world, interaction, draftFor(interaction, body, uploads)));
    },
  ],
  getReply: ['GET', REPLY, (call) => messagePayload(call.world, reply(call))],
  editReply: [
    'PATCH',
    REPLY,
    (call) => {
      const { world, params, body, uploads } = call;
      return messagePayload(
        world,
        editMessage(world, reply(call), draftFor(interactionOf(world, params[1]), body, uploads)),
      );
    },
  ],
  deleteReply: ['DELETE', REPLY, (call) => deleteMessage(call.world, reply(call))],
  createMessage: [
    'POST',
    `${CHANNEL}/messages`,
    ({ world, params: [id], body, uploads }) => {
      const channel = channelAt(world, id);
      return messagePayload(world, send(world, channel, draftIn(channel, body, uploads)));
    },
  ],
  getMessage: ['GET', MESSAGE, (call) => messagePayload(call.world, message(call))],
  editMessage: [
    'PATCH',
    MESSAGE,
    (call) => {
      const { world, body, uploads } = call;
      const target = message(call);
      return messagePayload(world, editMessage(world, target, draftIn(target.channel, body, uploads)));
    },
  ],
  deleteMessage: ['DELETE', MESSAGE, (call) => deleteMessage(call.world, message(call))],
  startThread: [
    'POST',
    `${CHANNEL}/threads`,
    ({ world, places, params: [id], body }) =>
      channelPayload(world, startThread(world, places, channelAt(world, id), body)),
  ],
  startThreadFromMessage: [
    'POST',
    `${MESSAGE}/threads`,
    (call) => {
      const from = message(call);
      return channelPayload(call.world, startThread(call.world, call.places, from.channel, call.body, from));
    },
  ],
  getChannel: ['GET', CHANNEL, ({ world, params: [id] }) => channelPayload(world, channelAt(world, id))],
  getCommands: [
    'GET',
    COMMANDS,
    (call) => listCommands(ownApplication(call), call.query.get('with_localizations') === 'true'),
  ],
  putCommands: [
    'PUT',
    COMMANDS,
    (call) => {
      overwriteCommands(ownApplication(call), call.body);
      return call.world.commands;
    },
  ],
  getApplication: ['GET', '/applications/@me', ({ world }) => applicationPayload(world)],
  getOwnApplication: ['GET', '/oauth2/applications/@me', ({ world }) => applicationPayload(world)],
  getUser: [
    'GET',
    '/users/{user_id}',
    ({ world, params: [id] }) => {
      const user = id === '@me' ? world.botUser : world.users.get(id);
      if (!user) throw new Refusal('unknownUser');
      return userPayload(user);
    },
  ],
  getGateway: ['GET', '/gateway/bot', ({ gateway }) => gateway.info],
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

const MATCHERS = Object.entries(ROUTES).map(([name, [method, path]]) => ({
  name: name as RouteName,
  pattern: new RegExp(`^${method} /api/v10${path.replace(/{\w+}/g, '([^/]+)')}$`),
}));

export function findRoute(method: string, path: string): { name: RouteName; params: string[] } | undefined {
  const line = `${method} ${path.replace('%40', '@')}`;
  for (const { name, pattern } of MATCHERS) {
    const match = pattern.exec(line);
    if (match) return { name, params: match.slice(1) };
  }
  return undefined;
}
