import { readdirSync } from 'node:fs';
import { Locale } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { dotted } from '../../src/discord/markdown.js';
import { type Catalogue, LOCALES, readCatalogue } from '../../src/locales/catalogue.js';
import { formatOf } from '../../src/locales/format.js';
import { en, TRANSLATIONS, translatorFor } from '../../src/locales/translator.js';
import { parametersOf } from '../../tools/message-types.js';

const ENGLISH = readCatalogue('en');
const LANGUAGES = readdirSync(LOCALES)
  .filter((file) => file.endsWith('.json') && file !== 'en.json')
  .map((file) => file.replace('.json', ''));

/** The text of each English message that a catalogue has, with 701, 702… for the English parameters. */
function phrasesOf(language: string, catalogue: Catalogue): Map<string, string> {
  const format = formatOf(language, catalogue);
  const phrases = new Map<string, string>();
  for (const [key, text] of ENGLISH) {
    const values = Object.fromEntries([...parametersOf(text).keys()].map((name, index) => [name, 701 + index]));
    if (catalogue.has(key)) phrases.set(key, format(key, values));
  }
  return phrases;
}

/** What a translation must carry over: arguments, code spans with their commands, bare moves, and bold marks. */
function fixedPartsOf(phrases: Map<string, string>): Record<string, string[]> {
  const fixed = /70\d|`[^`]+`|\b[a-g][1-7](?:[-x][a-g][1-7])?\b|[.WB]{24} [wb] \d \d|\*\*/g;
  return Object.fromEntries([...phrases].map(([key, text]) => [key, (text.match(fixed) ?? []).sort()]));
}

function keysIn(group: string): string[] {
  return [...ENGLISH.keys()].filter((key) => key.startsWith(`${group}.`));
}

it('lists each language under a code that Discord knows, and reads English for any other', () => {
  expect(Object.keys(TRANSLATIONS)).toEqual(['de', 'es-ES', 'es-419', 'fr', 'pt-BR', 'ru']);
  expect(Object.values(Locale)).toEqual(expect.arrayContaining(Object.keys(TRANSLATIONS)));
  expect(new Set(Object.values(TRANSLATIONS)).size).toBe(LANGUAGES.length);
  expect(translatorFor('ja')).toBe(en);
});

describe.each(LANGUAGES)('%s', (language) => {
  const catalogue = readCatalogue(language);
  const t = formatOf(language, catalogue, formatOf('en', ENGLISH));

  it('has no key that English lacks', () => {
    expect([...catalogue.keys()].filter((key) => !ENGLISH.has(key))).toEqual([]);
  });

  it('is valid ICU with the parameters of the English, and counts only by numbers', () => {
    for (const [key, text] of catalogue) {
      expect(() => parametersOf(text), key).not.toThrow();
      const [own, english] = [parametersOf(text), parametersOf(ENGLISH.get(key) ?? '')];
      expect([...own.keys()].sort(), key).toEqual([...english.keys()].sort());
      for (const [name, type] of own) if (type === 'number') expect(english.get(name), `${key} ${name}`).toBe(type);
    }
  });

  it('keeps the arguments, commands and notation of every English phrase', () => {
    expect(fixedPartsOf(phrasesOf('en', ENGLISH))).toMatchObject(fixedPartsOf(phrasesOf(language, catalogue)));
  });

  it('names every level, if it names any', () => {
    expect([[], keysIn('levels')]).toContainEqual(keysIn('levels').filter((key) => catalogue.has(key)));
  });

  it('leaves no phrase empty, and no sentence in English', () => {
    const english = phrasesOf('en', ENGLISH);
    const isEnglish = ([key, text]: [string, string]) => text === english.get(key) && text.split(' ').length > 2;
    expect([...catalogue].filter(([, text]) => text.trim() === '')).toEqual([]);
    expect([...phrasesOf(language, catalogue)].filter(isEnglish)).toEqual([]);
  });

  it('calls a button or a player by the name that it shows', () => {
    const mentions = [
      ['problems.ownChallenge', 'buttons.cancel'],
      ['preferences.confirmErase', 'names.anonymous'],
    ];
    expect(mentions.filter(([key, name]) => catalogue.has(key) && !t(key).includes(t(name)))).toEqual([]);
  });

  it('fits any game into an autocomplete entry', () => {
    const longest = (group: string) =>
      keysIn(group)
        .map((key) => t(key))
        .toSorted((a, b) => b.length - a.length)[0];
    const against = t('games.against', { name: 'n'.repeat(32) });
    expect(dotted(against, longest('variants'), longest('outcomes'), '#1000000000').length).toBeLessThanOrEqual(100);
  });

  it('keeps buttons short enough for a phone', () => {
    const english = phrasesOf('en', ENGLISH);
    const isLong = ([key, label]: [string, string]) =>
      key.startsWith('buttons.') && label.length > (english.get(key) ?? '').length + 6;
    expect([...phrasesOf(language, catalogue)].filter(isLong)).toEqual([]);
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
  expect(translatorFor(locale)('terms.days', { days })).toBe(text);
});

it('words a colour to suit its place in the sentence', () => {
  expect(en('position.toMove', { side: 'black' })).toBe('Black to move.');
  expect(TRANSLATIONS.ru('position.toMove', { side: 'white' })).toBe('Ходят белые.');
});
