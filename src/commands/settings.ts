import { type MessageComponentInteraction, PermissionFlagsBits } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { confirmView } from '../discord/views/menu.js';
import { settingsView } from '../discord/views/panels.js';
import { VARIANTS } from '../engine/variant.js';
import { TIME_CONTROLS } from '../model/clock.js';
import type { Settings } from '../model/server.js';
import { refuse } from '../play/problem.js';
import { hiddenNames, resetLeaderboard, setHidden } from '../play/ratings/leaderboard.js';
import { changeSettings, settingsOf } from '../play/servers/settings.js';
import { THEMES } from '../render/themes.js';
import { command, option, serverOnly } from './definitions.js';
import { oneOf } from './inputs.js';

/** Checked at every press: admins can lift Discord's own gate, and a panel outlives a permission. */
function requireManager({ interaction, actor }: Context): void {
  if (!actor.isInstalled) refuse('needsServer');
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) refuse('notManager');
}

function showSettings(context: Context): Promise<void> {
  const { play, actor } = context;
  return context.showPage((t) => settingsView(settingsOf(play, actor), hiddenNames(play, actor), t));
}

function changeIn(interaction: MessageComponentInteraction, [key, state]: readonly string[]): Partial<Settings> {
  const picked = interaction.isAnySelectMenu() ? interaction.values : [];
  switch (key) {
    case 'variant':
      return { variant: oneOf(VARIANTS, picked[0]) };
    case 'control':
      return { control: oneOf(TIME_CONTROLS, picked[0]) };
    case 'theme':
      return { theme: oneOf(THEMES, picked[0]) };
    case 'channels':
      return { channels: picked };
    case 'flying':
      return { flying: state === 'variant' ? null : state === 'on' };
    case 'threads':
      return { threads: state === 'on' };
    default:
      return refuse('unknownButton');
  }
}

export const settings: Command = {
  data: {
    ...serverOnly(command('settings', option('User', 'hide'), option('User', 'unhide'))),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },

  run(context) {
    requireManager(context);
    for (const name of ['hide', 'unhide']) {
      const player = context.interaction.options.getUser(name);
      if (player) setHidden(context.play, context.actor, player.id, name === 'hide');
    }
    return showSettings(context);
  },

  components: {
    set(context, values) {
      requireManager(context);
      changeSettings(context.play, context.actor, changeIn(context.interaction, values));
      return showSettings(context);
    },

    reset(context, [confirmed]) {
      requireManager(context);
      if (confirmed !== 'yes')
        return context.showPage((t) =>
          confirmView(t('settings.confirmReset'), t('buttons.reset'), ['reset', 'yes'], t),
        );
      resetLeaderboard(context.play, context.actor);
      return context.showPage((t) => ({ content: t('settings.reset') }));
    },
  },
};
