import { DiscordApiError } from './api-error.js';
import { channelAt, draftIn, messageAt, send } from './channels.js';
import { listCommands, overwriteCommands } from './commands.js';
import type { Gateway } from './gateway.js';
import { assignableRole, memberAt } from './members.js';
import { deleteMessage, editMessage } from './messages.js';
import type { Guild, Message, Role, User } from './model.js';
import {
  applicationPayload,
  channelPayload,
  fullMemberPayload,
  messagePayload,
  scheduledEventPayload,
  userPayload,
} from './payloads.js';
import type { Places } from './places.js';
import type { RequestBody } from './request-body.js';
import { draftFor, followUp, interactionOf, replyAt, respond } from './responses.js';
import type { RouteName } from './routes.js';
import { createEvent, deleteEvent, editEvent } from './scheduled-events.js';
import type { State } from './state.js';
import { editThread, startThread } from './threads.js';

export interface Call extends RequestBody {
  state: State;
  gateway: Gateway;
  places: Places;
  /** The path's parameters, in order. */
  params: string[];
  query: URLSearchParams;
}

function ownApplication({ state, params: [id] }: Call): State {
  if (id !== state.botUser.id) throw new DiscordApiError('missingAccess', `${id} is not this bot's application`);
  return state;
}

function reply(call: Call): Message {
  const [, token, id] = call.params;
  return replyAt(call.state, interactionOf(ownApplication(call), token), id);
}

function message({ state, params: [channelId, id] }: Call): Message {
  return messageAt(state, channelId, id);
}

function guild({ state, params: [id] }: Call): Guild {
  const found = state.guilds.get(id);
  if (!found?.hasBot) throw new DiscordApiError('unknownGuild');
  return found;
}

function member(call: Call): User {
  return memberAt(call.state, guild(call), call.params[1]);
}

function role(call: Call): Role {
  return assignableRole(guild(call), call.params[2]);
}

function callback({ state, params: [id, token], query, body, uploads }: Call): object | undefined {
  const { type, message } = respond(state, id, token, body, uploads);
  if (query.get('with_response') !== 'true') return undefined;
  return {
    interaction: {
      id,
      type: state.interactions.get(token)?.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: { type, ...(message && (type === 4 || type === 7) && { message: messagePayload(state, message) }) },
  };
}

/** What each route does. No result means 204. */
export const HANDLERS: Record<RouteName, (call: Call) => unknown> = {
  callback,
  followUp(call) {
    const { state, params, body, uploads } = call;
    const interaction = interactionOf(ownApplication(call), params[1]);
    return messagePayload(state, followUp(state, interaction, draftFor(interaction, body, uploads)));
  },
  getReply: (call) => messagePayload(call.state, reply(call)),
  editReply(call) {
    const { state, params, body, uploads } = call;
    const target = reply(call);
    return messagePayload(state, editMessage(state, target, draftFor(interactionOf(state, params[1]), body, uploads)));
  },
  deleteReply: (call) => deleteMessage(call.state, reply(call)),
  createMessage({ state, params: [id], body, uploads }) {
    const channel = channelAt(state, id);
    return messagePayload(state, send(state, channel, draftIn(channel, body, uploads)));
  },
  getMessage: (call) => messagePayload(call.state, message(call)),
  editMessage(call) {
    const { state, body, uploads } = call;
    const target = message(call);
    return messagePayload(state, editMessage(state, target, draftIn(target.channel, body, uploads)));
  },
  deleteMessage: (call) => deleteMessage(call.state, message(call)),
  startThread: ({ state, places, params: [id], body }) =>
    channelPayload(state, startThread(state, places, channelAt(state, id), body)),
  startThreadFromMessage(call) {
    const from = message(call);
    return channelPayload(call.state, startThread(call.state, call.places, from.channel, call.body, from));
  },
  getChannel: ({ state, params: [id] }) => channelPayload(state, channelAt(state, id)),
  editThread: ({ state, params: [id], body }) => channelPayload(state, editThread(state, channelAt(state, id), body)),
  getMember: (call) => fullMemberPayload(call.state, member(call), guild(call)),
  addMemberRole: (call) => void role(call).members.add(member(call)),
  removeMemberRole: (call) => void role(call).members.delete(member(call)),
  createEvent: (call) => scheduledEventPayload(call.state, createEvent(call.state, guild(call), call.body)),
  editEvent(call) {
    const { state, params, body } = call;
    return scheduledEventPayload(state, editEvent(state, guild(call), params[1], body));
  },
  deleteEvent: (call) => deleteEvent(guild(call), call.params[1]),
  getCommands: (call) => listCommands(ownApplication(call), call.query.get('with_localizations') === 'true'),
  putCommands(call) {
    overwriteCommands(ownApplication(call), call.body);
    return call.state.commands;
  },
  getApplication: ({ state }) => applicationPayload(state),
  getOwnApplication: ({ state }) => applicationPayload(state),
  getUser({ state, params: [id] }) {
    const user = id === '@me' ? state.botUser : state.users.get(id);
    if (!user) throw new DiscordApiError('unknownUser');
    return userPayload(user);
  },
  getGateway: ({ gateway }) => gateway.info,
};
