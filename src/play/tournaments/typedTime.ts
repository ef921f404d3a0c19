import type { Chrono, ParsedComponents } from 'chrono-node';
import { casual as de } from 'chrono-node/de';
import { casual as en } from 'chrono-node/en';
import { casual as es } from 'chrono-node/es';
import { casual as fr } from 'chrono-node/fr';
import { casual as pt } from 'chrono-node/pt';
import { casual as ru } from 'chrono-node/ru';
import { fail, ok, type Result } from '../../engine/result.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../model/time.js';
import { timeUnit } from '../../model/timeUnits.js';
import { fromLocal, parseTimeZone, toLocal } from '../../model/timeZone.js';

export type StartError = 'unreadable' | 'past' | 'tooFar' | 'needsZone' | 'needsTime' | 'ambiguous';
type Start = Result<number, StartError>;

const WEEK = 7 * DAY;
const FURTHEST = 366 * DAY;
const WIDEST_OFFSET = 14 * HOUR;
const LONGEST_TEXT = 100;
const LONGEST_ZONE_IN_WORDS = 4;
const PARSERS: Readonly<Record<string, Chrono>> = { de, es, fr, pt, ru };
const NEXT_UNIT: Readonly<Record<number, number>> = { [DAY]: HOUR, [HOUR]: MINUTE, [MINUTE]: SECOND };

function tidy(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** In milliseconds, and more than none. A bare number is minutes. */
export function parseDuration(text: string): number | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const plain = tidy(text)
    .replace(/^(\d+):([0-5]\d)$/, '$1h$2')
    .replace(/^half an hour$/, '30')
    .replace(/^(an?|one) /, '1 ');
  let total = 0;
  let read = 0;
  let previous: number | undefined;
  for (const [part, amount, word] of plain.matchAll(/(\d+(?:[.,]\d{1,2})?(?!\d)) ?(\p{L}*)\.?,? ?(?:and )?/guy)) {
    if (!word && read + part.length < plain.length) return undefined;
    const unit: number | undefined = word ? timeUnit(word) : previous ? NEXT_UNIT[previous] : MINUTE;
    if (!unit || (previous && unit >= previous)) return undefined;
    total += Number(amount.replace(',', '.')) * unit;
    read += part.length;
    previous = unit;
  }
  const duration = Math.round(total);
  return read === plain.length && duration > 0 && Number.isSafeInteger(duration) ? duration : undefined;
}

/** The same local time, a week later. */
export function weekAfter(time: number, timeZone: string): number {
  return fromLocal(toLocal(time, timeZone) + WEEK, timeZone);
}

/** Takes a time zone off the end of the text. */
function splitZone(text: string): [string, string | undefined] {
  const words = text
    .replace(/(?<=\d:\d\d(?:\.\d+)?)(?=z$|\+[\d:]+$)|(?<=\dt[\d:.]+)(?=-[\d:]+$)/, ' ')
    .replace(/\((.+)\)$/, '$1')
    .split(' ');
  for (let cut = Math.max(1, words.length - LONGEST_ZONE_IN_WORDS); cut < words.length; cut++) {
    const zone = parseTimeZone(words.slice(cut).join(' '));
    if (zone)
      return [
        words
          .slice(0, cut)
          .join(' ')
          .replace(/,$| in$/, ''),
        zone,
      ];
  }
  return [text, undefined];
}

/** Whether day and month, or morning and evening, could be swapped, or a day's start and its end. */
function isAmbiguous(text: string, parsed: ParsedComponents, parser: Chrono): boolean {
  const numericDate =
    /(?<![\d/])(\d\d?)\/(\d\d?)(?!\d)/.exec(text) ??
    (parser === en ? /(?<![\d.:-])(\d\d?)[.-](\d\d?)[.-]/.exec(text) : null);
  const [first, second] = numericDate?.slice(1).map(Number) ?? [];
  if (numericDate && first !== second && first <= 12 && second <= 12) return true;
  if (/midnight/.test(text) && parsed.isCertain('weekday')) return true;
  const hour = parsed.get('hour') ?? 0;
  const isBareHour = parser === en && parsed.isCertain('hour') && !parsed.isCertain('meridiem');
  return isBareHour && hour >= 1 && hour <= 11 && !/\d[:.]\d\d|\dh|morning/.test(text);
}

function localOf(parsed: ParsedComponents, yearsOn = 0): number {
  const [year, month, day, hour, minute, second] = (['year', 'month', 'day', 'hour', 'minute', 'second'] as const).map(
    (field) => parsed.get(field) ?? 0,
  );
  return Date.UTC(year + yearsOn, month - 1, day, hour, minute, second);
}

