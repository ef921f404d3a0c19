import { type APIModalInteractionResponseCallbackData, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import type { Settings } from '../../model/server.js';
import { toLocal } from '../../model/timeZone.js';
import { lineForm } from '../form.js';
import { bold, code, lines } from '../markdown.js';
import { type Action, button, buttonRows, type Message, makeCustomId, row } from '../message.js';
import { switchName } from './panels.js';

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
      row({
        type: ComponentType.RoleSelect,
        custom_id: makeCustomId(['arbiterRole']),
        placeholder: t('club.noRole'),
        default_values: arbiterRoleId ? [{ id: arbiterRoleId, type: SelectMenuDefaultValueType.Role }] : [],
        min_values: 0,
        max_values: 1,
      }),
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
  return lineForm(action, {
    title: t('club.form.title'),
    label: t('club.form.label'),
    description: t('club.form.description'),
    value: current ?? undefined,
  });
}
