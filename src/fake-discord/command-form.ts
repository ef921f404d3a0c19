import { ApplicationCommandType, Locale, ApplicationCommandOptionType as Type } from 'discord.js';
import {
  anything,
  byType,
  type Form,
  flag,
  insist,
  insistDistinct,
  integer,
  list,
  oneOf,
  refined,
  shape,
  snowflake,
  text,
} from './form.js';
import type { CommandOption } from './model.js';

/** A command, or anything nested in one. */
type Part = Partial<Omit<CommandOption, 'type'>>;

const MAX_COMMAND_LENGTH = 8000;

function localized(form: Form): Form {
  return shape({}, Object.fromEntries(Object.values(Locale).map((locale) => [locale, form])));
}

const name = refined<string>(text(1, 32, /^[-_\u02BC\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u), (value, path) =>
  insist(value === value.toLowerCase(), path, `is "${value}", which is not lower case`),
);
const line = text(1, 100);
const wholeNumber = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

function described(fields: Record<string, Form>): Form {
  const translations = { name_localizations: localized(name), description_localizations: localized(line) };
  return shape({ name, description: line }, { type: anything, ...translations, ...fields });
}

function choices(value: Form): Form {
  return list(shape({ name: line, value }, { name_localizations: localized(line) }), 0, 25);
}

/** What an autocomplete response may hold, by the type of the focused option. */
export function suggestionsForm(type: Type): Form {
  return shape({ choices: choices(type === Type.Integer ? wholeNumber : line) });
}

function withChoices(value: Form, fields: Record<string, Form>): Form {
  return refined<Part>(
    described({ required: flag, autocomplete: flag, choices: choices(value), ...fields }),
    (option, path) => insist(!(option.autocomplete && option.choices?.length), path, 'has choices and autocomplete'),
  );
}

const valueOptions = {
  [Type.String]: withChoices(line, { min_length: integer(0, 6000), max_length: integer(1, 6000) }),
  [Type.Integer]: withChoices(wholeNumber, { min_value: wholeNumber, max_value: wholeNumber }),
  [Type.Boolean]: described({ required: flag }),
  [Type.User]: described({ required: flag }),
  [Type.Role]: described({ required: flag }),
  [Type.Channel]: described({ required: flag, channel_types: list(integer(0, 16), 0, 16) }),
  [Type.Attachment]: described({ required: flag, file_types: list(line, 0, 10) }),
};

function insistDistinctNames(parts: Part[], path: string): void {
  for (const locale of Object.values(Locale)) {
    insistDistinct(
      parts.map((part) => part.name_localizations?.[locale] ?? part.name),
      path,
      'name',
    );
  }
}

function options(forms: Record<number, Form>): Form {
  return refined<CommandOption[]>(list(byType(forms), 0, 25), (all, path) => {
    insistDistinctNames(all, path);
    const nested = all.filter((option) => option.type <= Type.SubcommandGroup).length;
    insist(nested === 0 || nested === all.length, path, 'mixes subcommands with other options');
    const misplaced = all.some((option, index) => option.required && index > 0 && !all[index - 1].required);
    insist(!misplaced, path, 'has a required option after an optional one');
  });
}

const subcommand = described({ options: options(valueOptions) });
const group = described({ options: options({ [Type.Subcommand]: subcommand }) });

/** Discord counts each name and description in its longest language. */
function lengthOf(part: Part & { value?: unknown }): number {
  const longest = (plain = '', translations?: Part['name_localizations']): number =>
    Math.max(plain.length, ...Object.values(translations ?? {}).map((each) => each?.length ?? 0));
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    String(part.value ?? '').length;
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, each) => sum + lengthOf(each), own);
}

const commandFields = {
  id: snowflake,
  default_member_permissions: snowflake,
  dm_permission: flag,
  nsfw: flag,
  contexts: list(oneOf(0, 1, 2), 1, 3),
  integration_types: list(oneOf(0, 1), 1, 2),
};

const slashCommand = refined<Part>(
  described({
    ...commandFields,
    type: oneOf(ApplicationCommandType.ChatInput),
    options: options({ ...valueOptions, [Type.Subcommand]: subcommand, [Type.SubcommandGroup]: group }),
  }),
  (value, path) =>
    insist(lengthOf(value) <= MAX_COMMAND_LENGTH, path, `is over ${MAX_COMMAND_LENGTH} characters in all`),
);

/** Its name may have capitals and spaces, and it has no description. */
const userCommand = shape(
  { type: anything, name: text(1, 32) },
  { ...commandFields, name_localizations: localized(text(1, 32)), description: oneOf('') },
);

export const commandsForm = refined<(Part & { type?: number })[]>(list(anything, 0, Infinity), (all, path) => {
  const onUsers = all.filter((each) => each?.type === ApplicationCommandType.User);
  const typed = all.filter((each) => !onUsers.includes(each));
  refined(list(slashCommand, 0, 100), insistDistinctNames)(typed, path);
  refined(list(userCommand, 0, 15), insistDistinctNames)(onUsers, `${path} on users`);
});
