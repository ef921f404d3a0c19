import { type MessageComponentInteraction, PermissionFlagsBits } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context, View } from '../discord/context.js';
import { hiddenView } from '../discord/views/hidden.js';
import { confirmView } from '../discord/views/menu.js';
import { serverLanguageView, settingsView } from '../discord/views/panels.js';
import { VARIANTS } from '../engine/variant.js';
import { TIME_CONTROLS } from '../model/clock.js';
import type { Settings } from '../model/server.js';
import { refuse } from '../play/problem.js';
import { hiddenPage, setHidden } from '../play/ratings/hiding.js';
import { resetLeaderboard } from '../play/ratings/leaderboard.js';
import { changeSettings, settingsOf } from '../play/servers/settings.js';
import { THEMES } from '../render/themes.js';
import { command, option, serverOnly } from './definitions.js';
import { oneOf, parseInteger, pickedLanguage } from './inputs.js';
import { actOnUsers } from './userOptions.js';

/** Checked at every press: admins can lift Discord's own gate, and a panel outlives a permission. */
function requireManager({ interaction, actor }: Context): void {
  if (!actor.isInstalled) refuse('needsServer');
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) refuse('notManager');
}

function panelOf({ play, actor }: Context): View {
  return (t) => settingsView(settingsOf(play, actor), hiddenPage(play, actor), t);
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
    case 'language':
      return { language: pickedLanguage(interaction) };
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
    const { play, actor } = context;
    const view = actOnUsers(
      context,
      { hide: (id) => setHidden(play, actor, id, true), unhide: (id) => setHidden(play, actor, id, false) },
      (outcome, name, t) => t(`settings.hiding.${outcome}`, { name }),
      panelOf(context),
    );
    return context.showPage(view);
  },

  components: {
    set(context, values) {
      requireManager(context);
      changeSettings(context.play, context.actor, changeIn(context.interaction, values));
      return context.showPage(panelOf(context));
    },

    serverLanguage(context) {
      requireManager(context);
      return context.showPage((t) => serverLanguageView(settingsOf(context.play, context.actor), t));
    },

    hidden(context, [page]) {
      requireManager(context);
      const hidden = hiddenPage(context.play, context.actor, parseInteger(page));
      // The panel is the first page.
      return context.showPage(hidden.page === 0 ? panelOf(context) : (t) => hiddenView(hidden, t));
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
