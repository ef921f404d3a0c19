import { DiscordApiError } from './api-error.js';

/** Throws Discord's "Invalid Form Body" unless the value found at `path` fits. */
export type Form = (value: unknown, path: string) => void;

export function insist(holds: unknown, path: string, problem: string): asserts holds {
  if (!holds) throw new DiscordApiError('invalidForm', `${path} ${problem}`);
}

export const anything: Form = () => {};

export const flag: Form = (value, path) => insist(typeof value === 'boolean', path, 'must be true or false');

/** Counts UTF-16 units, which is never fewer than Discord counts. */
export function text(min: number, max: number, pattern?: RegExp): Form {
  return (value, path) => {
    insist(typeof value === 'string', path, 'must be a string');
    insist(value.length <= max, path, `has ${value.length} characters, over the limit of ${max}`);
    insist(value.trim().length >= min, path, `needs at least ${min} visible characters`);
    if (pattern) insist(pattern.test(value), path, `is "${value}", which does not match ${pattern}`);
  };
}

export const snowflake = text(1, 20, /^\d+$/);

export function integer(min: number, max: number): Form {
  return (value, path) =>
    insist(
      Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
      path,
      `must be a whole number from ${min} to ${max}`,
    );
}

export function oneOf(...allowed: unknown[]): Form {
  return (value, path) => insist(allowed.includes(value), path, `must be one of ${allowed.join(', ')}`);
}

export function list(item: Form, min: number, max: number): Form {
  return (value, path) => {
    insist(Array.isArray(value), path, 'must be a list');
    insist(value.length >= min && value.length <= max, path, `has ${value.length} items, outside ${min} to ${max}`);
    for (const [index, each] of value.entries()) item(each, `${path}.${index}`);
  };
}

/** An object with these keys and no others. Discord ignores a misspelt key, which hides the mistake. */
export function shape(required: Record<string, Form>, optional: Record<string, Form> = {}): Form {
  const forms = new Map(Object.entries({ ...required, ...optional }));
  const needed = Object.keys(required);
  return (value, path) => {
    insist(typeof value === 'object' && value && !Array.isArray(value), path, 'must be an object');
    const fields = value as Record<string, unknown>;
    for (const key of needed) insist(fields[key] != null, path, `lacks ${key}`);
    for (const [key, field] of Object.entries(fields)) {
      const form = forms.get(key);
      insist(form, path, `has the unknown key ${key}`);
      if (field !== null) form(field, `${path}.${key}`);
    }
  };
}

/** Chooses the form by the value's `type`. */
export function byType(forms: Record<number, Form>): Form {
  return (value, path) => {
    const form = forms[Number((value as { type?: number } | null)?.type)];
    insist(form, `${path}.type`, `must be one of ${Object.keys(forms).join(', ')}`);
    form(value, path);
  };
}

/** Adds a rule that relates the fields of a value which already fits `form`. */
export function refined<T>(form: Form, rule: (value: T, path: string) => void): Form {
  return (value, path) => {
    form(value, path);
    rule(value as T, path);
  };
}

export function insistDistinct(values: unknown[], path: string, what: string): void {
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  insist(repeated === undefined, path, `repeats the ${what} ${repeated}`);
}
