import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../../src/commands/all.js';
import { ACTS_AT_ONCE, DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import { parseCustomId } from '../../src/discord/message.js';
import { RECORD_FIELD } from '../../src/discord/views/importForm.js';
import { BACK_KEY, MENU_KEY } from '../../src/discord/views/keypad.js';
import type { Reply } from '../../src/fake-discord/interactions.js';
import type { Channel, Message, User } from '../../src/fake-discord/model.js';
import type { OptionValues } from '../../src/fake-discord/options.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';

/** Acts in one channel, and keeps the time to each first answer under a name for the action. */
export class Visitor {
  readonly times = new Map<string, number[]>();

  /** `pace` is awaited before each action. */
  constructor(
    readonly discord: StandIn,
    private readonly channel: Channel,
    private readonly pace: () => Promise<unknown>,
  ) {}

  async run(user: User, name: string, values: OptionValues = {}, detail = ''): Promise<Message> {
    await this.pace();
    return this.#noteReply(`/${name} ${detail}`, await this.discord.command(user, this.channel, name, values));
  }

  async suggest(user: User, name: string, option: string, typed = ''): Promise<void> {
    await this.pace();
    const { choices, latencyMs } = await this.discord.autocomplete(user, this.channel, name, { [option]: typed });
    if (choices.length === 0) throw new Error(`/${name} suggests no ${option}.`);
    this.note(`/${name} autocomplete ${option} ${typed && 'typed'}`, latencyMs);
  }

  /** A string is a label. */
  async press(user: User, message: Message, button: string | { customId: string }, detail = ''): Promise<Message> {
    const { customId = '' } =
      (typeof button === 'string' ? message.buttons.find(({ label }) => label === button) : button) ?? {};
    const [name] = parseCustomId(customId);
    // Any sooner, and the bot would take it for the second half of a double tap.
    if (ACTS_AT_ONCE.includes(name)) await sleep(DOUBLE_TAP_MS);
    await this.pace();
    return this.#noteReply(`button ${name} ${detail}`, await this.discord.press(user, message, button));
  }

  async select(
    user: User,
    message: Message,
    customId: string,
    pick: string | Channel = this.channel,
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

  /** The bot's commands, autocompletes and components that have not been timed. */
  untimed(): string[] {
    const wanted = COMMANDS.flatMap(({ data, suggest, components = {} }) => [
      `/${data.name}`,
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

/** The guest is on the leaderboard by the end of the first stop, and erased at the last. */
export type Party = readonly [host: User, guest: User];

async function begin(visitor: Visitor, [host, guest]: Party, variant = 'nine'): Promise<Message> {
  const challenge = await visitor.run(host, 'challenge', { opponent: guest, color: 'white', variant });
  return visitor.press(guest, challenge, 'Accept');
}

async function typeMoves(visitor: Visitor, party: Party, moves: string): Promise<void> {
  for (const [ply, move] of moves.split(' ').entries()) await visitor.run(party[ply % 2], 'move', { move });
}

async function playPeople(visitor: Visitor, party: Party): Promise<void> {
  const [host, guest] = party;
  await visitor.press(guest, await visitor.run(host, 'challenge', { opponent: guest }), 'Decline');
  await visitor.press(host, await visitor.run(host, 'challenge'), 'Cancel');
  await begin(visitor, party);
  await typeMoves(visitor, party, 'a1 a4 d1 b4');
  await visitor.suggest(host, 'move', 'move');
  for (const name of ['move', 'board', 'draw', 'undo', 'resign']) await visitor.suggest(host, name, 'game');
  await visitor.press(host, await visitor.press(host, await visitor.run(host, 'board'), 'g1'), BACK_KEY);
  await visitor.press(guest, await visitor.run(host, 'draw'), 'Decline');
  await visitor.press(host, await visitor.run(guest, 'undo'), 'Decline');
  const over = await visitor.run(guest, 'resign', {}, 'a rated game');

  await visitor.press(host, await visitor.press(guest, over, 'Rematch'), 'Accept');
  await typeMoves(visitor, [guest, host], 'a1 a4');
  const menu = await visitor.press(host, await visitor.run(host, 'board'), MENU_KEY);
  await visitor.press(host, menu, 'Moves');
  await visitor.press(host, menu, 'Offer a draw');
  const question = await visitor.press(host, menu, 'Resign');
  await visitor.press(host, question, 'Cancel');
  await visitor.press(host, question, 'Resign', 'a rated game');
}

async function lookAround(visitor: Visitor, [host, guest]: Party): Promise<void> {
  await visitor.run(host, 'leaderboard', { period: 'month' }, 'this month');
  const leaderboard = await visitor.run(host, 'leaderboard');
  // The places that a player would reach by pressing Next again and again. A month's scores are half points.
  for (const [period, middle] of Object.entries({ all: 1300, month: 3 })) {
    const places = { top: '1:after:9999', middle: `5000:after:${middle}`, last: '9999:before:-9999' };
    for (const [name, place] of Object.entries(places)) {
      const customId = `leaderboard:${host.id}:nine:${period}:${place}:${host.id}`;
      await visitor.press(host, leaderboard, { customId }, `${period}, ${name} page`);
    }
  }
  await visitor.select(host, leaderboard, `leaderboardVariant:${host.id}:all`, 'nine');
  const games = await visitor.run(host, 'games');
  await visitor.press(host, games, { customId: 'games:1' }, 'second page');
  await visitor.press(host, games, { customId: 'games:50' }, 'page 51');
  await visitor.run(host, 'profile', { player: guest });
  await visitor.press(host, await visitor.run(host, 'rules'), 'Next');
}

/** In Three Men's Morris the computer answers from a table, so its thinking does not drown the database's share. */
async function study(visitor: Visitor, party: Party): Promise<void> {
  const [host] = party;
  await begin(visitor, party, 'three');
  await typeMoves(visitor, party, 'a1 a2 b1 b2');
  const over = await visitor.run(host, 'move', { move: 'c1' }, 'that wins');
  for (const name of ['replay', 'review', 'export']) {
    await visitor.suggest(host, name, 'game');
    await visitor.suggest(host, name, 'game', 'Guest');
    await visitor.run(host, name);
  }
  await visitor.press(host, await visitor.press(host, over, 'Replay'), 'Step through');
  await visitor.press(host, over, 'Review');
  const imported = await visitor.run(host, 'import', { text: '1. a1 a4 2. d1 b4' });
  await visitor.fillForm(host, 'import', { [RECORD_FIELD]: '1. a1 a4\n2. d1 b4' });
  // The button that a player is offered at the limit of imports.
  await visitor.press(host, imported, { customId: 'makeRoom' });

  const board = await visitor.run(host, 'computer', { variant: 'three', color: 'white', level: 1 });
  await visitor.press(host, await visitor.press(host, board, MENU_KEY), 'Hint');
  await visitor.press(host, await visitor.run(host, 'help'), { customId: 'computer:three' });
  await visitor.press(host, await visitor.run(host, 'puzzle'), { customId: 'puzzle:easy' });
  // With two games and a puzzle open, each of these asks which is meant.
  for (const name of ['board', 'resign']) {
    const question = await visitor.run(host, name, {}, 'asking which game');
    await visitor.press(host, question, question.buttons[0].label);
  }
}

async function administer(visitor: Visitor, [host, guest]: Party): Promise<void> {
  await visitor.run(host, 'settings', { hide: guest }, 'hide');
  await visitor.run(host, 'settings', { unhide: guest }, 'unhide');
  const panel = await visitor.run(host, 'settings');
  for (const [key, pick] of Object.entries({ variant: 'nine', control: '3d', theme: 'wood' })) {
    await visitor.select(host, panel, `set:${key}`, pick);
  }
  await visitor.select(host, panel, 'set:channels');
  await visitor.press(host, panel, { customId: 'set:threads:off' });
  const hub = await visitor.press(host, panel, { customId: 'settings' });
  const languages = await visitor.press(host, hub, { customId: 'settings:language' });
  await visitor.select(host, languages, 'serverLanguage', 'auto');
  await visitor.press(host, panel, { customId: 'hidden:1' });
  await visitor.press(host, panel, 'Reset the leaderboard');

  const preferences = await visitor.run(guest, 'preferences');
  await visitor.press(guest, preferences, { customId: 'prefer:pings:1' });
  await visitor.select(guest, preferences, 'language', 'auto');
  await visitor.run(guest, 'preferences', { block: host }, 'block');
  await visitor.run(guest, 'preferences', { unblock: host }, 'unblock');
  await visitor.press(guest, preferences, 'Download my data');
  await visitor.press(guest, await visitor.press(guest, preferences, 'Erase my data'), 'Erase my data', 'confirmed');
}

/** Uses everything that the bot offers, once. The host must have Manage Server. */
export async function tour(visitor: Visitor, party: Party): Promise<void> {
  for (const stop of [playPeople, study, lookAround, administer]) await stop(visitor, party);
}
