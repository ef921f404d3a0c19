import { type Client, PermissionFlagsBits, type REST, type Role, Routes } from 'discord.js';
import type { PlayContext } from '../play/context.js';
import { settingsOf } from '../play/servers/settings.js';
import { undelivered } from './errors.js';

/** Why a role is not handed out. Each has a sentence under `roles` in the messages. */
export type RoleObstacle = 'noBot' | 'gone' | 'everyone' | 'managed' | 'powerful' | 'noPermission' | 'tooHigh';

/** Gives and takes a server's roles. */
export class Roles {
  constructor(
    private readonly play: PlayContext,
    private readonly client: Client,
    private readonly rest: REST,
  ) {}

  /** Ask before every `give`, and not only when the role is chosen: it may have gained permissions since. */
  obstacleTo(scopeId: string, roleId: string): RoleObstacle | undefined {
    if (roleId === scopeId) return 'everyone';
    const guild = this.client.guilds.cache.get(scopeId);
    const me = guild?.available ? guild.members.me : null;
    if (!me) return 'noBot';
    const role = me.guild.roles.cache.get(roleId);
    if (!role) return 'gone';
    if (role.managed) return 'managed';
    if (changesPermissions(role) || roleId === settingsOf(this.play, { scopeId }).arbiterRoleId) return 'powerful';
    if (!me.permissions.has(PermissionFlagsBits.ManageRoles)) return 'noPermission';
    return role.editable ? undefined : 'tooHigh';
  }

  /** Both do nothing the second time, and throw `Undelivered` if Discord refuses. */
  async give(scopeId: string, userId: string, roleId: string): Promise<void> {
    await this.rest.put(Routes.guildMemberRole(scopeId, userId, roleId)).catch(undelivered);
  }

  async take(scopeId: string, userId: string, roleId: string): Promise<void> {
    await this.rest.delete(Routes.guildMemberRole(scopeId, userId, roleId)).catch(undelivered);
  }
}

/** A channel's denial counts too: whoever could drop a role that mutes them would gain by it. */
function changesPermissions({ id, guild, permissions }: Role): boolean {
  if (!guild.roles.everyone.permissions.has(permissions, false)) return true;
  return guild.channels.cache.some((channel) => {
    const overwrite = channel.isThread() ? undefined : channel.permissionOverwrites.cache.get(id);
    return !!overwrite && (overwrite.allow.bitfield | overwrite.deny.bitfield) !== 0n;
  });
}
