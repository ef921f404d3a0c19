import { PermissionFlagsBits } from 'discord.js';
import type { Channel, Guild, Permission, Role, User } from './model.js';

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);
}

export function allows(bits: bigint, permission: Permission): boolean {
  return (bits & PermissionFlagsBits[permission]) !== 0n;
}

export const USUAL_PERMISSIONS: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
];

const MEMBER = bitsOf([...USUAL_PERMISSIONS, 'UseApplicationCommands']);
const WITHOUT_BOT = bitsOf(['AttachFiles', 'EmbedLinks', 'MentionEveryone']);

const EVERYTHING = bitsOf(Object.keys(PermissionFlagsBits) as Permission[]);

/** What the @everyone role allows. The bot has it too, so it holds little that the bot's own role lacks. */
export function everyonePermissions(guild: Guild): bigint {
  return (MEMBER & guild.permissions) | bitsOf(['ViewChannel', 'UseApplicationCommands']);
}

export function rolesOf(user: User, guild: Guild | undefined): Role[] {
  return [...(guild?.roles.values() ?? [])].filter((role) => role.members.has(user));
}

export function memberPermissions(user: User, guild: Guild | undefined): bigint {
  const own = MEMBER | bitsOf(user.permissions) | (user.manager ? PermissionFlagsBits.ManageGuild : 0n);
  const all = rolesOf(user, guild).reduce((bits, role) => bits | role.permissions, own);
  return allows(all, 'Administrator') ? EVERYTHING : all;
}

/** A user's own overwrite outranks their roles', of which one that allows is enough, and those outrank @everyone's. */
export function canSee(user: User, channel: Channel): boolean {
  const { guild, parent, viewers } = channel;
  if (!guild) return true;
  if (guild.departed.has(user)) return false;
  const may = (permission: Permission): boolean => allows(memberPermissions(user, guild), permission);
  if (parent) return canSee(user, parent) && (!channel.private || viewers.get(user.id) || may('ManageThreads'));
  if (viewers.size === 0 || may('Administrator')) return true;
  const byRole = rolesOf(user, guild).flatMap((role) => viewers.get(role.id) ?? []);
  return viewers.get(user.id) ?? (byRole.length > 0 ? byRole.includes(true) : (viewers.get(guild.id) ?? true));
}

/** Whether the bot itself is there, as opposed to an app that a user brought along. */
export function botIsIn(channel: Channel): boolean {
  return channel.guild?.hasBot ?? channel.kind === 'bot-dm';
}

/** An interaction's `app_permissions`. A thread takes its parent's. */
export function appPermissions(channel: Channel): bigint {
  if (channel.kind === 'bot-dm') return WITHOUT_BOT | PermissionFlagsBits.UseExternalEmojis;
  if (!channel.guild?.hasBot) return WITHOUT_BOT;
  return channel.guild.permissions & ~(channel.parent ?? channel).denied;
}
