import { type BaseInteraction, GuildMember, type Interaction, MessageFlags } from 'discord.js';
import type { Actor } from '../play/club.js';

export function displayName(
  user: BaseInteraction['user'],
  member: GuildMember | { nick?: string | null } | null,
): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
}

export function actorOf(interaction: Interaction, parentId: string | null, now: number): Actor {
  const { user, member, guildId } = interaction;
  const channelId = interaction.channelId as string;
  return {
    userId: user.id,
    name: displayName(user, member),
    realmId: guildId ?? channelId,
    channelId,
    parentId,
    atHome: guildId !== null && interaction.authorizingIntegrationOwners.guildId !== null,
    locale: interaction.guildLocale ?? interaction.locale,
    now,
  };
}

export function isOnPrivateMessage(interaction: BaseInteraction): boolean {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}
