import type { Action, Named, ShownMessage, Update } from '../protocol.js';
import { Composer } from './composer.js';
import { byId, make, notify } from './dom.js';
import { drawChannel, drawMessage, elementOf } from './log.js';
import { post, type State } from './state.js';
import { refreshRelativeTimes } from './time.js';

const state: State = {
  overview: { viewerId: '', bot: { id: '', name: '' }, players: [], channels: [], commands: [], starters: [] },
  channelId: '',
  messages: new Map(),
  unread: new Set(),
  perform,
};
const composer = new Composer(state);
let updates: EventSource | undefined;
let drawing = Promise.resolve();
/** The answer to the player's last action, until it has been scrolled to. */
let awaitedId: string | undefined;

/** Drawing waits for pictures, so each step queues behind the last to keep the order of events. */
function enqueue(step: () => Promise<void> | void): void {
  drawing = drawing.then(step).then(revealAnswer).catch(reportError);
}

function revealAnswer(): void {
  const element = awaitedId && elementOf(awaitedId);
  if (!element) return;
  element.scrollIntoView({ block: 'nearest' });
  awaitedId = undefined;
}

async function perform(action: Action): Promise<boolean> {
  const { problem, messageId } = await post(state.overview, action);
  notify(problem);
  enqueue(() => {
    awaitedId = messageId;
  });
  return !problem;
}

function drawTabs(
  bar: HTMLElement,
  tabs: (Named & { title?: string })[],
  currentId: string,
  choose: (id: string) => void,
): void {
  const hadFocus = bar.contains(document.activeElement);
  state.unread.delete(currentId);
  const buttons = tabs.map(({ id, name, title = '' }) => {
    const className = state.unread.has(id) ? 'unread' : '';
    return make('button', { className, title, ariaPressed: String(id === currentId), onclick: () => choose(id) }, name);
  });
  bar.replaceChildren(...buttons);
  if (hadFocus) buttons[tabs.findIndex(({ id }) => id === currentId)].focus();
}

function drawBars(): void {
  const { players, channels, viewerId } = state.overview;
  const playerTabs = players.map((player) => ({ ...player, title: player.manager ? 'Has Manage Server' : '' }));
  const channelTabs = channels.map(({ id, name, thread }) => ({ id, name: `${thread ? '↳' : '#'} ${name}` }));
  drawTabs(byId('players'), playerTabs, viewerId, watchAs);
  drawTabs(byId('channels'), channelTabs, state.channelId, (id) => enqueue(() => openChannel(id)));
}

function drawWelcome(): void {
  const { bot, starters } = state.overview;
  document.title = `${bot.name} demo`;
  for (const element of document.querySelectorAll('.bot-name')) element.textContent = bot.name;
  const buttons = starters.map(({ line, about }) =>
    make('button', { onclick: () => composer.run(line) }, make('b', {}, line), make('span', {}, about)),
  );
  byId('starters').replaceChildren(...buttons);
}

async function openChannel(id: string): Promise<void> {
  const { channels, players, viewerId } = state.overview;
  const channel = channels.find((each) => each.id === id) ?? channels[0];
  state.channelId = channel.id;
  byId('welcome').hidden = channel.thread;
  byId<HTMLInputElement>('line').placeholder = `Type / as ${players.find((player) => player.id === viewerId)?.name}`;
  await drawChannel(state);
  drawBars();
}

async function receive(message: ShownMessage): Promise<void> {
  const isNew = !state.messages.has(message.id);
  state.messages.set(message.id, message);
  if (message.channelId === state.channelId) await drawMessage(state, message);
  if (!isNew) return;
  for (const id of [message.channelId, ...message.pinged]) state.unread.add(id);
  drawBars();
}

async function apply(update: Update): Promise<void> {
  switch (update.kind) {
    case 'start':
      state.overview = update.overview;
      state.messages.clear();
      for (const message of update.messages) state.messages.set(message.id, message);
      notify();
      drawWelcome();
      return openChannel(state.channelId);
    case 'overview':
      state.overview = update.overview;
      return drawBars();
    case 'message':
      return receive(update.message);
    case 'delete':
      state.messages.delete(update.id);
      return elementOf(update.id)?.remove();
  }
}

function watchAs(playerId: string): void {
  // A command typed straight after the switch is already the new player's.
  state.overview.viewerId = playerId;
  updates?.close();
  updates = new EventSource(`/updates?player=${playerId}`);
  updates.onmessage = ({ data }) => enqueue(() => apply(JSON.parse(data)));
  updates.onerror = () => notify('The demo is not running any more.');
}

/** Follows a link to `#channel/message`. */
function jump(event: MouseEvent): void {
  const link = (event.target as Element).closest('a[href^="#"]');
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const [channelId, messageId] = link.hash.slice(1).split('/');
  enqueue(async () => {
    if (channelId !== state.channelId) await openChannel(channelId);
    if (messageId && !elementOf(messageId)) notify('That message is gone.');
    elementOf(messageId)?.focus();
  });
}

byId('log').addEventListener('click', jump);
setInterval(refreshRelativeTimes, 1000);
watchAs('');
