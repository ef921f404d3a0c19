// Who is in a guild, and with which roles.
import { DiscordApiError } from './api-error.js';
import type { Gateway } from './gateway.js';
import type { Guild, Permission, Role, User } from './model.js';
import { rolePayload } from './payloads.js';
import { allows, bitsOf } from './permissions.js';
import type { State } from './state.js';

export interface RoleOptions extends Partial<Pick<Role, 'mentionable' | 'managed' | 'aboveBot'>> {
  permissions?: readonly Permission[];
}

/** Without a privileged intent the gateway tells of roles, but not of who holds them or who has left. */
export interface Members {
  addRole(guild: Guild, name: string, options?: RoleOptions): Role;
  deleteRole(role: Role): void;
  giveRole(guild: Guild, user: User, role: Role): void;
  takeRole(guild: Guild, user: User, role: Role): void;
  leave(guild: Guild, user: User): void;
}

export function membersOf(state: State, gateway: Gateway): Members {
  function announce(guild: Guild, event: string, data: object): void {
    if (guild.hasBot) gateway.dispatch(guild, event, { guild_id: guild.id, ...data });
    state.events.emit('change');
  }

  return {
    addRole(guild, name, { permissions = [], ...options } = {}) {
      const defaults = { mentionable: false, managed: false, aboveBot: false, members: new Set<User>() };
      const role = { ...defaults, ...options, id: state.newId(), guild, name, permissions: bitsOf(permissions) };
      guild.roles.set(role.id, role);
      announce(guild, 'GUILD_ROLE_CREATE', { role: rolePayload(role) });
      return role;
    },
    deleteRole({ id, guild, members }) {
      guild.roles.delete(id);
      members.clear();
      announce(guild, 'GUILD_ROLE_DELETE', { role_id: id });
    },
    giveRole: (guild, user, { id }) => void roleAt(guild, id).members.add(user),
    takeRole: (guild, user, { id }) => void roleAt(guild, id).members.delete(user),
    leave(guild, user) {
      guild.departed.add(user);
      for (const { members } of guild.roles.values()) members.delete(user);
    },
  };
}

function roleAt(guild: Guild, id: string): Role {
  const role = guild.roles.get(id);
  if (!role) throw new DiscordApiError('unknownRole');
  return role;
}

export function memberAt(state: State, guild: Guild, id: string): User {
  const user = state.users.get(id);
  if (!user) throw new DiscordApiError('unknownUser');
  if (guild.departed.has(user)) throw new DiscordApiError('unknownMember');
  return user;
}

/** A role that the bot may give and take. */
export function assignableRole(guild: Guild, id: string): Role {
  const role = id === guild.botRoleId ? undefined : roleAt(guild, id);
  if (!role || role.managed || role.aboveBot || !allows(guild.permissions, 'ManageRoles')) {
    throw new DiscordApiError('missingPermissions');
  }
  return role;
}
