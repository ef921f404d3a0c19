import { userMention } from 'discord.js';
import { COLORS, type Color, WHITE } from '../../engine/position.js';
import { type Rules, rulesOf, USUAL_QUIET_MOVES } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import { parseTimeControl, type TimeControl } from '../../model/clock.js';
import type { RatingChange } from '../../model/game.js';
import { COMPUTER, type Results } from '../../model/players.js';
import type { GameSnapshot, Seat } from '../../model/snapshot.js';
import { bold, dotted, escapeText, visibleText } from '../markdown.js';
import type { Message } from '../message.js';

export const STONES = ['⚪', '⚫'] as const;
export const MEDALS = ['🥇', '🥈', '🥉'];

/** A colour as messages name it, for those that choose their wording by it. */
export function sideOf(color: Color): 'white' | 'black' {
  return color === WHITE ? 'white' : 'black';
}

export function colorName(color: Color, t: Translator): string {
  return t(`colors.${sideOf(color)}`);
}

/** Not escaped: for thread titles and records. */
export function plainName({ game, seats }: GameSnapshot, color: Color, t: Translator): string {
  const { id, name } = seats[color];
  const level = game.kind === 'game' && game.level;
  if (id === COMPUTER) return level ? t('names.computerAt', { level }) : t('names.computer');
  return visibleText(name ?? (game.kind === 'record' ? colorName(color, t) : t('names.anonymous')));
}

export function userName(name: string): string {
  return bold(escapeText(name));
}

export function playerName(snapshot: GameSnapshot, color: Color, t: Translator): string {
  return userName(plainName(snapshot, color, t));
}

/** A message that can also be written with colours in place of whatever people have called themselves. */
export function namedOrNot(snapshot: GameSnapshot, t: Translator, write: (named: GameSnapshot) => Message): Message {
  const seat = (color: Color): Seat => ({ ...snapshot.seats[color], name: colorName(color, t) });
  const tournament = snapshot.tournament && { ...snapshot.tournament, name: t('tournament.unnamed') };
  return { ...write(snapshot), withoutNames: () => write({ ...snapshot, tournament, seats: [seat(0), seat(1)] }) };
}

/** A mention if it will ping, and else the name: a silent mention can show as a raw id. */
export function address(seat: Pick<Seat, 'id' | 'pings'>, name: string): { text: string; ping: string[] } {
  return seat.pings ? { text: userMention(seat.id), ping: [seat.id] } : { text: name, ping: [] };
}

/** `called` may give another way to name a side. */
export function matchup(snapshot: GameSnapshot, t: Translator, called?: (color: Color) => string | undefined): string {
  return dotted(...COLORS.map((color) => `${STONES[color]} ${called?.(color) ?? playerName(snapshot, color, t)}`));
}

export function ratingChangeText({ before, after, provisional }: RatingChange): string {
  const change = `${after < before ? '−' : '+'}${Math.abs(after - before)}`;
  return `${before} → ${bold(`${after}${provisional ? '?' : ''}`)} (${change})`;
}

export function timeControlName(control: TimeControl, t: Translator): string {
  const parsed = parseTimeControl(control);
  return 'days' in parsed
    ? t('terms.days', parsed)
    : t('terms.live', { minutes: parsed.minutes, seconds: parsed.increment });
}

/** The variant, with whatever sets this game apart from its usual form. */
export function gameName({ variant, flying, quietMoves }: Rules, isFromPosition: boolean, t: Translator): string {
  return dotted(
    t(`variants.${variant}`),
    flying !== rulesOf(variant).flying && t(flying ? 'terms.flying' : 'terms.noFlying'),
    quietMoves !== USUAL_QUIET_MOVES && t('terms.quiet', { moves: quietMoves }),
    isFromPosition && t('terms.fromPosition'),
  );
}

export function stakes(rated: boolean, control: TimeControl | null | undefined, t: Translator): string {
  return dotted(t(rated ? 'terms.rated' : 'terms.unrated'), control && timeControlName(control, t));
}

export function resultsText({ wins, draws, losses }: Results, t: Translator): string {
  return t('leaderboard.results', { wins, draws, losses });
}

export function pointsText(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

export function seriesText(score: readonly number[], t: Translator): string {
  return t('terms.series', { score: score.map(pointsText).join('–') });
}

/** From such as `2027-01`. */
export function monthName(month: string, t: Translator): string {
  return t('seasons.month', { when: Date.parse(month) });
}
