import Sqlite from 'better-sqlite3';
import { ButtonStyle } from 'discord.js';
import { STEP_KEYS } from '../../src/discord/views/analysis.js';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { gameAt, outcomeOf, withMove } from '../../src/engine/game.js';
import { takes } from '../../src/engine/move.js';
import { legalMoves } from '../../src/engine/moves.js';
import { makeNotation } from '../../src/engine/notation.js';
import { MAX_RECORD_PLIES, makeRecord } from '../../src/engine/record.js';
import type { Message } from '../../src/fake-discord/model.js';
import type { OptionValues } from '../../src/fake-discord/options.js';
import { en } from '../../src/locales/translator.js';
import type { Pairing } from './pairing.js';
import { AT_ONCE, FOLLOWS, HAS_FILE, IS_EDITED, type IsResult, PATIENCE_MS, type Stopwatch } from './stopwatch.js';

/** A player of one finished game, whose every action is timed. */
export class Student {
  constructor(
    private readonly stopwatch: Stopwatch,
    readonly pairing: Pairing,
    readonly gameId: number,
  ) {}

  run(action: string, name: string, values: OptionValues, isResult: IsResult = HAS_FILE): Promise<Message> {
    const { players, channel } = this.pairing;
    return this.#time(action, () => this.stopwatch.discord.command(players[0], channel, name, values), isResult);
  }

  runOnGame(name: string, isResult?: IsResult): Promise<Message> {
    return this.run(`/${name}`, name, { game: `#${this.gameId}` }, isResult);
  }

  /** A string is a label. */
  press(action: string, message: Message, button: string | { customId: string }, isResult = AT_ONCE): Promise<Message> {
    const { discord } = this.stopwatch;
    return this.#time(action, () => discord.press(this.pairing.players[0], discord.current(message), button), isResult);
  }

  select(action: string, message: Message, menu: number, pick: string, isResult = AT_ONCE): Promise<Message> {
    const { discord } = this.stopwatch;
    const { custom_id } = message.menus[menu];
    return this.#time(action, () => discord.select(this.pairing.players[0], message, [pick], custom_id), isResult);
  }

  /** On a slow machine, an analysis board is sent before it has a best move. */
  async untilAdvised(board: Message): Promise<void> {
    const { discord } = this.stopwatch;
    await discord.waitFor(() => !discord.current(board).text.includes(en('analysis.thinking')), PATIENCE_MS);
  }

  #time(action: string, act: Parameters<Stopwatch['time']>[3], isResult: IsResult): Promise<Message> {
    const { players, ply } = this.pairing;
    return this.stopwatch.time(action, String(ply), players[0], act, isResult);
  }
}

export async function useRecords(student: Student): Promise<void> {
  const { script, ply } = student.pairing;
  await student.runOnGame('export');
  const bytes = Buffer.from(makeRecord(gameAt(script, Math.min(ply, MAX_RECORD_PLIES)), {}, '*'));
  await student.run('/import', 'import', { file: { name: 'game.txt', bytes } });
}

export const ANALYSIS = 'Analysis: ';
export const REVIEW = 'Review: ';
export const PUZZLE = 'Puzzle: ';

/** Where the computer has not seen a position before, the result is its deeper opinion. So each round has its own ply. */
export async function useAnalysis(student: Student, round: number, rounds: number): Promise<void> {
  const { script, players, ply: plies } = student.pairing;
  const ply = 2 * Math.floor((plies * (round + 1)) / (2 * (rounds + 1)));
  const opened = await student.run(`${ANALYSIS}/analyze`, 'analyze', { game: `#${student.gameId}` });
  const explore = { customId: `explore:${student.gameId}:${ply}` };
  const board = await student.press(`${ANALYSIS}Explore`, opened, explore, IS_EDITED);
  const press = (action: string, label: string, isResult?: IsResult): Promise<Message> =>
    student.press(ANALYSIS + action, board, label, isResult);
  const openMenu = (): Promise<Message> => press('menu', MENU_KEY);

  await press('forward', STEP_KEYS.next, IS_EDITED);
  await press('back', STEP_KEYS.back);
  const game = gameAt(script, ply);
  const other = legalMoves(game.rules, script.positions[ply]).find(
    (move) => move !== script.moves[ply] && !takes(move) && !outcomeOf(withMove(game, move)),
  );
  if (other !== undefined) {
    const points = makeNotation(game.rules.board, other).split('-');
    if (points.length > 1) await press('pick up a piece', points[0]);
    await press('branch', points[points.length - 1], IS_EDITED);
    await press('return to the game', en('analysis.buttons.game'));
  }
  await student.untilAdvised(board);
  await press('best move', en('analysis.buttons.best'));
  for (const tool of ['copy', 'share'] as const) {
    await openMenu();
    await press(tool, en(`analysis.buttons.${tool}`), FOLLOWS);
  }
  await student.select(`${ANALYSIS}play the computer`, await openMenu(), 0, '1', FOLLOWS);
  const challenge = await student.select(`${ANALYSIS}play a friend`, await openMenu(), 1, players[1].id, FOLLOWS);
  await student.press('Cancel a challenge', challenge, en('buttons.cancel'));
  await openMenu();
  await press('set up', en('analysis.buttons.setUp'));
  await press('set up', 'a1');
  await press('set up', 'a1');
  await press('set up', en('setUp.buttons.cancel'));
}

