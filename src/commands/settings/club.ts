import { typedIn } from '../../discord/form.js';
import { clubView, timeZoneForm } from '../../discord/views/club.js';
import { userName } from '../../discord/views/names.js';
import { parseTimeZone } from '../../model/timeZone.js';
import { setArbiterRole } from '../../play/arbiters/rights.js';
import { changeSettings, settingsOf } from '../../play/servers/settings.js';
import { pickedIn } from '../inputs.js';
import { type SettingsPage, showSettingsPage } from './page.js';

export const clubPage: SettingsPage = {
  name: 'club',
  title: (t) => t('club.title'),
  view:
    ({ play, actor }) =>
    (t) =>
      clubView(settingsOf(play, actor), play.time.wall(), t),
  components: {
    arbiterRole(context) {
      const { play, actor, interaction } = context;
      const roleId = pickedIn(interaction) ?? null;
      // The page is drawn again also after a refusal, or its menu would go on showing the role.
      const obstacle = setArbiterRole(play, actor, roleId);
      return showSettingsPage(context, clubPage, obstacle && ((t) => `⚠️ ${t(`club.roleRefused.${obstacle}`)}`));
    },
    everyoneOrganises(context, [state]) {
      changeSettings(context.play, context.actor, { everyoneOrganises: state === 'on' });
      return showSettingsPage(context, clubPage);
    },
    timeZone: (context) =>
      context.openForm(timeZoneForm(['timeZone'], settingsOf(context.play, context.actor).timeZone, context.t)),
  },
  forms: {
    timeZone(context) {
      const typed = typedIn(context.interaction);
      const timeZone = parseTimeZone(typed);
      if (!timeZone)
        return showSettingsPage(context, clubPage, (t) => `⚠️ ${t('club.badZone', { text: userName(typed) })}`);
      changeSettings(context.play, context.actor, { timeZone });
      return showSettingsPage(context, clubPage);
    },
  },
};
