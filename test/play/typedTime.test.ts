import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { parseTimeZone } from '../../src/model/timeZone.js';
import { parseDuration, parseStart, weekAfter } from '../../src/play/tournaments/typedTime.js';

const SEEDED = { seed: 1, numRuns: 200 };
const BERLIN = 'Europe/Berlin';
/** A Wednesday, at 15:10 in Berlin. */
const NOW = Date.parse('2027-01-13T14:10Z');
const zones = fc.constantFrom(BERLIN, 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kathmandu', 'Pacific/Apia');
const times = fc.integer({ min: 0, max: 2 * 365 * 24 * 60 }).map((minutes) => NOW + minutes * MINUTE);

const shown = (time, timeZone) => new Date(time).toLocaleString('sv', { timeZone }).slice(0, 16);

function read(text, { now = NOW, zone = BERLIN, locale = undefined } = {}) {
  const start = parseStart(text, now, zone, locale);
  return start.ok ? shown(start.value, zone ?? BERLIN) : start.error;
}

afterEach(() => vi.unstubAllEnvs());

describe('a start', () => {
  it.each([
    ['Saturday 19:00', '2027-01-16 19:00'],
    ['  on SAT at 7 PM ', '2027-01-16 19:00'],
    ['wednesday 16:00', '2027-01-13 16:00'],
    ['wednesday 14:00', '2027-01-20 14:00'],
    ['monday 19h', '2027-01-18 19:00'],
    ['tomorrow 7pm', '2027-01-14 19:00'],
    ['tomorrow noon', '2027-01-14 12:00'],
    ['10:00', '2027-01-14 10:00'],
    ['19.30', '2027-01-13 19:30'],
    ['2027-02-01 19:00', '2027-02-01 19:00'],
    ['25/12 19:00', '2027-12-25 19:00'],
    ['12/25 7pm', '2027-12-25 19:00'],
    ['1 jan 19:00', '2028-01-01 19:00'],
    ['in 2 days at 19:00', '2027-01-15 19:00'],
  ])('needs a zone for "%s"', (text, expected) => {
    expect([read(text), read(text, { zone: null })]).toEqual([expected, 'needsZone']);
  });

  it.each([
    ['now', '2027-01-13 15:10'],
    ['in 30 minutes', '2027-01-13 15:40'],
    ['30m', '2027-01-13 15:40'],
    ['in half an hour', '2027-01-13 15:40'],
    ['1h30', '2027-01-13 16:40'],
    ['in 2 days', '2027-01-15 15:10'],
    [`<t:${(NOW + DAY) / 1000}:F>`, '2027-01-14 15:10'],
    ['7pm EST', '2027-01-14 01:00'],
    ['7pm New York time', '2027-01-14 01:00'],
    ['19:00 (Asia/Tokyo)', '2027-01-14 11:00'],
    ['2027-02-01 19:00 UTC+2', '2027-02-01 18:00'],
    ['2027-02-01T19:00Z', '2027-02-01 20:00'],
    ['2027-02-01T19:00:00-05:00', '2027-02-02 01:00'],
    ['tomorrow', 'needsTime'],
    ['next week', 'needsTime'],
    ['3/4 19:00', 'ambiguous'],
    ['3.4.2027 19:00', 'ambiguous'],
    ['19', 'ambiguous'],
    ['tomorrow at 8', 'ambiguous'],
    ['7pm CST', 'ambiguous'],
    ['saturday midnight', 'ambiguous'],
    ['friday 1 feb 19:00', 'ambiguous'],
    ['2026-02-01 19:00', 'past'],
    ['last saturday 19:00', 'past'],
    ['5 minutes ago', 'past'],
    ['in 2 years', 'tooFar'],
    ['2029-02-01 19:00', 'tooFar'],
    ['', 'unreadable'],
    ['2027-02-30 19:00', 'unreadable'],
    ['saturday 25:00', 'unreadable'],
    ['19:00-21:00', 'unreadable'],
    ['every saturday 19:00', 'unreadable'],
    ['saterday 19:00', 'unreadable'],
    ['19:00 mars', 'unreadable'],
  ])('needs no zone for "%s"', (text, expected) => {
    expect([read(text), read(text, { zone: null })]).toEqual([expected, expected]);
  });

  it.each([
    ['de', 'am Samstag um 19 Uhr'],
    ['de', '16.1. 19:00'],
    ['de', 'Saturday 7pm'],
    ['fr', 'samedi 19h'],
    ['es-419', 'el sábado a las 19:00'],
    ['pt-BR', 'sábado às 19h'],
    ['ru', 'в субботу в 21:00 мск'],
  ])('is read in %s: %s', (locale, text) => {
    expect(read(text, { locale })).toBe('2027-01-16 19:00');
  });

  it('takes 20h for a time of day only where people write it so', () => {
    expect([read('20h', { locale: 'fr' }), read('20h')]).toEqual(['2027-01-13 20:00', '2027-01-14 11:10']);
  });

  it('is not moved to another day when the day was named', () => {
    expect([read('today 10:00'), read('12 jan 19:00')]).toEqual(['past', 'past']);
  });

  it('follows a change of the clocks, whatever the zone of the host', () => {
    const now = Date.parse('2027-03-27T11:00Z');
    for (const host of ['UTC', BERLIN, 'America/Los_Angeles', 'Pacific/Kiritimati']) {
      vi.stubEnv('TZ', host);
      const at = (text) => parseStart(text, now, BERLIN).value;
      expect(at('tomorrow 19:00')).toBe(Date.parse('2027-03-28T17:00Z'));
      expect(at('in 24 hours')).toBe(now + DAY);
      expect(at('sunday 02:30')).toBe(Date.parse('2027-03-28T01:30Z'));
      expect(at('2027-10-31 02:30')).toBe(Date.parse('2027-10-31T00:30Z'));
    }
  });

  it('reads back any local time of the coming year', () => {
    const ahead = fc.integer({ min: 120, max: 364 * 24 * 60 });
    fc.assert(
      fc.property(times, ahead, zones, (now, minutes, zone) => {
        const text = shown(now + minutes * MINUTE, zone);
        expect(read(text, { now, zone })).toBe(text);
      }),
      SEEDED,
    );
  });

  it('finds the next such weekday', () => {
    const weekdays = fc.constantFrom('Monday', 'Wednesday', 'Saturday', 'Sunday');
    fc.assert(
      fc.property(times, weekdays, zones, (now, weekday, timeZone) => {
        const { value } = parseStart(`${weekday} 19:00`, now, timeZone);
        expect(new Date(value).toLocaleString('en', { timeZone, weekday: 'long' })).toBe(weekday);
        expect(shown(value, timeZone)).toMatch(/19:00$/);
        expect(value).toBeGreaterThanOrEqual(now);
        expect(value).toBeLessThanOrEqual(now + 7 * DAY + HOUR);
      }),
      SEEDED,
    );
  });

  it('is refused or within a year, whatever is typed', () => {
    const word = fc.constantFrom(
      ...'in at 3 99999999999 19:00 7pm days years ago may sat utc+2 3/4 - ( noon'.split(' '),
    );
    const texts = fc.oneof(
      fc.string(),
      fc.array(word, { maxLength: 4 }).map((words) => words.join(' ')),
    );
    fc.assert(
      fc.property(texts, fc.constantFrom('en-US', 'de', 'ru'), (text, locale) => {
        const start = parseStart(text, NOW, BERLIN, locale);
        return !start.ok || (start.value >= NOW && start.value <= NOW + 366 * DAY);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

describe('a duration', () => {
  it.each(['90', ' 90 MIN ', '1h30', '1 h 30 min', '1 hour and 30 minutes', '1.5 hours', '1,5 Std.', '1:30'])(
    'reads "%s"',
    (text) => expect(parseDuration(text)).toBe(90 * MINUTE),
  );

  it.each(['', '0', '-5', 'long', '1 2', '30m 1h', '45 miles', '1,000', '9'.repeat(30)])('refuses "%s"', (text) => {
    expect(parseDuration(text)).toBeUndefined();
  });
});

it('keeps the local time a week later', () => {
  expect(weekAfter(Date.parse('2027-03-27T18:00Z'), BERLIN)).toBe(Date.parse('2027-04-03T17:00Z'));
  expect(weekAfter(NOW, 'UTC+6:30')).toBe(NOW + 7 * DAY);
  fc.assert(
    fc.property(times, zones, (time, zone) => {
      const [before, after] = [time, weekAfter(time, zone)].map((each) => shown(each, zone).replace(' ', 'T'));
      // Clocks skip times only in the small hours.
      fc.pre(before.slice(11) >= '03:00');
      expect(Date.parse(`${after}Z`) - Date.parse(`${before}Z`)).toBe(7 * DAY);
    }),
    SEEDED,
  );
});

describe('a time zone', () => {
  it.each([
    ['EUROPE/london', 'Europe/London'],
    [' berlin ', BERLIN],
    ['new york', 'America/New_York'],
    ['São Paulo', 'America/Sao_Paulo'],
    ['kyiv', 'Europe/Kyiv'],
    ['utc', 'UTC'],
    ['UTC + 2', 'UTC+2'],
    ['GMT+6:30', 'UTC+6:30'],
    ['-0330', 'UTC-3:30'],
    ['cest', BERLIN],
  ])('reads "%s"', (text, zone) => expect(parseTimeZone(text)).toBe(zone));

  it.each(['', 'BST', 'CST', 'IST', 'UTC+15', 'Europe', 'Europe/Atlantis'])('refuses "%s"', (text) => {
    expect(parseTimeZone(text)).toBeUndefined();
  });

  it('knows every name that the system does', () => {
    const all = Intl.supportedValuesOf('timeZone');
    expect(all.map((zone) => parseTimeZone(zone.toUpperCase()))).toEqual(all);
  });
});
