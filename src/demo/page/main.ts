import type { Action, ShownMessage, Update } from '../protocol.js';
import { drawCall, drawLanguages, drawPlaces, drawPlayers } from './bars.js';
import { Composer } from './composer.js';
import { byId, make, notify } from './dom.js';
import { drawChannel, drawMessage, elementOf, pointOut } from './log.js';
import { offerMemberMenus } from './members.js';
import { openModal } from './modal.js';
import { save, saved } from './saved.js';
import { channelOf, post, type State } from './state.js';
import { refreshRelativeTimes } from './time.js';

const state: State = {
  overview: {
    viewerId: '',
    locale: 'en-US',
    locales: [],
    bot: { id: '', name: '' },
    players: [],
    members: [],
    roles: [],
    channels: [],
    commands: [],
    userCommands: [],
    starters: [],
  },
  channelId: saved('channel'),
  messages: new Map(),
  unread: new Set(),
  calls: new Set(),
  perform,
  dismiss,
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

/** Sends an action, shows the bot's answer, and gives the problem if there is one. */
async function send(action: Action): Promise<string | undefined> {
  const { problem, messageId, modal } = await post(state.overview, action);
  if (modal) openModal(modal, (values) => send({ kind: 'submit', customId: modal.customId, values }));
  // Scrolling to the message that was just pressed would move its buttons from under the thumb.
  const pressedId = 'messageId' in action && action.messageId;
  enqueue(() => {
    awaitedId = messageId === pressedId ? undefined : messageId;
  });
  return problem;
}

async function perform(action: Action): Promise<boolean> {
  const problem = await send(action);
  notify(problem);
  return !problem;
}

function forget(messageId: string): void {
  state.messages.delete(messageId);
  elementOf(messageId)?.remove();
}

function dismiss(messageId: string): void {
  save(`dismissed-${messageId}`, 'yes');
  enqueue(() => forget(messageId));
}

function isKept({ id }: ShownMessage): boolean {
  return !saved(`dismissed-${id}`);
}

async function chooseLanguage(locale: string): Promise<void> {
  if (await perform({ kind: 'language', locale })) watchAs(state.overview.viewerId);
}

function drawBars(): void {
  drawPlayers(state, watchAs);
  drawPlaces(state);
  drawCall(state);
}

function drawWelcome(): void {
  const { bot, starters } = state.overview;
  document.title = `${bot.name} demo`;
  for (const element of document.querySelectorAll('.bot-name')) element.textContent = bot.name;
  const buttons = starters.map(({ line, about }) =>
    make(
      'button',
      { onclick: () => composer.run(line) },
      make('b', {}, line.replace(/ \S+:.*/, '')),
      make('span', {}, about),
    ),
  );
  byId('starters').replaceChildren(...buttons);
}

async function openChannel(id: string): Promise<void> {
  const { channels, players, viewerId } = state.overview;
  const channel = channelOf(state.overview, id) ?? channels[0];
  state.channelId = channel.id;
  save('channel', channel.id);
  byId('welcome').hidden = channel.parentId !== undefined;
  byId<HTMLInputElement>('line').placeholder = `Type / as ${players.find((player) => player.id === viewerId)?.name}`;
  await drawChannel(state);
  drawBars();
}

async function receive(message: ShownMessage): Promise<void> {
  if (!isKept(message)) return;
  const isNew = !state.messages.has(message.id);
  state.messages.set(message.id, message);
  if (message.channelId === state.channelId) await drawMessage(state, message);
  if (!isNew) return;
  for (const id of [message.channelId, ...message.notified]) state.unread.add(id);
  if (message.notified.includes(state.overview.viewerId)) {
    // The latest comes last.
    state.calls.delete(message.channelId);
    state.calls.add(message.channelId);
  }
  drawBars();
}

async function apply(update: Update): Promise<void> {
  switch (update.kind) {
    case 'start':
      state.overview = update.overview;
      state.messages.clear();
      state.calls.clear();
      for (const message of update.messages.filter(isKept)) state.messages.set(message.id, message);
      notify();
      drawWelcome();
      drawLanguages(state.overview, chooseLanguage);
      return openChannel(state.channelId);
    case 'overview':
      state.overview = update.overview;
      return channelOf(state.overview, state.channelId) ? drawBars() : openChannel(state.channelId);
    case 'message':
      return receive(update.message);
    case 'delete':
      return forget(update.id);
  }
}

function watchAs(playerId: string): void {
  // A command typed straight after the switch is already the new player's.
  state.overview.viewerId = playerId;
  save('player', playerId);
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
  byId('places').hidePopover();
  const [channelId, messageId] = link.hash.slice(1).split('/');
  enqueue(async () => {
    if (!channelOf(state.overview, channelId)) return notify('That channel is gone.');
    if (messageId && !state.messages.has(messageId)) return notify('That message is gone.');
    notify();
    if (channelId !== state.channelId) await openChannel(channelId);
    const element = elementOf(messageId);
    if (element) pointOut(element);
  });
}

document.addEventListener('click', jump);
offerMemberMenus(state);
byId('call-close').onclick = () => {
  state.calls.clear();
  drawBars();
};
byId('notice').onclick = () => notify();
setInterval(() => refreshRelativeTimes(state.overview.locale), 1000);
watchAs(saved('player'));
