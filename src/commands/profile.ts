import { displayName } from '../discord/actor.js';
import type { Command } from '../discord/command.js';
import { userName } from '../discord/views/names.js';
import { profileView } from '../discord/views/profile.js';
import { trophiesView } from '../discord/views/trophies.js';
import { profileOf } from '../play/accounts/profile.js';
import { refuse } from '../play/problem.js';
import { settingsOf } from '../play/servers/settings.js';
import { command, option } from './definitions.js';
import { parseInteger } from './inputs.js';

export const profile: Command = {
  data: command('profile', option('User', 'player')),
  run(context) {
    const { interaction, play, actor } = context;
    const player = interaction.options.getUser('player');
    const found = profileOf(play, actor, player?.id ?? actor.userId);
    if (found) return context.reply((t) => profileView(found, settingsOf(play, actor).theme, t));
    const name = player ? displayName(player, interaction.options.getMember('player')) : actor.name;
    return context.replyPrivately((t) => ({ content: t('profile.none', { name: userName(name) }) }));
  },

  components: {
    trophies(context, [userId, page]) {
      const { member, trophies } = profileOf(context.play, context.actor, userId) ?? refuse('unknownButton');
      return context.showPage((t) => trophiesView(member, trophies, parseInteger(page), t));
    },
  },
};
