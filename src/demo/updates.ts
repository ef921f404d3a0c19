import type { ServerResponse } from 'node:http';
import { visibleTo } from '../fake-discord/messages.js';
import type { Channel, Message, User } from '../fake-discord/model.js';
import { canSee } from '../fake-discord/permissions.js';
import type { Change } from '../fake-discord/state.js';
import type { ShownMessage, Update } from './protocol.js';
import { channelsOf, type DemoSetup, overviewOf, shown, threadNotice } from './view.js';

/** Oldest first. */
function historyOf(demo: DemoSetup, viewer: User): ShownMessage[] {
  const channels = [...demo.guild.channels].filter((channel) => canSee(viewer, channel));
  const messages = channels.flatMap((channel) => demo.discord.messages(channel, viewer));
  return [
    ...messages.map((message) => shown(demo, message)),
    ...channels.flatMap((each) => threadNotice(each) ?? []),
  ].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
}

/** Server-sent events. What the viewer may not see never leaves the server. */
export function streamUpdates(demo: DemoSetup, viewer: User, response: ServerResponse): void {
  const { discord, guild } = demo;
  const send = (update: Update): void => void response.write(`data: ${JSON.stringify(update)}\n\n`);
  const surroundings = (): string => JSON.stringify([channelsOf(demo, viewer), discord.users.size, guild.roles.size]);
  let known = surroundings();

  function onChange(): void {
    const before = known;
    known = surroundings();
    if (known !== before) send({ kind: 'overview', overview: overviewOf(demo, viewer) });
  }
  function onMessage(message: Message, change: Change): void {
    if (!visibleTo(message, viewer.id) || !canSee(viewer, message.channel)) return;
    send(change === 'delete' ? { kind: 'delete', id: message.id } : { kind: 'message', message: shown(demo, message) });
  }
  function onChannel(channel: Channel, change: Change): void {
    // The notice names the thread, which the page must know by then.
    onChange();
    const notice = canSee(viewer, channel) && threadNotice(channel);
    if (notice) send(change === 'delete' ? { kind: 'delete', id: notice.id } : { kind: 'message', message: notice });
  }

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send({ kind: 'start', overview: overviewOf(demo, viewer), messages: historyOf(demo, viewer) });
  discord.events.on('message', onMessage).on('channel', onChannel).on('change', onChange);
  response.on('close', () =>
    discord.events.off('message', onMessage).off('channel', onChannel).off('change', onChange),
  );
}
