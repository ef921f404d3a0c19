// Reads a typed line such as `/challenge Guest color:white`.
import type { Choice, CommandOption } from '../../fake-discord/model.js';
import type { Named, Overview, Runnable } from '../protocol.js';

export const OptionType = { integer: 4, boolean: 5, user: 6, channel: 7, role: 8, attachment: 11 } as const;

export interface Field {
  option: CommandOption;
  text: string;
  /** Where the field, with any `name:`, starts in the line. */
  start: number;
}

export interface CommandLine {
  command: Runnable;
  fields: Field[];
}

/** Text before the first `name:` belongs to the first option that is not named later. */
export function parseLine(line: string, commands: Runnable[]): CommandLine | undefined {
  const heads = commands.map((command) => ({
    command,
    head: new RegExp(`^\\s*/${command.name.replaceAll(' ', '\\s+')}(\\s+|$)`, 'i').exec(line)?.[0],
  }));
  const { command, head } = heads.find((each) => each.head) ?? {};
  if (!command || !head) return undefined;

  const marks: (Omit<Field, 'text'> & { from: number })[] = [];
  const unused = (option: CommandOption): boolean => !marks.some((mark) => mark.option === option);
  for (const { 0: mark, 1: name, index } of line.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = command.options.find((each) => each.name === name.toLowerCase() && unused(each));
    if (option) marks.push({ option, start: index, from: index + mark.length });
  }
  const first = command.options.find(unused);
  const bare = line.slice(head.length, marks[0]?.start).trim();
  const awaited = first?.required && marks.length === 0 && head.endsWith(' ');
  if (first && (bare || awaited)) marks.unshift({ option: first, start: head.length, from: head.length });
  const fields = marks.map(({ option, start, from }, index) => ({
    option,
    start,
    text: line.slice(from, marks[index + 1]?.start).trim(),
  }));
  return { command, fields };
}

/** The values that an option is limited to, if it is. */
export function fixedChoices(
  option: CommandOption,
  overview: Overview,
): (Omit<Choice, 'value'> & { value: Choice['value'] | boolean })[] | undefined {
  const marked = (mark: string, all: Named[]): Choice[] =>
    all.map(({ id, name }) => ({ name: mark + name, value: id }));
  switch (option.type) {
    case OptionType.boolean:
      return [
        { name: 'True', value: true },
        { name: 'False', value: false },
      ];
    case OptionType.user:
      return marked('@', overview.members);
    case OptionType.role:
      return marked('@', overview.roles);
    case OptionType.channel:
      return marked(
        '#',
        overview.channels.filter(({ type }) => option.channel_types?.includes(type) ?? true),
      );
    default:
      return option.choices;
  }
}

export function plain(text: string): string {
  return text.toLowerCase().replace(/^[@#]/, '');
}

/** A choice is named by its label, its value, or the start of just one label. Other text is sent as typed. */
export function valueOfField({ option, text }: Field, overview: Overview): string | number | boolean {
  const choices = fixedChoices(option, overview) ?? [];
  const typed = plain(text);
  const begun = choices.filter(({ name }) => plain(name).startsWith(typed));
  const choice =
    choices.find(({ name, value }) => plain(name) === typed || plain(String(value)) === typed) ??
    (begun.length === 1 ? begun[0] : undefined);
  if (choice) return choice.value;
  return option.type === OptionType.integer && /^-?\d+$/.test(text) ? Number(text) : text;
}
