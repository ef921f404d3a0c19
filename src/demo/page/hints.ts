// What the picker offers for the line so far.
import type { Choice, CommandOption } from '../../fake-discord/model.js';
import type { Overview, Runnable } from '../protocol.js';
import { type CommandLine, type Field, fixedChoices, OptionType, plain } from './command-line.js';

export interface Hint {
  label: string;
  about?: string;
  /** The whole line, once the hint is taken. */
  line: string;
  /** The option for which to choose a file. */
  upload?: CommandOption;
  /** The bot's suggestion, whose name stands in the line for its value. */
  suggested?: Choice;
}

function opening({ name, options: [first] }: Runnable): string {
  return first?.required ? `/${name} ${first.name}:` : `/${name} `;
}

export function commandHints(line: string, { commands }: Overview): Hint[] {
  const typed = line.trimStart().slice(1).toLowerCase();
  return commands
    .filter(({ name }) => name.includes(typed))
    .toSorted((a, b) => a.name.indexOf(typed) - b.name.indexOf(typed) || a.name.localeCompare(b.name))
    .map((command) => ({ label: `/${command.name}`, about: command.description, line: opening(command) }));
}

/** The field under the caret. A space after a value moves on to the next option. */
export function openField(line: string, { fields }: CommandLine): Field | undefined {
  const last = fields.at(-1);
  return last && (!last.text || !line.endsWith(' ')) ? last : undefined;
}

export function optionHints(line: string, { command, fields }: CommandLine): Hint[] {
  return command.options
    .filter((option) => !fields.some((field) => field.option === option))
    .map((option) => ({
      label: `${option.name}:`,
      about: option.description,
      line: `${line.trimEnd()} ${option.name}:`,
      upload: option.type === OptionType.attachment ? option : undefined,
    }));
}

export function valueHints(line: string, field: Field, overview: Overview, suggestions: Choice[]): Hint[] {
  const { option, text, start } = field;
  const before = `${line.slice(0, start)}${option.name}:`;
  if (option.type === OptionType.attachment) return [{ label: 'Choose a file…', line: before, upload: option }];
  const fixed = fixedChoices(option, overview)?.filter(({ name }) => plain(name).includes(plain(text)));
  if (fixed) return fixed.map(({ name }) => ({ label: name, line: `${before}${name} ` }));
  return suggestions.map((suggested) => ({ label: suggested.name, line: `${before}${suggested.name} `, suggested }));
}

/** Options whose name the last word begins, as in `/challenge col`. */
export function begunOptionHints(line: string, parsed: CommandLine): Hint[] {
  const [word = ''] = /(?<=\s)[^\s:]{2,}$/.exec(line) ?? [];
  const named = parsed.fields.filter(({ start }) => start < line.length - word.length);
  const hints = word ? optionHints(line.slice(0, -word.length), { ...parsed, fields: named }) : [];
  return hints.filter(({ label }) => label.startsWith(word.toLowerCase()));
}
