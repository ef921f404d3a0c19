import type { Choice } from '../../fake-discord/model.js';
import type { SentValue } from '../protocol.js';
import { type CommandLine, type Field, OptionType, parseLine, valueOfField } from './command-line.js';
import { byId, make, notify } from './dom.js';
import { begunOptionHints, commandHints, type Hint, openField, optionHints, valueHints } from './hints.js';
import { Picker } from './picker.js';
import { post, type State } from './state.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The line at the foot of the page, where commands are typed. */
export class Composer {
  private readonly input = byId<HTMLInputElement>('line');
  private readonly picker = new Picker(this.input, (hint) => this.take(hint));
  /** What a suggestion's or a file's name in the line stands for. */
  private readonly meanings = new Map<string, SentValue>();
  /** Counts changes to the line, so that a slow suggestion for an older one is dropped. */
  private version = 0;

  constructor(private readonly state: State) {
    this.input.oninput = () => this.edited();
    this.input.onclick = () => this.offer();
    this.input.onblur = () => this.close();
    this.input.onkeydown = (event) => this.onKey(event);
    byId('slash').onclick = () => this.write('/');
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      void this.submit();
    };
    document.addEventListener('keydown', (event) => {
      if (event.key === '/' && !event.ctrlKey && !event.metaKey) this.input.focus();
    });
  }

  /** Runs a line as if it were typed, and says whether it went through. */
  async run(line: string): Promise<boolean> {
    const { overview, channelId } = this.state;
    const parsed = parseLine(line, overview.commands);
    if (parsed)
      return this.state.perform({
        kind: 'command',
        channelId,
        name: parsed.command.name,
        values: this.valuesOf(parsed.fields),
      });
    notify(
      line.trimStart().startsWith('/')
        ? 'This player has no such command. Type / to see them all.'
        : 'Only commands work here. Type / to see them.',
    );
    return false;
  }

  private valuesOf(fields: Field[]): Record<string, SentValue> {
    const entries = fields
      .filter(({ text }) => text)
      .map((field) => [field.option.name, this.meanings.get(field.text) ?? valueOfField(field, this.state.overview)]);
    return Object.fromEntries(entries);
  }

  private async submit(): Promise<void> {
    const line = this.input.value;
    if (!line.trim()) return;
    this.input.value = '';
    this.close();
    const sent = await this.run(line);
    if (this.input.value) return;
    if (sent) this.meanings.clear();
    else this.input.value = line;
  }

  private onKey(event: KeyboardEvent): void {
    const { picker } = this;
    const completes = event.key === 'Tab' && !event.shiftKey;
    const hint = picker.highlighted ?? (completes ? picker.first : undefined);
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') picker.step(event.key === 'ArrowDown' ? 1 : -1);
    else if (event.key === 'Escape') this.close();
    else if (hint && (completes || event.key === 'Enter')) this.take(hint);
    else return;
    event.preventDefault();
  }

  private write(line: string): void {
    this.input.value = line;
    this.input.focus();
    this.input.scrollLeft = this.input.scrollWidth;
    this.edited();
  }

  private edited(): void {
    notify();
    void this.offer();
  }

  private close(): void {
    this.version++;
    this.picker.hide();
  }

  private take({ line, upload, suggested }: Hint): void {
    if (suggested) this.meanings.set(suggested.name.trim(), suggested.value);
    this.write(line);
    if (upload) this.chooseFile(line);
  }

  private chooseFile(line: string): void {
    const chooser = make('input', { type: 'file' });
    chooser.onchange = async () => {
      const [file] = chooser.files ?? [];
      if (file.size > MAX_FILE_BYTES) return notify('A file may be 10 MiB at most.');
      this.meanings.set(file.name.trim(), {
        name: file.name,
        contentType: file.type || 'application/octet-stream',
        base64: await base64Of(file),
      });
      this.write(`${line}${file.name} `);
    };
    chooser.click();
  }

  private async suggestions({ command, fields }: CommandLine, { option, text }: Field): Promise<Choice[]> {
    const { overview, channelId } = this.state;
    const others = this.valuesOf(fields.filter((field) => field.option.type !== OptionType.attachment));
    const values = { ...others, [option.name]: text };
    const { choices = [] } = await post(overview, {
      kind: 'autocomplete',
      channelId,
      name: command.name,
      values,
      focused: option.name,
    });
    return choices;
  }

  private async offer(): Promise<void> {
    const version = ++this.version;
    const line = this.input.value;
    const { overview } = this.state;
    if (!line.trimStart().startsWith('/')) return this.picker.hide();
    const parsed = parseLine(line, overview.commands);
    if (!parsed) {
      const hints = commandHints(line, overview);
      return this.picker.show(hints.length > 0 ? 'Commands' : 'No command matches', hints, 0);
    }
    const field = openField(line, parsed);
    if (!field)
      return this.picker.show(`/${parsed.command.name} · ${parsed.command.description}`, optionHints(line, parsed));

    const show = (suggestions: Choice[]): void =>
      this.picker.show(`${field.option.name} · ${field.option.description}`, [
        ...valueHints(line, field, overview, suggestions),
        ...begunOptionHints(line, parsed),
      ]);
    show([]);
    const suggestions = field.option.autocomplete ? await this.suggestions(parsed, field) : [];
    if (version === this.version && suggestions.length > 0) show(suggestions);
  }
}