function pointKeys({ buttons }: Message): string[] {
  return buttons.flatMap(({ label, disabled }) => (!disabled && /^[a-g][1-7]$/.test(label) ? label : []));
}

/** Only the first `/review` of a game works it out. */
export async function useReview(student: Student, round: number): Promise<void> {
  const summary = await student.run(`${REVIEW}${round === 0 ? 'worked out' : 'stored'}`, 'review', {
    game: `#${student.gameId}`,
  });
  const press = (action: string, label: string): Promise<Message> =>
    student.press(REVIEW + action, summary, label, HAS_FILE);
  await press('a moment', summary.buttons[round % summary.buttons.length].label);
  await press('a step of its line', en('buttons.next'));
  await press('the better move', en('review.buttons.showBetter'));
  let page = await press('Try again', en('review.buttons.tryAgain'));
  // Free points first, or one piece after another would be picked up.
  while (!/✅|❌/.test(page.content)) {
    const free = page.buttons.filter(({ style }) => style === ButtonStyle.Primary);
    page = await press('a tap of the try', pointKeys({ ...page, buttons: free }).at(0) ?? pointKeys(page)[0]);
  }
}

export async function usePuzzles(student: Student, database: string): Promise<void> {
  const wishes: OptionValues[] = [{}, { difficulty: 'hard' }, { theme: 'placing' }, { theme: 'mistakes' }];
  for (const wish of wishes) await usePuzzle(student, wish, database);
}

/** The solution is read from the database, as no player could. */
async function usePuzzle(student: Student, wish: OptionValues, database: string): Promise<void> {
  const board = await student.run(`${PUZZLE}/puzzle ${Object.values(wish)}`.trim(), 'puzzle', wish, AT_ONCE);
  // The player may have no proven mistake.
  if (board.files.length === 0) return;
  const press = (action: string, message: Message, label: string): Promise<Message> =>
    student.press(PUZZLE + action, message, label);
  await press('hint', await press('menu', board, MENU_KEY), en('buttons.hint'));
  const { id, solution, asked } = latestPuzzleIn(database);
  let ended = board;
  for (const move of solution.split(' ').filter((_, ply) => ply % 2 === 0 && ply < 2 * asked)) {
    ended = await student.run(`${PUZZLE}a move, and the reply`, 'move', { move, game: `#${id}` }, AT_ONCE);
  }
  await student.press(`${ANALYSIS}Explore a puzzle`, ended, en('buttons.explore'));
  const shown = await press('Show solution', ended, en('puzzle.buttons.solution'));
  await press('a step of the solution', shown, en('buttons.first'));
  const share = en('puzzle.buttons.share');
  if (shown.buttons.some(({ label }) => label === share)) await press('share', shown, share);
}

interface LatestPuzzle {
  readonly id: number;
  readonly solution: string;
  readonly asked: number;
}

function latestPuzzleIn(database: string): LatestPuzzle {
  const db = new Sqlite(database, { readonly: true });
  try {
    const columns = "id, puzzle ->> 'solution' AS solution, puzzle ->> 'asked' AS asked";
    return db.prepare(`SELECT ${columns} FROM puzzleAttempts ORDER BY id DESC`).get() as LatestPuzzle;
  } finally {
    db.close();
  }
}
