import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { readCatalogue } from '../../src/locales/catalogue.js';
import { SYNTAX } from '../../src/locales/format.js';
import type { MessageKey } from '../../src/locales/keys.js';

export { en } from '../../src/locales/translator.js';

/** Text and numbers match as they are. */
type Part = string | number | RegExp;
type Params = Readonly<Record<string, Part>>;

const ENGLISH = readCatalogue('en');
const PLURALS = new Intl.PluralRules('en');
const ANYTHING = /.+/;

function sourceOf(part: Part): string {
  return part instanceof RegExp ? `(?:${part.source})` : String(part).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The English message with these parameters, and anything on one line for the others. */
export function says(key: MessageKey, params: Params = {}): RegExp {
  const text = ENGLISH.get(key);
  if (!text) throw new Error(`There is no message ${key}`);
  // A misspelt parameter would otherwise turn into a wildcard.
  const unused = new Set(Object.keys(params));

  function sourceOfAll(elements: readonly MessageFormatElement[], count: Part = ANYTHING): string {
    return elements.map((element) => sourceOfOne(element, count)).join('');
  }

  function sourceOfOne(element: MessageFormatElement, count: Part): string {
    if (element.type === TYPE.literal) return sourceOf(element.value);
    if (element.type === TYPE.pound) return sourceOf(count);
    unused.delete(element.value);
    const value = params[element.value] ?? ANYTHING;
    if (!('options' in element)) return sourceOf(value);
    const { options } = element;
    const choice =
      typeof value === 'number' ? (options[`=${value}`] ?? options[PLURALS.select(value)]) : options[`${value}`];
    const branches = value instanceof RegExp ? Object.values(options) : [choice ?? options.other];
    return `(?:${branches.map((branch) => sourceOfAll(branch.value, value)).join('|')})`;
  }

  const source = sourceOfAll(parse(text, SYNTAX));
  if (unused.size > 0) throw new Error(`${key} has no parameter ${[...unused].join(', ')}`);
  return new RegExp(source);
}

/** A regular expression, written as a template into which messages and plain text can be put. */
export function pattern(source: TemplateStringsArray, ...parts: Part[]): RegExp {
  return new RegExp(String.raw(source, ...parts.map(sourceOf)));
}
