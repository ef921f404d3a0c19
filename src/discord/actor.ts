import {
  type BaseInteraction,
  GuildMember,
  type Interaction,
  Locale,
  type Message,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import { preferencesOf } from '../play/accounts/preferences.js';
import type { Actor, PlayContext } from '../play/context.js';
import { settingsOf } from '../play/servers/settings.js';
import type { ChannelFacts } from './connection/interactions.js';

export function displayName(
  user: BaseInteraction['user'],
  member: GuildMember | { nick?: string | null } | null,
): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
}

export function hasRole({ member }: BaseInteraction, roleId: string | null): boolean {
  if (roleId === null || !member) return false;
  return Array.isArray(member.roles) ? member.roles.includes(roleId) : member.roles.cache.has(roleId);
}

function mayArbitrate(interaction: Interaction, roleId: string | null): boolean {
  const { ManageGuild, ManageEvents } = PermissionFlagsBits;
  return interaction.memberPermissions?.any([ManageGuild, ManageEvents]) || hasRole(interaction, roleId);
}

export function actorOf(
  play: PlayContext,
  interaction: Interaction,
  { parentId, isPrivateThread }: ChannelFacts,
): Actor {
  const { user, member, guildId, guildLocale } = interaction;
  const channelId = interaction.channelId as string;
  const scopeId = guildId ?? channelId;
  // An ordinary server always reports American English, so that is no choice.
  const communityLocale = guildLocale === Locale.EnglishUS ? null : guildLocale;
  const { language, arbiterRoleId } = settingsOf(play, { scopeId });
  const serverLocale = language ?? communityLocale;
  const isInstalled = guildId !== null && interaction.authorizingIntegrationOwners.guildId !== null;
  return {
    userId: user.id,
    name: displayName(user, member),
    appLocale: interaction.locale,
    communityLocale,
    scopeId,
    channelId,
    parentId,
    fallbackId: isPrivateThread ? null : parentId,
    isInstalled,
    isArbiter: isInstalled && mayArbitrate(interaction, arbiterRoleId),
    serverLocale,
    locale: serverLocale ?? ownLocale(play, interaction),
    originId: interaction.id,
    originMessageId: interaction.isMessageComponent() ? interaction.message.id : null,
  };
}

export function ownLocale(play: PlayContext, { user, locale }: BaseInteraction): string {
  return preferencesOf(play, user.id).language ?? locale;
}

/** The message whose button was pressed, also where that opened a form. */
export function pressedMessage(interaction: BaseInteraction): Message | null {
  return interaction.isMessageComponent() || interaction.isModalSubmit() ? interaction.message : null;
}

export function isOnPrivateMessage(interaction: BaseInteraction): boolean {
  return pressedMessage(interaction)?.flags.has(MessageFlags.Ephemeral) ?? false;
}
