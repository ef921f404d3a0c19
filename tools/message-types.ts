import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Catalogue } from '../src/locales/catalogue.js';
import { SYNTAX } from '../src/locales/format.js';

type ParameterType = 'number' | 'string | number';

export const TYPES_FILE = new URL('../src/locales/parameters.ts', import.meta.url);

function usesIn(elements: readonly MessageFormatElement[]): [string, ParameterType][] {
  return elements.flatMap((element): [string, ParameterType][] => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const isText = element.type === TYPE.argument || element.type === TYPE.select;
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [[element.value, isText ? 'string | number' : 'number'], ...branches.flatMap(({ value }) => usesIn(value))];
  });
}

/** Throws if the syntax is broken. A parameter is a number if any of its uses needs one. */
export function parametersOf(text: string): Map<string, ParameterType> {
  const parameters = new Map<string, ParameterType>();
  for (const [name, type] of usesIn(parse(text, SYNTAX)))
    if (parameters.get(name) !== 'number') parameters.set(name, type);
  return parameters;
}

function memberFor([key, text]: [string, string]): string {
  try {
    const fields = [...parametersOf(text)].map(([name, type]) => `${name}: ${type}`);
    return `  '${key}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'never'};`;
  } catch (cause) {
    throw new Error(`The message ${key} is broken: ${cause}`, { cause });
  }
}

export function typesOf(english: Catalogue): string {
  return [
    '// Written by `npm run messages` from locales/en.json. Do not edit.',
    '',
    '/** The parameters of each message, or `never` if it has none. */',
    '// biome-ignore format: a test compares this file with what the generator writes',
    'export interface MessageParameters {',
    ...[...english].map(memberFor),
    '}',
    '',
  ].join('\n');
}
