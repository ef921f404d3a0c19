import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { userName } from '../discord/views/names.js';
import { profileView } from '../discord/views/profile.js';
import { trophiesView } from '../discord/views/trophies.js';
import { profileOf } from '../play/accounts/profile.js';
import { refuse } from '../play/problem.js';
import { settingsOf } from '../play/servers/settings.js';
import { command, memberMenu, option } from './definitions.js';
import { parseInteger } from './inputs.js';
import { type NamedUser, userFromMenu, userFromOption } from './userOptions.js';

function showProfile(context: Context, player: NamedUser | null): Promise<void> {
  const { play, actor } = context;
  const found = profileOf(play, actor, player?.id ?? actor.userId);
  if (found) return context.reply((t) => profileView(found, settingsOf(play, actor).theme, t));
  return context.replyPrivately((t) => ({
    content: t('profile.none', { name: userName(player?.name ?? actor.name) }),
  }));
}

export const profile: Command = {
  data: command('profile', option('User', 'player')),
  run: (context) => showProfile(context, userFromOption(context, 'player')),
  memberMenu: { data: memberMenu('profile'), run: (context) => showProfile(context, userFromMenu(context)) },

  components: {
    trophies(context, [userId, page]) {
      const { member, trophies } = profileOf(context.play, context.actor, userId) ?? refuse('unknownButton');
      return context.showPage((t) => trophiesView(member, trophies, parseInteger(page), t));
    },
  },
};
