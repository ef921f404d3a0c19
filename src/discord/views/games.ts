import type { Color } from '../../engine/position.js';
import { COLORS } from '../../engine/position.js';
import { rulesFor } from '../../engine/ruleSet.js';
import type { Translator } from '../../locales/translator.js';
import { hasResult } from '../../model/ending.js';
import type { Listing, Pairing } from '../../model/listing.js';
import { isWaitingForMe } from '../../model/listing.js';
import { COMPUTER } from '../../model/players.js';
import type { OpenChallenge } from '../../play/lobby/challenges.js';
import { bold, dotted, escapeText, heading, lines, relativeTime, shorten, visibleText } from '../markdown.js';
import type { Action, Row } from '../message.js';
import { button, buttonRows, type Message } from '../message.js';
import { linkTo } from './links.js';
import { STONES } from './names.js';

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
  if (game.endedAt === null) return isWaitingForMe(game) ? t('outcomes.yourTurn') : t('outcomes.waiting');
  if (game.kind === 'record') return undefined;
  if (reason === null || !hasResult({ reason })) return t('outcomes.none');
  if (winner === null) return t('outcomes.drawn');
  return winner === color ? t('outcomes.won') : t('outcomes.lost');
}

/** Plain text, for autocomplete. It ends in the number, since Discord may send the label instead of the value. */
function labelOf(title: string, { id, variant }: Listing | Pairing, status: string | undefined, t: Translator): string {
  return fitLabel(title, dotted(t(`variants.${variant}`), status, `#${id}`));
}

/** Shortens the title, and never the rest. */
export function fitLabel(title: string, rest: string): string {
  return dotted(shorten(title, LONGEST_LABEL - dotted('x', rest).length + 1), rest);
}

export function gameLabel(game: Listing, t: Translator): string {
  return labelOf(titleOf(game, t), game, statusOf(game, t), t);
}

export function gameLines(scopeId: string, games: readonly Listing[], t: Translator): string[] {
  return games.slice(0, GAMES_PER_PAGE).map((game) => {
    const status = statusOf(game, t);
    // A running game's board is replaced at every typed move, so its link leads to the channel.
    return dotted(
      `${STONES[game.color]} ${escapeText(titleOf(game, t))}`,
      `[${t(`variants.${game.variant}`)} #${game.id}](${linkTo(scopeId, game.endedAt === null ? { channelId: game.channelId } : game)})`,
      status && isWaitingForMe(game) ? bold(status) : status,
      game.endedAt !== null && relativeTime(game.endedAt),
    );
  });
}

function challengeLine(
  { scopeId, terms, opponentId, opponentName, message, expiresAt }: OpenChallenge,
  t: Translator,
): string {
  const title =
    opponentId === null
      ? t('games.openChallenge')
      : opponentName === null
        ? t('games.challenge')
        : t('games.challengeTo', { name: escapeText(opponentName) });
  const variant = t(`variants.${rulesFor(terms.ruleSet).variant}`);
  return dotted(
    `⏳ ${title}`,
    message ? `[${variant}](${linkTo(scopeId, message)})` : variant,
    t('challenge.expires', { when: relativeTime(expiresAt) }),
  );
}

/** Not escaped. */
export function pairingName({ seats, names }: Pairing, color: Color, t: Translator): string {
  return seats[color] === COMPUTER ? t('names.computer') : visibleText(names[color] ?? t('names.anonymous'));
}

export function pairingLabel(game: Pairing, t: Translator): string {
  return labelOf(COLORS.map((color) => pairingName(game, color, t)).join(' – '), game, undefined, t);
}

export function pairingLines(games: readonly Pairing[], t: Translator): string[] {
  return games.slice(0, GAMES_PER_PAGE).map((game) => escapeText(pairingLabel(game, t)));
}

/** A button for each game that is listed. */
export function gameButtons<Listed extends { id: number }>(
  games: readonly Listed[],
  action: (game: Listed) => Action,
): Row[] {
  return buttonRows(...games.slice(0, GAMES_PER_PAGE).map((game) => button(`#${game.id}`, action(game), 'main')));
}

/** `entries` holds this page, and one more if another page follows. */
export function gamesView(
  scopeId: string,
  entries: readonly (Listing | OpenChallenge)[],
  page: number,
  t: Translator,
): Message {
  const isLast = entries.length <= GAMES_PER_PAGE;
  if (entries.length === 0 && page === 0) return { content: t('games.none') };
  const listed = entries
    .slice(0, GAMES_PER_PAGE)
    .flatMap((entry) => ('terms' in entry ? challengeLine(entry, t) : gameLines(scopeId, [entry], t)));
  return {
    content: lines(heading(t('games.title')), ...listed),
    rows: buttonRows(
      page > 0 && button(t('buttons.previous'), ['games', page - 1]),
      !isLast && button(t('buttons.next'), ['games', page + 1]),
    ),
  };
}
