import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import type { NewsSettings } from '../../play/seasons/news.js';
import { aside, lines } from '../markdown.js';
import { button, buttonRows, type Message, makeCustomId, row } from '../message.js';
import { switchName } from './panels.js';
import { roleMenu } from './roleMenu.js';

export const NEWS_SWITCHES = ['postsChampion', 'postsPuzzle'] as const;

/** `warnings` say what keeps the posts or the role from working. */
export function newsSettingsView(settings: NewsSettings, warnings: readonly string[], t: Translator): Message {
  const { newsChannelId, championRoleId } = settings;
  const switches = NEWS_SWITCHES.map((key) =>
    button(
      t(`news.settings.${key}`, { state: switchName(settings[key], t) }),
      ['newsSwitch', key, settings[key] ? 'off' : 'on'],
      settings[key] ? 'yes' : 'plain',
    ),
  );
  return {
    content: lines(
      t('news.settings.intro'),
      aside(t('news.settings.details')),
      ...warnings.map((warning) => `⚠️ ${warning}`),
    ),
    rows: [
      row({
        type: ComponentType.ChannelSelect,
        custom_id: makeCustomId(['newsChannel']),
        placeholder: t('news.settings.noChannel'),
        channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
        default_values: newsChannelId ? [{ id: newsChannelId, type: SelectMenuDefaultValueType.Channel }] : [],
        min_values: 0,
        max_values: 1,
      }),
      ...buttonRows(...switches),
      roleMenu(['championRole'], championRoleId, t('news.settings.noRole')),
      ...buttonRows(warnings.length > 0 && button(t('news.settings.retry'), ['newsRetry'], 'main')),
    ],
  };
}
