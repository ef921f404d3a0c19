import { userMention } from 'discord.js';
import { type Color, WHITE } from '../../engine/position.js';
import { rulesOf } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import { isLive } from '../../play/clock.js';
import { COMPUTER, type Results, type Seat, type Sheet, type Terms, type TimeControl } from '../../play/sheet.js';
import { bold, dotted, escapeText } from '../markdown.js';

export const STONES = ['⚪', '⚫'] as const;

/** A colour as messages name it, for those that choose their wording by it. */
export function sideOf(color: Color): 'white' | 'black' {
  return color === WHITE ? 'white' : 'black';
}

export function colorName(color: Color, t: Translator): string {
  return t(`colors.${sideOf(color)}`);
}

/** Not escaped: for thread titles and records. */
export function plainName({ match, seats }: Sheet, color: Color, t: Translator): string {
  const { id, name } = seats[color];
  if (id === COMPUTER) return match.level ? t('names.computerAt', { level: match.level }) : t('names.computer');
  return name ?? (match.kind === 'import' ? colorName(color, t) : t('names.anonymous'));
}

export function userName(name: string): string {
  return bold(escapeText(name));
}

export function playerName(sheet: Sheet, color: Color, t: Translator): string {
  return userName(plainName(sheet, color, t));
}

/** A mention if it will ping, and else the name: a silent mention can show as a raw id. */
export function address(seat: Pick<Seat, 'id' | 'pings'>, name: string): { text: string; ping: string[] } {
  return seat.pings ? { text: userMention(seat.id), ping: [seat.id] } : { text: name, ping: [] };
}

export function matchup(sheet: Sheet, t: Translator): string {
  return dotted(`${STONES[0]} ${playerName(sheet, 0, t)}`, `${STONES[1]} ${playerName(sheet, 1, t)}`);
}

export function controlName(control: TimeControl, t: Translator): string {
  const [amount, increment] = control.split('+').map((part) => Number.parseInt(part, 10));
  return isLive(control) ? t('terms.live', { minutes: amount, seconds: increment }) : t('terms.days', { days: amount });
}

/** The variant, with whatever sets this game apart from its usual form. */
export function gameName({ variant, flying, start }: Terms, t: Translator): string {
  const flyingNote = flying ? t('terms.flying') : t('terms.noFlying');
  return dotted(
    t(`variants.${variant}`),
    flying !== rulesOf(variant).flying && flyingNote,
    start && t('terms.fromPosition'),
  );
}

export function stakes({ rated, control }: Terms, t: Translator): string {
  return dotted(rated ? t('terms.rated') : t('terms.unrated'), controlName(control, t));
}

export function resultsText({ wins, draws, losses }: Results, t: Translator): string {
  return t('leaderboard.results', { wins, draws, losses });
}

export function pointsText(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}
