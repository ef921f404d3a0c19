import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import type { Settings } from '../../model/server.js';
import { toLocal } from '../../model/timeZone.js';
import { textForm } from '../form.js';
import { bold, code, lines } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { switchName } from './panels.js';
import { roleMenu } from './roleMenu.js';

export function clubView(settings: Settings, now: number, t: Translator): Message {
  const { arbiterRoleId, everyoneOrganises, timeZone } = settings;
  return {
    content: lines(
      t('club.arbiters'),
      timeZone === null
        ? t('club.noZone')
        : t('club.zone', { zone: code(timeZone), time: bold(clockFace(now, timeZone)) }),
    ),
    rows: [
      roleMenu(['arbiterRole'], arbiterRoleId, t('club.noRole')),
      ...buttonRows(
        button(
          t('club.everyoneOrganises', { state: switchName(everyoneOrganises, t) }),
          ['everyoneOrganises', everyoneOrganises ? 'off' : 'on'],
          everyoneOrganises ? 'yes' : 'plain',
        ),
        button(t('club.setZone'), ['timeZone']),
      ),
    ],
  };
}

/** Not a Discord timestamp, which would show the reader's own time whatever the zone. */
function clockFace(time: number, timeZone: string): string {
  return new Date(toLocal(time, timeZone)).toISOString().slice(11, 16);
}

export function timeZoneForm(
  action: Action,
  current: string | null,
  t: Translator,
): APIModalInteractionResponseCallbackData {
  return textForm(action, {
    title: t('club.form.title'),
    label: t('club.form.label'),
    description: t('club.form.description'),
    value: current ?? undefined,
  });
}
