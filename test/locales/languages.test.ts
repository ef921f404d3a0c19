import { Locale } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { dotted } from '../../src/discord/markdown.js';
import { en } from '../../src/locales/en.js';
import { catalogueFor, TRANSLATIONS } from '../../src/locales/languages.js';

/** Numbers, so that they pass for counts, but with the method by which a colour's name is lowered mid-sentence. */
const ARGUMENTS = [701, 802, 903].map((value) => Object.assign(Object(value), { toLowerCase: () => String(value) }));

/** Every phrase by its path, such as `board.played` or `levels.7`, with the arguments filled in. */
function phrasesOf(part, path = []) {
  if (typeof part === 'object') return Object.entries(part).flatMap(([key, inner]) => phrasesOf(inner, [...path, key]));
  return [[path.join('.'), typeof part === 'function' ? part(...ARGUMENTS) : part]];
}

/** What a translation must carry over: arguments, code spans with their commands, bare moves, and bold marks. */
function fixedPartsOf(catalogue) {
  const fixed = /701|802|903|`[^`]+`|\b[a-g][1-7](?:[-x][a-g][1-7])?\b|[.WB]{24} [wb] \d \d|\*\*/g;
  return Object.fromEntries(phrasesOf(catalogue).map(([path, text]) => [path, (text.match(fixed) ?? []).sort()]));
}

it('lists each language under a code that Discord knows, and reads English for any other', () => {
  expect(Object.keys(TRANSLATIONS)).toEqual(['de', 'es-ES', 'es-419', 'fr', 'pt-BR', 'ru']);
  expect(Object.values(Locale)).toEqual(expect.arrayContaining(Object.keys(TRANSLATIONS)));
  expect(catalogueFor('ja')).toBe(en);
});

describe.each(Object.entries(TRANSLATIONS))('%s', (_, t) => {
  it('keeps the arguments, commands and notation of every English phrase', () => {
    expect(fixedPartsOf(t)).toEqual(fixedPartsOf(en));
  });

  it('names every level', () => {
    expect(t.levels).toHaveLength(en.levels.length);
  });

  it('leaves no phrase empty, and no sentence in English', () => {
    const english = new Map(phrasesOf(en));
    const isUntranslated = ([path, text]) => text === '' || (text === english.get(path) && text.split(' ').length > 2);
    expect(phrasesOf(t).filter(isUntranslated)).toEqual([]);
  });

  it('calls a button or a player by the name that it shows', () => {
    expect(t.problems.ownChallenge).toContain(t.buttons.cancel);
    expect(t.preferences.confirmErase).toContain(t.names.anonymous);
  });

  it('fits any game into an autocomplete entry', () => {
    const longest = (texts) => Object.values(texts).toSorted((a, b) => b.length - a.length)[0];
    const entry = dotted(t.games.against('n'.repeat(32)), longest(t.variants), longest(t.outcomes), '#1000000000');
    expect(entry.length).toBeLessThanOrEqual(100);
  });

  it('keeps buttons short enough for a phone', () => {
    const isLong = ([key, label]) => label.length > en.buttons[key].length + 6;
    expect(Object.entries(t.buttons).filter(isLong)).toEqual([]);
  });
});

it.each([
  ['de', 1, '1 Tag pro Zug'],
  ['de', 3, '3 Tage pro Zug'],
  ['es-419', 1, '1 día por jugada'],
  ['fr', 14, '14 jours par coup'],
  ['pt-BR', 7, '7 dias por jogada'],
  ['ru', 1, '1 день на ход'],
  ['ru', 3, '3 дня на ход'],
  ['ru', 14, '14 дней на ход'],
  ['ru', 21, '21 день на ход'],
])('in %s, the plural for %i is right', (locale, days, text) => {
  expect(catalogueFor(locale).terms.days(days)).toBe(text);
});
