import { DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import { STEP_KEYS } from '../../src/discord/views/analysis.js';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { en } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

export const { start: START, back: BACK, next: NEXT, end: END } = STEP_KEYS;

/** A test bot, with ways to use an analysis board. Each gives the board once the computer has had its say. */
export async function startAnalysing(options = {}) {
  const bot = await startTestBot(options);
  const { discord, white } = bot;

  /** Presses these buttons in turn, too slowly for double taps. */
  async function use(board, ...buttons) {
    for (const button of buttons) {
      bot.skip(DOUBLE_TAP_MS);
      await bot.press(board.origin.user, discord.current(board), button);
    }
    return discord.current(board);
  }

  return {
    ...bot,
    use,
    analyze: async (values = {}, user = white, place = bot.channel) =>
      discord.current(await bot.run(user, 'analyze', values, place)),
    tryMoves: (board, moves) => use(board, ...moves.split(/[ x-]/)),
    /** Uses a tool of the menu, and gives the message that follows. */
    async useTool(board, name) {
      await use(board, MENU_KEY, en(`analysis.buttons.${name}`));
      return bot.last(board.channel, board.origin.user);
    },
    async explore(message, user = white) {
      bot.skip(DOUBLE_TAP_MS);
      return discord.current(await bot.press(user, discord.current(message), en('buttons.explore')));
    },
  };
}

export function pictureOf(board) {
  return board.files[0].description;
}

export function isEnabled(board, label) {
  return !board.buttons.find((button) => button.label === label).disabled;
}

/** The best lines, each as its verdict and its moves. */
export function bestLines(board) {
  return [...board.text.matchAll(/^\*\*(.+)\*\* `(.+)`$/gm)].map(([, verdict, moves]) => [verdict, moves.split(' ')]);
}

export function textOf({ files: [{ bytes }] }) {
  return Buffer.from(bytes).toString();
}
