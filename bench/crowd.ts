import { setTimeout as sleep } from 'node:timers/promises';
import { TOP_LEVEL } from '../src/computer/levels.js';
import { makeRandom, pick } from '../src/computer/random.js';
import { DOUBLE_TAP_MS } from '../src/discord/doubleTaps.js';
import type { Button, Channel, Message } from '../src/fake-discord/model.js';
import { type StandIn, startStandIn } from '../src/fake-discord/stand-in.js';
import { provideTables, scratchDatabase, startBot } from './support/bot.js';
import { boardOf } from './support/pairing.js';
import { figure, judge, printTable, quantile, SPREAD, spreadOf } from './support/report.js';
import { Traffic } from './support/traffic.js';

const COMPUTER_GAMES = 50;
const OTHER_GAMES = 100;
const OTHER_MOVES_PER_SECOND = 20;
const LONGEST_THOUGHT_MS = 2000;
const PATIENCE_MS = 120_000;

interface Waits {
  /** For the board that shows a person's own press. */
  readonly presses: number[];
  /** From the press that ends a turn to the board with the computer's move. */
  readonly replies: number[];
}

function buttonsOf({ buttons }: Message, control: 'point' | 'rematch'): Button[] {
  return buttons.filter(({ customId, disabled }) => !disabled && customId?.startsWith(`${control}:`));
}

function needsPerson(board: Message): boolean {
  return buttonsOf(board, 'point').length + buttonsOf(board, 'rematch').length > 0;
}

/** One person taps at random against the top level, game after game, and thinks for a second on average. */
async function playComputer(
  discord: StandIn,
  channel: Channel,
  seed: number,
  until: number,
  waits: Waits,
): Promise<void> {
  const random = makeRandom(seed);
  const user = discord.addUser('Player');
  let board: Message | undefined;
  let lastKey = '';
  while (performance.now() < until) {
    await sleep(random() * LONGEST_THOUGHT_MS);
    if (!board || buttonsOf(board, 'point').length === 0) {
      board = await boardOf(discord, discord.command(user, channel, 'computer', { level: TOP_LEVEL, color: 'white' }));
    }
    let pressedAt = 0;
    while (buttonsOf(board, 'point').length > 0) {
      const { label } = pick(random, buttonsOf(board, 'point'));
      // The bot ignores the second half of a double tap.
      if (label === lastKey) await sleep(DOUBLE_TAP_MS);
      lastKey = label;
      pressedAt = performance.now();
      board = await boardOf(discord, discord.press(user, board, label));
      waits.presses.push(performance.now() - pressedAt);
    }
    if (needsPerson(board)) continue;
    const shown: Message = board;
    board = await discord.waitFor(() => [discord.current(shown) ?? shown].find(needsPerson), PATIENCE_MS);
    waits.replies.push(performance.now() - pressedAt);
  }
}

/** Whether the computer holds people up. If `cold`, it has yet to build its endgame tables. */
export async function benchCrowd(seconds: number, cold: boolean): Promise<void> {
  const discord = await startStandIn({ history: false, deadlineMs: PATIENCE_MS, routeLimits: false });
  const channel = discord.addChannel(discord.addGuild());
  const database = scratchDatabase();
  const traffic = new Traffic(discord, database, OTHER_GAMES);
  if (!cold) provideTables(database);
  const bot = await startBot(discord, database);
  await traffic.resume();

  const [alone, crowded]: Waits[] = [0, 1].map(() => ({ presses: [], replies: [] }));
  await playComputer(discord, channel, 0, performance.now() + 500 * seconds, alone);
  const until = performance.now() + 1000 * seconds;
  const games = Array.from({ length: COMPUTER_GAMES }, (_, seed) =>
    playComputer(discord, channel, seed, until, crowded),
  );
  const others = await traffic.during(Promise.all(games), OTHER_MOVES_PER_SECOND);
  const { rssMb } = await bot.usage();
  await bot.stop().finally(discord.close);

  const waits = {
    "Alone: the computer's reply": alone.replies,
    "Crowded: the computer's reply": crowded.replies,
    'Crowded: a press against the computer': crowded.presses,
    'Crowded: a move between people': others,
  };
  printTable(
    ['Wait', 'Count', ...SPREAD],
    Object.entries(waits).map(([name, times]) => [name, times.length, ...spreadOf(times)]),
  );
  console.log(`RSS at the end: ${figure(rssMb)} MB`);
  judge('slowest reply when alone, ms', quantile(alone.replies, 1), 'at most', 2000);
  judge('p99 of a press against the computer, ms', quantile(crowded.presses, 0.99), 'at most', 250);
  judge('p99 of a move between people, ms', quantile(others, 0.99), 'at most', 250);
}
