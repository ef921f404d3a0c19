import { type BaseInteraction, GuildMember, type Interaction, Locale, MessageFlags } from 'discord.js';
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
  const serverLocale = settingsOf(play, { scopeId }).language ?? communityLocale;
  return {
    userId: user.id,
    name: displayName(user, member),
    appLocale: interaction.locale,
    communityLocale,
    scopeId,
    channelId,
    parentId,
    fallbackId: isPrivateThread ? null : parentId,
    isInstalled: guildId !== null && interaction.authorizingIntegrationOwners.guildId !== null,
    serverLocale,
    locale: serverLocale ?? ownLocale(play, interaction),
    originId: interaction.id,
    originMessageId: interaction.isMessageComponent() ? interaction.message.id : null,
  };
}

export function ownLocale(play: PlayContext, { user, locale }: BaseInteraction): string {
  return preferencesOf(play, user.id).language ?? locale;
}

export function isOnPrivateMessage(interaction: BaseInteraction): boolean {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}
