import type { Translator } from '../../locales/translator.js';
import type { HiddenPage } from '../../play/ratings/hiding.js';
import { aside, lines } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { userName } from './names.js';

export function hiddenLines({ names, page, pages, erased }: HiddenPage, t: Translator): string {
  return lines(
    names.length > 0 && t('settings.hidden', { names: names.map(userName).join(', ') }),
    pages > 1 && aside(t('page', { page: page + 1, pages })),
    erased > 0 && t('settings.hiddenErased', { players: erased }),
  );
}

export function hiddenView(hidden: HiddenPage, t: Translator): Message {
  const { page, pages } = hidden;
  return {
    content: hiddenLines(hidden, t),
    rows: buttonRows(
      button(t('buttons.previous'), ['hidden', page - 1]),
      page < pages - 1 && button(t('buttons.next'), ['hidden', page + 1]),
    ),
  };
}
