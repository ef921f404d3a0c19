import { roleMention } from 'discord.js';
import { hasRole } from '../discord/actor.js';
import type { Context } from '../discord/context.js';
import { Undelivered } from '../discord/errors.js';
import type { RoleObstacle } from '../discord/roles.js';
import { settingsOf } from '../play/servers/settings.js';

export function whyNotOptIn({ play, actor, services }: Context, roleId: string): RoleObstacle | 'champion' | undefined {
  if (roleId === settingsOf(play, actor).championRoleId) return 'champion';
  return services.roles.obstacleTo(actor.scopeId, roleId);
}

/** Gives the user the role that is pinged, or takes it away if they have it. */
export async function togglePlayRole(context: Context): Promise<void> {
  const { play, actor, interaction } = context;
  const { roles, tasks } = context.services;
  const say = (content: string): Promise<void> => context.replyPrivately(() => ({ content }));
  const { t } = context;
  const { playRoleId } = settingsOf(play, actor);
  if (playRoleId === null) return say(t('playPanel.roleOff'));
  const obstacle = whyNotOptIn(context, playRoleId);
  if (obstacle) return say(t('playPanel.askAdmin', { why: t(`roles.${obstacle}`) }));

  const change = hasRole(interaction, playRoleId) ? 'take' : 'give';
  try {
    await context.withProgress(roles[change](actor.scopeId, actor.userId, playRoleId), () => t('playPanel.changing'));
  } catch (error) {
    if (!(error instanceof Undelivered)) throw error;
    tasks.report(error);
    return say(t('playPanel.notChanged'));
  }
  return say(t(change === 'give' ? 'playPanel.given' : 'playPanel.taken', { role: roleMention(playRoleId) }));
}
