import { de } from './de.js';
import { type Catalogue, en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ptBR } from './ptBR.js';
import { ru } from './ru.js';

/** By Discord's locale codes. Every other locale reads English. */
export const TRANSLATIONS: Readonly<Record<string, Catalogue>> = {
  de,
  'es-ES': es,
  'es-419': es,
  fr,
  'pt-BR': ptBR,
  ru,
};

export function catalogueFor(locale: string): Catalogue {
  return TRANSLATIONS[locale] ?? en;
}
