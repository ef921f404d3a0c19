import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Suggestion } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { timeControlName } from '../discord/views/names.js';
import { fail, ok, type Result } from '../engine/result.js';
import { LANGUAGES, translatorFor } from '../locales/translator.js';
import { CLOCK_LIMITS, parseTimeControl, TIME_CONTROLS, type TimeControl } from '../model/clock.js';
import { DAY, MINUTE, SECOND } from '../model/time.js';
import { timeUnit } from '../model/timeUnits.js';
import { refuse } from '../play/problem.js';
import { autocompleted } from './definitions.js';

export const clockOption = autocompleted('clock');

const TYPED = /^(\d{1,9}(?:[.,]\d+)?)(\p{L}*)\.?(?:[+|](\d{1,9})(\p{L}*)\.?)?$/u;

function squeezed(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}

/** Discord sends a suggestion's label in place of its value once the field has been edited or pasted. */
function labelled(text: string): TimeControl | undefined {
  const [first, second] = text.match(/\d{1,9}/g)?.map(Number) ?? [];
  if (first === undefined) return undefined;
  const control: TimeControl = second === undefined ? `${first}d` : `${first}+${second}`;
  const isLabel = LANGUAGES.some((language) => squeezed(timeControlName(control, translatorFor(language))) === text);
  return isLabel ? control : undefined;
}

function typed(text: string): Result<TimeControl, 'unreadableClock' | 'clockOutOfRange'> {
  const [, amount, word, increment, incrementWord] = TYPED.exec(text.replace(/(a|per|\/)move$/, '')) ?? [];
  const unit = word ? timeUnit(word) : MINUTE;
  if (!amount || !unit || (incrementWord && timeUnit(incrementWord) !== SECOND)) return fail('unreadableClock');
  const isDays = unit >= DAY;
  const count = (Number(amount.replace(',', '.')) * unit) / (isDays ? DAY : MINUTE);
  if (count < 1) return fail('clockOutOfRange');
  if (!Number.isInteger(count) || (isDays && increment)) return fail('unreadableClock');
  return ok<TimeControl>(isDays ? `${count}d` : `${count}+${Number(increment ?? 0)}`);
}

function isWithinLimits(control: TimeControl): boolean {
  const time = parseTimeControl(control);
  if ('days' in time) return time.days >= 1 && time.days <= CLOCK_LIMITS.days;
  return time.minutes >= 1 && time.minutes <= CLOCK_LIMITS.minutes && time.increment <= CLOCK_LIMITS.seconds;
}

function parseClock(text: string): Result<TimeControl, 'unreadableClock' | 'clockOutOfRange'> {
  const plain = squeezed(text.replace(/(?<=\d)\s+(?=\d)/, '+'));
  const label = labelled(plain);
  const control = label ? ok(label) : typed(plain);
  return control.ok && !isWithinLimits(control.value) ? fail('clockOutOfRange') : control;
}

export function requireClock(text: string): TimeControl {
  const control = parseClock(text);
  return control.ok ? control.value : refuse(control.error);
}

export function clockOf({ interaction }: Context<ChatInputCommandInteraction>): TimeControl | null {
  const text = interaction.options.getString('clock')?.trim();
  return text ? requireClock(text) : null;
}

/** What was typed, in its clean form, and the usual clocks that begin like it. */
export function suggestClock({ interaction, t }: Context<AutocompleteInteraction>): Suggestion[] {
  const text = interaction.options.getFocused();
  const plain = squeezed(text);
  // Half-way through typing, `7+` is `7`, and `2` may yet become `2d`.
  const readings = [text.replace(/[+|]\s*$/, ''), ...(/^\d+$/.test(plain) ? [`${plain}d`] : [])];
  const own = readings.map(parseClock).flatMap((control) => (control.ok ? [control.value] : []));
  const usual = TIME_CONTROLS.filter(
    (control) =>
      control.startsWith(plain) || (!/\d/.test(plain) && squeezed(timeControlName(control, t)).includes(plain)),
  );
  return [...new Set([...own, ...usual])].map((value) => ({ name: timeControlName(value, t), value }));
}
