import { roleMention } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import type { TimeControl } from '../../model/clock.js';
import type { Settings } from '../../model/server.js';
import { PING_COOL_DOWNS } from '../../play/lobby/playRole.js';
import { aside, heading, lines } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { timeControlName } from './names.js';
import { menu } from './panels.js';
import { roleMenu } from './roleMenu.js';

/** Few, so that players meet. */
export const PANEL_CLOCKS: readonly TimeControl[] = ['5+5', '1d'];

export function playPanelView({ playRoleId }: Settings, t: Translator): Message {
  return {
    content: lines(
      heading(t('playPanel.title')),
      t('playPanel.intro'),
      playRoleId && aside(t('playPanel.role', { role: roleMention(playRoleId) })),
    ),
    rows: [
      ...buttonRows(button(t('playPanel.play'), ['play'], 'yes')),
      ...buttonRows(...PANEL_CLOCKS.map((control) => button(timeControlName(control, t), ['play', control], 'main'))),
      ...buttonRows(
        button(t('buttons.play'), ['computer']),
        button(t('playPanel.watch'), ['watch', 0]),
        playRoleId !== null && button(t('playPanel.pingMe'), ['playRole']),
      ),
    ],
  };
}

/** `warnings` say what keeps the role from working. */
export function lobbySettingsView(settings: Settings, warnings: readonly string[], t: Translator): Message {
  const { playRoleId, playPingMinutes } = settings;
  return {
    content: lines(t('playPanel.settings'), ...warnings.map((warning) => `⚠️ ${warning}`)),
    rows: [
      roleMenu(['setPlayRole'], playRoleId, t('playPanel.noRole')),
      menu(['setPlayPings'], PING_COOL_DOWNS.map(String), String(playPingMinutes), (value) => {
        const minutes = Number(value);
        return minutes < 60
          ? t('playPanel.everyMinutes', { minutes })
          : t('playPanel.everyHours', { hours: minutes / 60 });
      }),
      ...buttonRows(button(t('playPanel.post'), ['postPlayPanel'], 'main')),
    ],
  };
}
