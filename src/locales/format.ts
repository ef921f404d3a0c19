import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import type { Catalogue } from './catalogue.js';

type Values = Readonly<Record<string, string | number>>;
type Compiled = (values?: Values) => string;
export type Format = (key: string, values?: Values) => string;

/** Angle brackets are Discord's mentions and times, not ICU's tags. */
export const SYNTAX = { ignoreTag: true } as const;

/** Made once for a language, as they are slow to make. A rating reads 1500, never 1,500. Dates are in UTC. */
function formattersFor(language: string): Formatters {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false, signDisplay: 'negative' });
  const cardinals = new Intl.PluralRules(language);
  const ordinals = new Intl.PluralRules(language, { type: 'ordinal' });
  return {
    getNumberFormat: () => numbers,
    getPluralRules: (_, options) => (options?.type === 'ordinal' ? ordinals : cardinals),
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }),
  };
}

/** Compiles each message when it is first asked for. One that is missing, empty or broken is left to `fallback`. */
export function formatOf(language: string, catalogue: Catalogue, fallback?: Format): Format {
  const compiled = new Map<string, Compiled>();
  let formatters: Formatters | undefined;

  function compile(key: string): Compiled {
    const text = catalogue.get(key);
    if (!text) throw new Error(`There is no message ${key} in ${language}`);
    // Only braces and apostrophes mean anything to ICU.
    if (!/[{']/.test(text)) return () => text;
    formatters ??= formattersFor(language);
    const message = new IntlMessageFormat(text, language, undefined, { ...SYNTAX, formatters });
    return (values) => String(message.format(values));
  }

  function remember(key: string, message: Compiled): Compiled {
    compiled.set(key, message);
    return message;
  }

  return (key, values) => {
    try {
      return (compiled.get(key) ?? remember(key, compile(key)))(values);
    } catch (error) {
      if (!fallback) throw error;
      // First, because if this throws too then the call is at fault, and the translation should stay.
      const text = fallback(key, values);
      remember(key, (later) => fallback(key, later));
      return text;
    }
  };
}
