// The controls at the top of the page.
import type { Named, Overview } from '../protocol.js';
import { byId, make } from './dom.js';

export function drawTabs(
  bar: HTMLElement,
  tabs: (Named & { title?: string })[],
  currentId: string,
  unread: Set<string>,
  choose: (id: string) => void,
): void {
  const hadFocus = bar.contains(document.activeElement);
  unread.delete(currentId);
  const buttons = tabs.map(({ id, name, title = '' }) => {
    const className = unread.has(id) ? 'unread' : '';
    return make('button', { className, title, ariaPressed: String(id === currentId), onclick: () => choose(id) }, name);
  });
  bar.replaceChildren(...buttons);
  const current = buttons[tabs.findIndex(({ id }) => id === currentId)];
  current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (hadFocus) current?.focus();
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
