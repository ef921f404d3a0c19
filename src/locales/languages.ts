import { type Catalogue, en } from './en.js';

/** By Discord's locale codes. Every other locale reads English. */
export const TRANSLATIONS: Readonly<Record<string, Catalogue>> = {};

export function catalogueFor(locale: string): Catalogue {
  return TRANSLATIONS[locale] ?? en;
}
