import { channelLink, messageLink } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import type { GameSnapshot } from '../../model/snapshot.js';

/** Without a message, it leads to the channel. */
export function linkTo(
  scopeId: string,
  { channelId, messageId }: { channelId: string; messageId?: string | null },
): string {
  // Outside a server, the channel is the scope.
  const server = scopeId === channelId ? '@me' : scopeId;
  return messageId ? messageLink(channelId, messageId, server) : channelLink(channelId, server);
}

export function boardLink({ game, board }: GameSnapshot, t: Translator): string {
  return `[${t('reminder.link')}](${linkTo(game.scopeId, board)})`;
}

/** Tells a game from the others that the same two may be playing. */
export function gameLink({ game, board }: GameSnapshot, t: Translator): string {
  return `[${t(`variants.${game.rules.variant}`)} #${game.id}](${linkTo(game.scopeId, board)})`;
}
