import { PermissionFlagsBits } from 'discord.js';
import { byName, type Command, type Handlers } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { hubView } from '../discord/views/panels.js';
import { refuse } from '../play/problem.js';
import { setHidden } from '../play/ratings/hiding.js';
import { command, option, serverOnly } from './definitions.js';
import { showSettingsPage } from './settings/page.js';
import { PAGES } from './settings/pages.js';
import { panel, panelOf } from './settings/panel.js';
import { actOnUsers } from './userOptions.js';

/** Checked at every press: admins can lift Discord's own gate, and a panel outlives a permission. */
function requireManager({ interaction, actor }: Context): void {
  if (!actor.isInstalled) refuse('needsServer');
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) refuse('notManager');
}

const hub: Handlers = {
  components: {
    settings(context, [name]) {
      const page = PAGES.find((candidate) => candidate.name === name);
      return page ? showSettingsPage(context, page) : context.showPage((t) => hubView(PAGES, t));
    },
  },
};

const ALL: readonly Handlers[] = [panel, hub, ...PAGES];

export const settings: Command = {
  data: {
    ...serverOnly(command('settings', option('User', 'hide'), option('User', 'unhide'))),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },

  guard: requireManager,

  run(context) {
    const { play, actor } = context;
    const view = actOnUsers(
      context,
      { hide: (id) => setHidden(play, actor, id, true), unhide: (id) => setHidden(play, actor, id, false) },
      (outcome, name, t) => t(`settings.hiding.${outcome}`, { name }),
      panelOf(context),
    );
    return context.showPage(view);
  },

  components: Object.fromEntries(byName(ALL.map(({ components }) => components))),
  forms: Object.fromEntries(byName(ALL.map(({ forms }) => forms))),
};
