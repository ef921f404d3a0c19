import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationCommandOptionType } from 'discord.js';
import { COMMANDS } from '../../src/commands/all.js';
import { ACTS_AT_ONCE, DOUBLE_TAP_MS, REDRAWN, SWAPS_THE_KEYS } from '../../src/discord/doubleTaps.js';
import { parseCustomId } from '../../src/discord/message.js';
import type { Reply } from '../../src/fake-discord/interactions.js';
import type { Channel, Message, Role, User } from '../../src/fake-discord/model.js';
import type { OptionValues } from '../../src/fake-discord/options.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';

/** For what the bot sends after its first answer. */
export const PATIENCE_MS = 30_000;

/** The guest is on the leaderboard by the end of the first stop, and erased at the last. */
export type Party = readonly [host: User, guest: User];

/** Acts in one channel, and keeps the time to each first answer under a name for the action. */
export class Visitor {
  readonly times = new Map<string, number[]>();
  #lastPressed = '';

  /** `pace` is awaited before each action. */
  constructor(
    readonly discord: StandIn,
    readonly channel: Channel,
    private readonly pace: () => Promise<unknown>,
  ) {}

  async run(user: User, name: string, values: OptionValues = {}, detail = ''): Promise<Message> {
    await this.pace();
    return this.#noteReply(`/${name} ${detail}`, await this.discord.command(user, this.channel, name, values));
  }

  async typeMoves(players: readonly User[], moves: string): Promise<void> {
    for (const [ply, move] of moves.split(' ').entries()) await this.run(players[ply % 2], 'move', { move });
  }

  async useMemberMenu(user: User, name: string, target: User): Promise<Message> {
    await this.pace();
    return this.#noteReply(`member menu ${name}`, await this.discord.userCommand(user, this.channel, name, target));
  }

  async suggest(user: User, name: string, option: string, typed = ''): Promise<void> {
    await this.pace();
    const { choices, latencyMs } = await this.discord.autocomplete(user, this.channel, name, { [option]: typed });
    if (choices.length === 0) throw new Error(`/${name} suggests no ${option}.`);
    this.note(`/${name.split(' ')[0]} autocomplete ${option} ${typed && 'typed'}`, latencyMs);
  }

  /** A string is a label. */
  async press(user: User, message: Message, button: string | { customId: string }, detail = ''): Promise<Message> {
    const { customId = '' } =
      (typeof button === 'string' ? message.buttons.find(({ label }) => label === button) : button) ?? {};
    const [name] = parseCustomId(customId);
    // Any sooner, and the bot would take it for the second half of a double tap.
    if ([...ACTS_AT_ONCE, ...REDRAWN, 'solution'].includes(name) || SWAPS_THE_KEYS.includes(this.#lastPressed))
      await sleep(DOUBLE_TAP_MS);
    this.#lastPressed = name;
    await this.pace();
    return this.#noteReply(`button ${name} ${detail}`, await this.discord.press(user, message, button));
  }

  async select(
    user: User,
    message: Message,
    customId: string,
    pick: string | Channel | Role = this.channel,
  ): Promise<Message> {
    await this.pace();
    const [name, key] = parseCustomId(customId);
    return this.#noteReply(
      `menu ${name} ${name === 'set' ? key : ''}`,
      await this.discord.select(user, message, [pick], customId),
    );
  }

  async fillForm(user: User, name: string, fields: Record<string, string>): Promise<Message> {
    await this.pace();
    const form = await this.discord.command(user, this.channel, name);
    this.note(`/${name} opening its form`, form.latencyMs);
    await this.pace();
    return this.#noteReply(`form ${name}`, await this.discord.submit(user, form, fields));
  }

  /** Presses a button that opens a form of one field, and fills that in. */
  async answerButton(user: User, message: Message, customId: string, text: string, detail = ''): Promise<Message> {
    await this.pace();
    const form = await this.discord.press(user, message, { customId });
    this.note(`button ${customId}`, form.latencyMs);
    await this.pace();
    const fields = { [form.modal.fields[0].customId]: text };
    return this.#noteReply(`form ${form.modal.customId} ${detail}`, await this.discord.submit(user, form, fields));
  }

  /** The bot's commands, autocompletes, components and forms that have not been timed. */
  untimed(): string[] {
    const wanted = COMMANDS.flatMap(({ data, suggest, memberMenu, components = {}, forms = {} }) => [
      `/${data.name}`,
      ...(data.options ?? []).flatMap(({ type, name }) =>
        type === ApplicationCommandOptionType.Subcommand ? `/${data.name} ${name}` : [],
      ),
      ...(memberMenu ? [`member menu ${memberMenu.data.name}`] : []),
      ...Object.keys(forms).map((form) => `form ${form}`),
      ...(suggest ? [`/${data.name} autocomplete`] : []),
      ...Object.keys(components).map((component) => `button ${component}`),
    ]);
    const timed = [...this.times.keys()].map((name) => `${name.replace(/^menu/, 'button')} `);
    return wanted.filter((name) => !timed.some((each) => each.startsWith(`${name} `)));
  }

  #noteReply(name: string, { message, latencyMs }: Reply): Message {
    this.note(name, latencyMs);
    return message;
  }

  note(name: string, ms: number): void {
    this.times.set(name.trim(), [...(this.times.get(name.trim()) ?? []), ms]);
  }
}
