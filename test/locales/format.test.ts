import { expect, it } from 'vitest';
import { type Format, formatOf } from '../../src/locales/format.js';

const english = formatOf('en', new Map([['days', '{days, plural, one {# day} other {# days}}']]));

function russian(text?: string): Format {
  return formatOf('ru', new Map(text === undefined ? [] : [['days', text]]), english);
}

it.each([
  ['missing', undefined],
  ['empty', ''],
  ['not valid ICU', '{days, plural, one {# день}'],
  ['asking for an unknown parameter', '{count} дней'],
])('reads English, by English plural rules, if a translation is %s', (_, text) => {
  const t = russian(text);
  expect([21, 1, 21].map((days) => t('days', { days }))).toEqual(['21 days', '1 day', '21 days']);
});

it('throws at a faulty call, and keeps the translation for the next', () => {
  const t = russian('{days} дн.');
  expect(() => t('days')).toThrow(/days/);
  expect(() => t('weeks')).toThrow(/no message weeks/);
  expect(t('days', { days: 2 })).toBe('2 дн.');
});

it('never groups digits, nor signs a zero', () => {
  const t = russian('{days} {days, number} {days, plural, other {#}}');
  expect([15000, -0, -3].map((days) => t('days', { days }))).toEqual(['15000 15000 15000', '0 0 0', '-3 -3 -3']);
});

it('tells ordinals from counts', () => {
  const t = formatOf('en', new Map([['rank', '{rank, selectordinal, two {#nd} other {#th}}']]));
  expect(t('rank', { rank: 22 })).toBe('22nd');
});

it('leaves angle brackets alone, and reads no syntax in a value', () => {
  expect(russian('<b> {days}')('days', { days: "<@1> {it's} #" })).toBe("<b> <@1> {it's} #");
});
