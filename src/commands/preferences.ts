import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { PermissionFlagsBits } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context, View } from '../discord/context.js';
import type { File } from '../discord/message.js';
import { confirmView } from '../discord/views/menu.js';
import { preferencesView } from '../discord/views/panels.js';
import { PREFERENCES } from '../model/players.js';
import type { DataPart } from '../play/accounts/download.js';
import { dataOf } from '../play/accounts/download.js';
import { erase } from '../play/accounts/erase.js';
import { preferencesOf, setLanguage, setPreference } from '../play/accounts/preferences.js';
import { block, blockCount, unblock } from '../play/conduct/blocks.js';
import { refuse } from '../play/problem.js';
import { grantsTo } from '../play/seasons/championRole.js';
import { command, option } from './definitions.js';
import { oneOf, parseInteger, pickedLanguage } from './inputs.js';
import { actOnUsers } from './userOptions.js';

function panelOf({ play, actor: { userId } }: Context): View {
  return (t) => preferencesView(preferencesOf(play, userId), blockCount(play, userId), t);
}

async function fileOf({ json, isLast }: DataPart, number: number): Promise<File> {
  if (isLast && number === 1)
    return { name: 'merels-data.json', type: 'application/json', data: () => Buffer.from(json) };
  const packed = await promisify(gzip)(json);
  return { name: `merels-data-${number}.json.gz`, type: 'application/gzip', data: () => packed };
}

async function sendData(context: Context): Promise<void> {
  const parts = dataOf(context.play, context.actor.userId);
  for (let number = 1, isDone = false; !isDone; number++) {
    const next = parts.next().then(async ({ value }) => ({ isLast: value.isLast, file: await fileOf(value, number) }));
    const { isLast, file } = await (number === 1
      ? context.withProgress(next, (t) => t('preferences.preparing'))
      : next);
    await context.replyPrivately((t) => ({
      content: isLast ? t('preferences.download') : t('preferences.downloadPart', { number }),
      file,
    }));
    isDone = isLast;
  }
}

export const preferences: Command = {
  data: command('preferences', option('User', 'block'), option('User', 'unblock')),

  run(context) {
    const { play, actor } = context;
    const view = actOnUsers(
      context,
      { block: (id) => block(play, actor, id), unblock: (id) => unblock(play, actor, id) },
      (outcome, name, t) => t(`blocks.outcomes.${outcome}`, { name }),
      panelOf(context),
    );
    return context.showPage(view);
  },

  components: {
    prefer(context, [preference, value]) {
      setPreference(context.play, context.actor, oneOf(PREFERENCES, preference), parseInteger(value) === 1);
      return context.showPage(panelOf(context));
    },

    language(context) {
      setLanguage(context.play, context.actor, pickedLanguage(context.interaction));
      return context.showPage(panelOf(context));
    },

    download(context) {
      if (!context.interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)) refuse('cannotAttach');
      return context.play.heavyWork.run(context.actor.userId, () => sendData(context));
    },

    erase(context, [confirmedBy]) {
      const { play, actor } = context;
      if (confirmedBy !== actor.userId) {
        return context.showPage((t) =>
          confirmView(t('preferences.confirmErase'), t('buttons.erase'), ['erase', actor.userId], t),
        );
      }
      const grants = grantsTo(play, actor.userId);
      erase(play, actor);
      context.services.championRoles.takeFromErased(grants);
      return context.showPage((t) => ({ content: t('preferences.erased') }));
    },
  },
};
