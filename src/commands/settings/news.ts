import { channelMention, PermissionFlagsBits } from 'discord.js';
import type { Context } from '../../discord/context.js';
import type { RoleObstacle } from '../../discord/roles.js';
import { NEWS_SWITCHES, newsSettingsView } from '../../discord/views/newsSettings.js';
import type { Translator } from '../../locales/translator.js';
import { changeNews, type NewsSettings } from '../../play/seasons/news.js';
import { settingsOf } from '../../play/servers/settings.js';
import { oneOf, pickedIn } from '../inputs.js';
import { type SettingsPage, showSettingsPage } from './page.js';

/** An admin can mend these afterwards, so they do not keep a role from being chosen. */
const MENDABLE: readonly RoleObstacle[] = ['noBot', 'noPermission', 'tooHigh'];

function channelWarning({ interaction }: Context, settings: NewsSettings, t: Translator): string | false {
  const { newsChannelId, postsChampion, postsPuzzle } = settings;
  const me = interaction.guild?.members.me;
  if (!me) return t('news.warnings.noBot');
  if (newsChannelId === null) return (postsChampion || postsPuzzle) && t('news.warnings.noChannel');
  const granted = me.guild.channels.cache.get(newsChannelId)?.permissionsFor(me);
  const channel = channelMention(newsChannelId);
  const missing = (['ViewChannel', 'SendMessages'] as const).filter((permission) => !granted?.has(permission));
  if (missing.length > 0) {
    const permissions = missing.map((permission) => t(`news.permissions.${permission}`)).join(', ');
    return t('news.warnings.cannotPost', { channel, permissions });
  }
  return postsPuzzle && !granted?.has(PermissionFlagsBits.AttachFiles) && t('news.warnings.noPicture', { channel });
}

function roleWarning({ services, actor }: Context, settings: NewsSettings, t: Translator): string | false {
  if (settings.championRoleId === null) return false;
  const obstacle = services.roles.obstacleTo(actor.scopeId, settings.championRoleId);
  return obstacle ? t(`roles.${obstacle}`) : !settings.postsChampion && t('news.warnings.roleUnused');
}

function change(context: Context, settings: Partial<NewsSettings>): Promise<void> {
  changeNews(context.play, context.actor, settings);
  context.services.championRoles.retryIn(context.actor.scopeId);
  return showSettingsPage(context, newsPage);
}

export const newsPage: SettingsPage = {
  name: 'news',
  title: (t) => t('settingsPages.news'),
  view: (context) => (t) => {
    const settings = settingsOf(context.play, context.actor);
    const warnings = [channelWarning, roleWarning].flatMap((warning) => warning(context, settings, t) || []);
    return newsSettingsView(settings, warnings, t);
  },

  components: {
    newsChannel: (context) => change(context, { newsChannelId: pickedIn(context.interaction) ?? null }),
    newsSwitch: (context, [key, state]) => change(context, { [oneOf(NEWS_SWITCHES, key)]: state === 'on' }),
    newsRetry: (context) => change(context, {}),

    championRole(context) {
      const { play, actor, services } = context;
      const roleId = pickedIn(context.interaction) ?? null;
      const obstacle = roleId === null ? undefined : services.roles.obstacleTo(actor.scopeId, roleId);
      if (obstacle && !MENDABLE.includes(obstacle))
        return showSettingsPage(context, newsPage, (t) => t(`roles.${obstacle}`));
      if (roleId !== null && roleId === settingsOf(play, actor).playRoleId)
        return showSettingsPage(context, newsPage, (t) => t('news.warnings.playRole'));
      return change(context, { championRoleId: roleId });
    },
  },
};
