import { serverLanguageView } from '../../discord/views/panels.js';
import { commit } from '../../play/context.js';
import { refreshPlayPanels } from '../../play/lobby/playPanels.js';
import { changeSettings, settingsOf } from '../../play/servers/settings.js';
import { pickedLanguage } from '../inputs.js';
import { type SettingsPage, showSettingsPage } from './page.js';

export const languagePage: SettingsPage = {
  name: 'language',
  title: (t) => t('settingsPages.language'),
  view: (context) => (t) => serverLanguageView(settingsOf(context.play, context.actor), t),
  components: {
    serverLanguage(context) {
      const { play, actor, interaction } = context;
      // The panel once had a button of this name, which only opened the page.
      if (interaction.isStringSelectMenu()) {
        commit(play, () => {
          changeSettings(play, actor, { language: pickedLanguage(interaction) });
          refreshPlayPanels(play, actor.scopeId);
        });
      }
      return showSettingsPage(context, languagePage);
    },
  },
};
