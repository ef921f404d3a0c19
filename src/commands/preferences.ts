import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import type { File } from '../discord/message.js';
import { confirmView } from '../discord/views/menu.js';
import { preferencesView } from '../discord/views/panels.js';
import { dataOf, erase, PREFERENCES, playerOf, setPreference } from '../play/privacy.js';
import { command } from './definitions.js';
import { oneOf, whole } from './inputs.js';

/** Discord takes 10 MiB. */
const LARGEST_PLAIN_FILE = 8 * 1024 * 1024;

function showPreferences(context: Context): Promise<void> {
  return context.page((t) => preferencesView(playerOf(context.club, context.actor.userId), t));
}

async function dataFile({ club, actor }: Context): Promise<File> {
  const json = Buffer.from(JSON.stringify(await dataOf(club, actor), null, 2));
  if (json.length <= LARGEST_PLAIN_FILE)
    return { name: 'merels-data.json', type: 'application/json', data: () => json };
  const packed = await promisify(gzip)(json);
  return { name: 'merels-data.json.gz', type: 'application/gzip', data: () => packed };
}

export const preferences: Command = {
  data: command('preferences'),
  run: showPreferences,

  controls: {
    prefer(context, [preference, value]) {
      setPreference(context.club, context.actor, oneOf(PREFERENCES, preference), whole(value) === 1);
      return showPreferences(context);
    },

    async download(context) {
      context.club.heavyWork.spend(context.actor.userId, context.actor.now);
      const file = await context.patiently(dataFile(context), (t) => t('preferences.preparing'));
      await context.whisper((t) => ({ content: t('preferences.download'), file }));
    },

    erase(context, [confirmedBy]) {
      const { club, actor } = context;
      if (confirmedBy !== actor.userId) {
        return context.page((t) =>
          confirmView(t('preferences.confirmErase'), t('buttons.erase'), ['erase', actor.userId], t),
        );
      }
      erase(club, actor);
      return context.page((t) => ({ content: t('preferences.erased') }));
    },
  },
};
