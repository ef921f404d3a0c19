import { PermissionFlagsBits } from 'discord.js';
import type { Channel, User } from './model.js';

export type Permission = keyof typeof PermissionFlagsBits;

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

export function memberPermissions(user: User): bigint {
  return user.manager ? MEMBER | PermissionFlagsBits.ManageGuild : MEMBER;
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
