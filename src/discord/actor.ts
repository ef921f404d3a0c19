import { type BaseInteraction, GuildMember, type Interaction, MessageFlags } from 'discord.js';
import type { Actor } from '../play/context.js';
import type { ChannelFacts } from './connection/interactions.js';

export function displayName(
  user: BaseInteraction['user'],
  member: GuildMember | { nick?: string | null } | null,
): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
}

export function actorOf(interaction: Interaction, { parentId, isPrivateThread }: ChannelFacts): Actor {
  const { user, member, guildId } = interaction;
  const channelId = interaction.channelId as string;
  return {
    userId: user.id,
    name: displayName(user, member),
    scopeId: guildId ?? channelId,
    channelId,
    parentId,
    fallbackId: isPrivateThread ? null : parentId,
    isInstalled: guildId !== null && interaction.authorizingIntegrationOwners.guildId !== null,
    locale: interaction.guildLocale ?? interaction.locale,
    originId: interaction.id,
    originMessageId: interaction.isMessageComponent() ? interaction.message.id : null,
  };
}

export function isOnPrivateMessage(interaction: BaseInteraction): boolean {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}