/** A time of day, a weekday or a date without its year is the next one. */
function nextOccurrence(parsed: ParsedComponents, text: string, now: number, timeZone: string): number {
  const local = localOf(parsed);
  const time = fromLocal(local, timeZone);
  if (time >= now || parsed.isCertain('year') || /\blast\b/.test(text)) return time;
  // A date that has only just gone is a slip, and not a plan for next year.
  if (parsed.isCertain('month')) return now - time < WEEK ? time : fromLocal(localOf(parsed, 1), timeZone);
  return fromLocal(local + (parsed.isCertain('weekday') ? WEEK : DAY), timeZone);
}

function withinLimits(time: number, now: number): Start {
  return time < now ? fail('past') : time > now + FURTHEST ? fail('tooFar') : ok(time);
}

/** Rewrites `19h30`, `19.30` and `3.4.` in the forms that chrono reads in every language. */
function respelled(text: string): string {
  return text
    .replace(/(?<!\b(?:in|dans|en|em) )\b(\d\d?)h(\d\d)?\b/, (_, hour, minute = '00') => `${hour}:${minute}`)
    .replace(/^(\d\d?)\.(00|1[3-9]|[2-5]\d)$/, '$1:$2')
    .replace(/(?<![\d.])(\d\d?)\.(\d\d?)\.(?= )/, '$1/$2');
}

function parseWith(parser: Chrono, text: string, now: number, timeZone: string | null): Start {
  // chrono reckons in the host's zone. So it is only told the date, at noon, when no clocks change.
  const today = new Date(toLocal(now, timeZone ?? 'UTC'));
  const date = [today.getUTCFullYear(), today.getUTCMonth(), today.getUTCDate()] as const;
  const spelled = respelled(text);
  const [found] = parser.parse(spelled, new Date(...date, 12));
  if (!found || found.end) return fail('unreadable');
  const rest = spelled.replace(found.text, '').replace(/[.,!]/g, '').trim();
  if (!/^(on|at|am|um|le|à|el|a las|às|no|na|в|во)?$/.test(rest)) return fail('unreadable');

  const { start } = found;
  const tags = found.tags();
  const hasHour = start.isCertain('hour') || tags.has('casualReference/noon');
  const delay = localOf(start) - Date.UTC(...date, 12);
  const isDelay =
    tags.has('result/relativeDateAndTime') ||
    tags.has('casualReference/now') ||
    (tags.has('result/relativeDate') && !hasHour && /\d/.test(text));
  if (isDelay) return withinLimits(now + delay, now);
  // A zone that chrono knows and `parseTimeZone` does not is one with several meanings.
  if (start.isCertain('timezoneOffset') || isAmbiguous(text, start, parser)) return fail('ambiguous');
  if (!hasHour) return fail('needsTime');

  const time = nextOccurrence(start, text, now, timeZone ?? 'UTC');
  const weekday = new Date(toLocal(time, timeZone ?? 'UTC')).getUTCDay();
  if (start.isCertain('weekday') && start.get('weekday') !== weekday) return fail('ambiguous');
  const isOutEverywhere = time < now - DAY - WIDEST_OFFSET || time > now + FURTHEST + WIDEST_OFFSET;
  return timeZone || isOutEverywhere ? withinLimits(time, now) : fail('needsZone');
}

/** When something is to start, a year ahead at most. English is understood beside the locale's language. */
export function parseStart(text: string, now: number, timeZone: string | null, locale = 'en'): Start {
  if (text.length > LONGEST_TEXT) return fail('unreadable');
  const plain = tidy(text);
  const stamp = /^<t:(-?\d+)(?::[a-z])?>$/.exec(plain);
  if (stamp) return withinLimits(Number(stamp[1]) * SECOND, now);
  // Minutes from now, or an hour of the day?
  if (/^\d+$/.test(plain)) return fail('ambiguous');

  const [language] = locale.split('-');
  // In French and Portuguese, `20h` is eight in the evening.
  const isTimeOfDay =
    /:/.test(plain) || (['fr', 'pt'].includes(language) && /^([7-9]|1\d|2[0-3]) ?h ?\d*$/.test(plain));
  const delay =
    isTimeOfDay || !/\p{L}/u.test(plain)
      ? undefined
      : parseDuration(plain.replace(/^(in|dans|en|em|daqui a|через|\+) ?(?=\d)/, ''));
  if (delay) return withinLimits(now + delay, now);

  const [when, typedZone] = splitZone(plain);
  const zone = typedZone ?? timeZone;
  const start = parseWith(PARSERS[language] ?? en, when, now, zone);
  return !start.ok && start.error === 'unreadable' && language in PARSERS ? parseWith(en, when, now, zone) : start;
}
