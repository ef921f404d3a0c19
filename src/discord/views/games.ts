import { rulesFor } from '../../engine/ruleSet.js';
import type { Translator } from '../../locales/translator.js';
import { hasResult } from '../../model/ending.js';
import type { Listing } from '../../model/listing.js';
import { isWaitingForMe } from '../../model/listing.js';
import { COMPUTER } from '../../model/players.js';
import { bold, dotted, escapeText, heading, lines, relativeTime, shorten, visibleText } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { STONES } from './names.js';
import { boardLink } from './notices.js';

export const GAMES_PER_PAGE = 7;
const LONGEST_LABEL = 100;

function titleOf(game: Listing, t: Translator): string {
  if (game.kind === 'puzzle') return t('games.puzzle');
  if (game.kind === 'record') return t('games.imported');
  return t('games.against', {
    name: game.opponentId === COMPUTER ? t('names.computer') : visibleText(game.opponentName ?? t('names.anonymous')),
  });
}

function statusOf(game: Listing, t: Translator): string | undefined {
  const { reason, winner, color } = game;
  if (reason === null) return isWaitingForMe(game) ? t('outcomes.yourTurn') : t('outcomes.waiting');
  if (game.kind === 'record') return undefined;
  if (!hasResult({ reason })) return t('outcomes.none');
  if (winner === null) return t('outcomes.drawn');
  return winner === color ? t('outcomes.won') : t('outcomes.lost');
}

/** Plain text, for autocomplete. It ends in the number, since Discord may send the label instead of the value. */
export function gameLabel(game: Listing, t: Translator): string {
  const label = (title: string): string =>
    dotted(title, t(`variants.${rulesFor(game.ruleSet).variant}`), statusOf(game, t), `#${game.id}`);
  const title = titleOf(game, t);
  return label(shorten(title, title.length + LONGEST_LABEL - label(title).length));
}

export function gameLines(scopeId: string, games: readonly Listing[], t: Translator): string[] {
  return games.slice(0, GAMES_PER_PAGE).map((game) => {
    const status = statusOf(game, t);
    return dotted(
      `${STONES[game.color]} ${escapeText(titleOf(game, t))}`,
      `[${t(`variants.${rulesFor(game.ruleSet).variant}`)} #${game.id}](${boardLink(scopeId, game)})`,
      status && isWaitingForMe(game) ? bold(status) : status,
      game.endedAt !== null && relativeTime(game.endedAt),
    );
  });
}

/** `games` holds this page, and one more if another page follows. */
export function gamesView(scopeId: string, games: readonly Listing[], page: number, t: Translator): Message {
  const isLast = games.length <= GAMES_PER_PAGE;
  if (games.length === 0 && page === 0) return { content: t('games.none') };
  return {
    content: lines(heading(t('games.title')), ...gameLines(scopeId, games, t)),
    rows: buttonRows(
      page > 0 && button(t('buttons.previous'), ['games', page - 1]),
      !isLast && button(t('buttons.next'), ['games', page + 1]),
    ),
  };
}
