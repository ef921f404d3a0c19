// The controls at the top of the page.
import type { Overview } from '../protocol.js';
import { byId, make } from './dom.js';
import { memberButton } from './members.js';
import { channelLabel, channelOf, type State } from './state.js';

/** Replaces a list of buttons, and keeps the keyboard's place in it. */
function refill(list: HTMLElement, buttons: HTMLElement[]): void {
  const focusAt = [...list.children].indexOf(document.activeElement as Element);
  list.replaceChildren(...buttons);
  buttons[focusAt]?.focus();
}

export function drawPlayers({ overview, unread }: State, choose: (id: string) => void): void {
  unread.delete(overview.viewerId);
  const buttons = overview.players.map(({ id, name, manager }) => {
    const looks = { className: unread.has(id) ? 'unread' : '', title: manager ? 'Has Manage Server' : '' };
    return make('button', { ...looks, ariaPressed: String(id === overview.viewerId), onclick: () => choose(id) }, name);
  });
  refill(byId('players'), buttons);
}

/** The open channel's name, the way back from a thread, and the list of channels and members that drops from it. */
export function drawPlaces({ overview, channelId, unread, calls }: State): void {
  for (const marks of [unread, calls]) marks.delete(channelId);
  const open = channelOf(overview, channelId);
  const parent = channelOf(overview, open?.parentId);
  const back = byId<HTMLAnchorElement>('back');
  Object.assign(back, { hidden: !parent, href: `#${parent?.id}`, ariaLabel: `Back to ${parent?.name}` });
  byId('place-name').textContent = open ? channelLabel(open) : '';
  byId('place').classList.toggle('unread', calls.size > 0);
  const links = overview.channels.map((channel) => {
    const { id, parentId, archived } = channel;
    const link = make('a', { href: `#${id}`, ariaCurrent: String(id === channelId) }, channelLabel(channel));
    const marks = { thread: Boolean(parentId), archived, news: unread.has(id), unread: calls.has(id) };
    for (const [name, isOn] of Object.entries(marks)) link.classList.toggle(name, isOn);
    return link;
  });
  refill(byId('channels'), links);
  refill(
    byId('members'),
    overview.members.map(({ id, name }) => memberButton(id, name)),
  );
}

/** What a phone's notification would say: the latest ping in a channel that is not open. */
export function drawCall({ overview, calls }: State): void {
  const channel = channelOf(overview, [...calls].at(-1));
  const link = byId<HTMLAnchorElement>('call-link');
  byId('call').hidden = !channel;
  if (channel)
    Object.assign(link, { href: `#${channel.id}`, textContent: `You were pinged in ${channelLabel(channel)} ›` });
}

/** Each language is named in itself, so that its readers can find it. */
export function drawLanguages({ locale, locales }: Overview, choose: (locale: string) => void): void {
  const select = byId<HTMLSelectElement>('language');
  const options = locales.map((value) => {
    const name = new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value;
    return make('option', { value, lang: value }, name[0].toLocaleUpperCase(value) + name.slice(1));
  });
  select.replaceChildren(...options);
  select.value = locale;
  select.onchange = () => choose(select.value);
  byId('language-code').textContent = new Intl.Locale(locale).language;
}
