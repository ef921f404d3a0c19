const COMMANDS = '/applications/{application_id}/commands';
const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const REPLY = `${WEBHOOK}/messages/{message_id}`;
const CHANNEL = '/channels/{channel_id}';
const MESSAGE = `${CHANNEL}/messages/{message_id}`;
const MEMBER = '/guilds/{guild_id}/members/{user_id}';
const EVENTS = '/guilds/{guild_id}/scheduled-events';
const EVENT = `${EVENTS}/{guild_scheduled_event_id}`;

/** What is served: a method, and a path as Discord's OpenAPI description spells it. */
export const ROUTES = {
  callback: ['POST', '/interactions/{interaction_id}/{interaction_token}/callback'],
  followUp: ['POST', WEBHOOK],
  getReply: ['GET', REPLY],
  editReply: ['PATCH', REPLY],
  deleteReply: ['DELETE', REPLY],
  createMessage: ['POST', `${CHANNEL}/messages`],
  getMessage: ['GET', MESSAGE],
  editMessage: ['PATCH', MESSAGE],
  deleteMessage: ['DELETE', MESSAGE],
  startThread: ['POST', `${CHANNEL}/threads`],
  startThreadFromMessage: ['POST', `${MESSAGE}/threads`],
  getChannel: ['GET', CHANNEL],
  editThread: ['PATCH', CHANNEL],
  getMember: ['GET', MEMBER],
  addMemberRole: ['PUT', `${MEMBER}/roles/{role_id}`],
  removeMemberRole: ['DELETE', `${MEMBER}/roles/{role_id}`],
  createEvent: ['POST', EVENTS],
  editEvent: ['PATCH', EVENT],
  deleteEvent: ['DELETE', EVENT],
  getCommands: ['GET', COMMANDS],
  putCommands: ['PUT', COMMANDS],
  getApplication: ['GET', '/applications/@me'],
  getOwnApplication: ['GET', '/oauth2/applications/@me'],
  getUser: ['GET', '/users/{user_id}'],
  getGateway: ['GET', '/gateway/bot'],
} satisfies Record<string, [method: string, path: string]>;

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
