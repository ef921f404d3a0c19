import { PermissionFlagsBits } from 'discord.js';
import type { Context } from '../../discord/context.js';
import { lobbySettingsView, playPanelView } from '../../discord/views/playPanel.js';
import type { Translator } from '../../locales/translator.js';
import { commit } from '../../play/context.js';
import { keepPlayPanel, refreshPlayPanels } from '../../play/lobby/playPanels.js';
import { PING_COOL_DOWNS } from '../../play/lobby/playRole.js';
import { changeSettings, requireAllowedChannel, settingsOf } from '../../play/servers/settings.js';
import { oneOf, pickedIn } from '../inputs.js';
import { whyNotOptIn } from '../playRole.js';
import { type SettingsPage, showSettingsPage } from './page.js';

function warningsFor(context: Context, t: Translator): string[] {
  const { play, actor, interaction } = context;
  const { playRoleId } = settingsOf(play, actor);
  if (playRoleId === null) return [];
  const isSilent =
    interaction.guild?.roles.cache.get(playRoleId)?.mentionable === false &&
    !interaction.appPermissions.has(PermissionFlagsBits.MentionEveryone);
  const obstacle = whyNotOptIn(context, playRoleId);
  return [
    ...(isSilent ? [t('playPanel.notMentionable')] : []),
    ...(obstacle ? [t('playPanel.noOptIn', { why: t(`roles.${obstacle}`) })] : []),
  ];
}

export const lobbyPage: SettingsPage = {
  name: 'lobby',
  title: (t) => t('settingsPages.lobby'),
  view: (context) => (t) => lobbySettingsView(settingsOf(context.play, context.actor), warningsFor(context, t), t),

  components: {
    setPlayRole(context) {
      const { play, actor, interaction } = context;
      const playRoleId = pickedIn(interaction) ?? null;
      // @everyone has the server's id.
      if (playRoleId === actor.scopeId) return showSettingsPage(context, lobbyPage, (t) => t('roles.everyone'));
      commit(play, () => {
        changeSettings(play, actor, { playRoleId });
        refreshPlayPanels(play, actor.scopeId);
      });
      return showSettingsPage(context, lobbyPage);
    },

    setPlayPings(context) {
      const { play, actor, interaction } = context;
      changeSettings(play, actor, {
        playPingMinutes: Number(oneOf(PING_COOL_DOWNS.map(String), pickedIn(interaction))),
      });
      return showSettingsPage(context, lobbyPage);
    },

    async postPlayPanel(context) {
      const { play, actor } = context;
      requireAllowedChannel(play, actor);
      const sent = await context.replyPublicly((t) => playPanelView(settingsOf(play, actor), t));
      keepPlayPanel(play, actor, sent.messageId);
    },
  },
};
