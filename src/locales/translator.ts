import { readCatalogue } from './catalogue.js';
import { formatOf } from './format.js';
import type { MessageKey, ValuesFor } from './keys.js';

export type { MessageKey };

export type Translator = <Key extends MessageKey>(key: Key, ...values: ValuesFor<Key>) => string;

const english = formatOf('en', readCatalogue('en'));

function translation(language: string): Translator {
  return formatOf(language, readCatalogue(language), english) as Translator;
}

export const en = english as Translator;

const es = translation('es');

/** By Discord's locale codes. Every other locale reads English. */
export const TRANSLATIONS: Readonly<Record<string, Translator>> = {
  de: translation('de'),
  'es-ES': es,
  'es-419': es,
  fr: translation('fr'),
  'pt-BR': translation('pt-BR'),
  ru: translation('ru'),
};

export function translatorFor(locale: string): Translator {
  return TRANSLATIONS[locale] ?? en;
}

/** What a server or a player may choose: one code for each language. */
export const LANGUAGES: readonly string[] = [
  'en-US',
  ...Object.keys(TRANSLATIONS).filter((locale, index, all) => TRANSLATIONS[locale] !== TRANSLATIONS[all[index - 1]]),
];
