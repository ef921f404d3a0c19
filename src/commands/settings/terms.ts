import { typedIn } from '../../discord/form.js';
import { clockForm, termsPageView } from '../../discord/views/termsPage.js';
import { changeSettings, settingsOf } from '../../play/servers/settings.js';
import { requireClock } from '../clock.js';
import { parseQuietChoice, pickedIn } from '../inputs.js';
import { type SettingsPage, showSettingsPage } from './page.js';

export const termsPage: SettingsPage = {
  name: 'terms',
  title: (t) => t('termsPage.title'),
  view: (context) => (t) => termsPageView(settingsOf(context.play, context.actor), t),
  components: {
    quietMoves(context) {
      const { play, actor, interaction } = context;
      changeSettings(play, actor, { quietMoves: parseQuietChoice(pickedIn(interaction)) });
      return showSettingsPage(context, termsPage);
    },
    typeClock: (context) => context.openForm(clockForm(settingsOf(context.play, context.actor).control, context.t)),
  },
  forms: {
    serverClock(context) {
      const control = requireClock(typedIn(context.interaction));
      changeSettings(context.play, context.actor, { control });
      return showSettingsPage(context, termsPage);
    },
  },
};
