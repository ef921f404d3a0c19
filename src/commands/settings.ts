import { type MessageComponentInteraction, PermissionFlagsBits } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { confirmView } from '../discord/views/menu.js';
import { settingsView } from '../discord/views/panels.js';
import { VARIANTS } from '../engine/variant.js';
import { TIME_CONTROLS } from '../play/clock.js';
import { refuse } from '../play/problem.js';
import {
  changeSettings,
  hiddenNames,
  resetLeaderboard,
  type Settings,
  setHidden,
  settingsOf,
} from '../play/servers.js';
import { THEMES } from '../render/themes.js';
import { command, option, serverOnly } from './definitions.js';
import { oneOf } from './inputs.js';

/** Checked at every press: admins can lift Discord's own gate, and a panel outlives a permission. */
function requireManager({ interaction, actor }: Context): void {
  if (!actor.atHome) refuse('needsServer');
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) refuse('notManager');
}

function showSettings(context: Context): Promise<void> {
  const { club, actor } = context;
  return context.page((t) => settingsView(settingsOf(club, actor), hiddenNames(club, actor), t));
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
      if (player) setHidden(context.club, context.actor, player.id, name === 'hide');
    }
    return showSettings(context);
  },

  controls: {
    set(context, values) {
      requireManager(context);
      changeSettings(context.club, context.actor, changeIn(context.interaction, values));
      return showSettings(context);
    },

    reset(context, [confirmed]) {
      requireManager(context);
      if (confirmed !== 'yes')
        return context.page((t) => confirmView(t('settings.confirmReset'), t('buttons.reset'), ['reset', 'yes'], t));
      resetLeaderboard(context.club, context.actor);
      return context.page((t) => ({ content: t('settings.reset') }));
    },
  },
};
