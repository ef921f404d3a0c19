import { readFileSync } from 'node:fs';

/** The ICU text of one language's messages, by keys such as `board.played`. */
export type Catalogue = ReadonlyMap<string, string>;

export const LOCALES = new URL('../../locales/', import.meta.url);

function entriesOf(part: unknown, path: readonly string[]): [string, string][] {
  if (typeof part === 'string') return [[path.join('.'), part]];
  if (typeof part !== 'object' || part === null) throw new Error(`${path.join('.')} is not text`);
  return Object.entries(part).flatMap(([name, inner]) => entriesOf(inner, [...path, name]));
}

export function readCatalogue(language: string): Catalogue {
  try {
    return new Map(entriesOf(JSON.parse(readFileSync(new URL(`${language}.json`, LOCALES), 'utf8')), []));
  } catch (cause) {
    throw new Error(`Cannot read locales/${language}.json: ${cause}`, { cause });
  }
}
