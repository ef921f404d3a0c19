import type { Command } from '../discord/command.js';
import { button, buttonRows } from '../discord/message.js';
import { settingsOf } from '../play/servers/settings.js';
import { command } from './definitions.js';

export const help: Command = {
  data: command('help'),
  run(context) {
    const { variant } = settingsOf(context.play, context.actor);
    return context.replyPrivately((t) => ({
      content: t('help'),
      rows: buttonRows(
        button(t('buttons.rules'), ['rules', variant, 0]),
        button(t('buttons.play'), ['computer', variant], 'yes'),
      ),
    }));
  },
};
