import type { Command } from '../discord/command.js';
import { aside, bold, code, lines } from '../discord/markdown.js';
import { button, buttonRows } from '../discord/message.js';
import type { NameIn } from '../locales/keys.js';
import type { Translator } from '../locales/translator.js';
import { settingsOf } from '../play/servers/settings.js';
import { command } from './definitions.js';

const GROUPS: readonly [NameIn<'help.groups'>, ...NameIn<'commands'>[]][] = [
  ['play', 'play', 'challenge', 'computer', 'tournament', 'puzzle', 'rules'],
  ['inGame', 'move', 'board', 'draw', 'undo', 'resign'],
  ['afterwards', 'replay', 'review', 'analyze', 'export', 'import'],
  ['results', 'games', 'watch', 'profile', 'leaderboard'],
  ['setUp', 'preferences', 'settings', 'arbiter'],
];

/** The commands are small print, so that a phone shows them all at once. */
function helpText(t: Translator): string {
  const entry = (name: NameIn<'commands'>): string => aside(`${code(`/${name}`)} ${t(`commands.${name}`)}`);
  const groups = GROUPS.map(([group, ...names]) => lines(bold(t(`help.groups.${group}`)), ...names.map(entry)));
  return lines(t('help.intro'), ...groups);
}

export const help: Command = {
  data: command('help'),
  run(context) {
    const { variant } = settingsOf(context.play, context.actor);
    return context.replyPrivately((t) => ({
      content: helpText(t),
      rows: buttonRows(
        button(t('buttons.rules'), ['rules', variant, 0]),
        button(t('buttons.play'), ['computer', variant], 'yes'),
      ),
    }));
  },
};
