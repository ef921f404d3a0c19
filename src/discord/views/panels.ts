import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import { VARIANTS } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import { LANGUAGES } from '../../locales/translator.js';
import { TIME_CONTROLS } from '../../model/clock.js';
import type { Player } from '../../model/players.js';
import { PREFERENCES } from '../../model/players.js';
import type { Settings } from '../../model/server.js';
import type { HiddenPage } from '../../play/ratings/hiding.js';
import { THEMES } from '../../render/themes.js';
import { aside, heading, lines } from '../markdown.js';
import type { Action } from '../message.js';
import { button, buttonRows, type Message, makeCustomId, type Row, row } from '../message.js';
import { hiddenLines } from './hidden.js';
import { languageName } from './language.js';
import { timeControlName } from './names.js';

export function switchName(isOn: boolean, t: Translator): string {
  return isOn ? t('switch.on') : t('switch.off');
}

export function preferencesView(player: Player, blocks: number, t: Translator): Message {
  const switches = PREFERENCES.map((key) =>
    button(
      `${t(`preferences.labels.${key}`)}: ${switchName(player[key], t)}`,
      ['prefer', key, Number(!player[key])],
      player[key] ? 'yes' : 'plain',
    ),
  );
  return {
    content: lines(
      heading(t('preferences.title')),
      t('preferences.intro'),
      blocks > 0 && t('blocks.count', { blocks }),
      aside(t('blocks.howTo')),
      aside(t('preferences.stored')),
    ),
    rows: [
      ...buttonRows(...switches),
      languageMenu(['language'], player.language, t('language.ofApp'), t),
      ...buttonRows(button(t('buttons.download'), ['download']), button(t('buttons.erase'), ['erase'], 'danger')),
    ],
  };
}

export function menu<Value extends string>(
  action: Action,
  values: readonly Value[],
  chosen: string,
  label: (value: Value) => string,
): Row {
  const options = values.map((value) => ({ value, label: label(value), default: value === chosen }));
  return row({ type: ComponentType.StringSelect, custom_id: makeCustomId(action), options });
}

export const AUTOMATIC = 'auto';

function languageMenu(action: Action, chosen: string | null, automatic: string, t: Translator): Row {
  return menu(action, [AUTOMATIC, ...LANGUAGES], chosen ?? AUTOMATIC, (locale) =>
    t('language.label', { name: locale === AUTOMATIC ? automatic : languageName(locale) }),
  );
}

export function serverLanguageView({ language }: Settings, t: Translator): Message {
  return {
    content: t('language.ofServer'),
    rows: [languageMenu(['serverLanguage'], language, t('language.automatic'), t)],
  };
}

/** The way to the further pages, for which the panel has no row left. */
export function hubView(pages: readonly { name: string; title(t: Translator): string }[], t: Translator): Message {
  return {
    content: heading(t('settingsPages.more')),
    rows: [
      ...buttonRows(...pages.map((page) => button(page.title(t), ['settings', page.name], 'main'))),
      ...buttonRows(button(t('settingsPages.back'), ['hidden', 0])),
    ],
  };
}

export function furtherPageView(title: string, page: Message, report: string | undefined, t: Translator): Message {
  return {
    ...page,
    content: lines(report, heading(title), page.content),
    rows: [...(page.rows ?? []), ...buttonRows(button(t('settingsPages.back'), ['settings']))],
  };
}

export function settingsView(settings: Settings, hidden: HiddenPage, t: Translator): Message {
  const { flying, threads } = settings;
  const nextFlying = flying === null ? 'on' : flying ? 'off' : 'variant';
  return {
    content: lines(
      heading(t('settings.title')),
      t('settings.intro'),
      hiddenLines(hidden, t),
      aside(t('settings.howToHide')),
    ),
    rows: [
      menu(['set', 'variant'], VARIANTS, settings.variant, (variant) =>
        t('settings.variant', { name: t(`variants.${variant}`) }),
      ),
      menu(['set', 'control'], [...new Set([...TIME_CONTROLS, settings.control])], settings.control, (control) =>
        t('settings.clock', { name: timeControlName(control, t) }),
      ),
      menu(['set', 'theme'], THEMES, settings.theme, (theme) => t('settings.theme', { name: t(`themes.${theme}`) })),
      row({
        type: ComponentType.ChannelSelect,
        custom_id: makeCustomId(['set', 'channels']),
        placeholder: t('settings.channels'),
        channel_types: [
          ChannelType.GuildText,
          ChannelType.GuildAnnouncement,
          ChannelType.GuildForum,
          ChannelType.GuildVoice,
        ],
        default_values: settings.channels.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
        min_values: 0,
        max_values: 25,
      }),
      ...buttonRows(
        button(t('settings.flying', { state: flying === null ? t('settings.byVariant') : switchName(flying, t) }), [
          'set',
          'flying',
          nextFlying,
        ]),
        button(
          t('settings.threads', { state: switchName(threads, t) }),
          ['set', 'threads', threads ? 'off' : 'on'],
          threads ? 'yes' : 'plain',
        ),
        button(t('settingsPages.more'), ['settings'], 'main'),
        hidden.pages > 1 && button(t('buttons.moreHidden'), ['hidden', 1]),
        button(t('buttons.reset'), ['reset'], 'danger'),
      ),
    ],
  };
}
