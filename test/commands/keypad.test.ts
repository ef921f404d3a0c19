import { ButtonStyle } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { makeRandom, pick } from '../../src/computer/random.js';
import { BACK_KEY, MENU_KEY } from '../../src/discord/views/keypad.js';
import {
  currentPosition,
  legalMoves,
  NO_MOVE,
  NO_POINT,
  outcomeOf,
  removalOf,
  VARIANTS,
} from '../../src/engine/index.js';
import { SECOND } from '../../src/model/time.js';
import { decisiveGame, positionOf } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { askedMoves, dailyAt } from '../support/puzzles.js';
import { tapsFor } from '../support/taps.js';
import { expectPrivate, keys, labels, startTestBot } from '../support/testBot.js';

const FULL = ['a7 b6 d7 d6 g7', 'b4 c5 d5 e5 f6', 'a4 c4 ⋯ e4 g4', 'b2 c3 d3 e3 f4', 'a1 d2 d1 f2 g1'];
const SMALL = {
  six: ['a5 · c5 · e5', '· b4 c4 d4 ·', 'a3 b3 ⋯ d3 e3', '· b2 c2 d2 ·', 'a1 · c1 · e1'],
  three: ['a3 b3 c3', 'a2 b2 c2', 'a1 b1 c1', '· ⋯ ·'],
};
const { Success: MINE, Primary: FREE, Danger: TO_TAKE, Secondary: THEIRS } = ButtonStyle;

const layoutOf = ({ components }) => components.map((row) => row.components.map(({ label }) => label).join(' '));
const expectedLayout = (variant, middle) => (SMALL[variant] ?? FULL).map((row) => row.replace('⋯', middle));
const styled = ({ buttons }, wanted) =>
  buttons.flatMap(({ label, style }) => (style === wanted && /\d/.test(label) ? label : [])).sort();

/** A bot on which each key is pressed well after the one before. */
async function startUnhurried() {
  const bot = await startTestBot();
  async function key(user, board, label) {
    bot.skip(SECOND);
    await bot.press(user, bot.discord.current(board), label);
    return bot.discord.current(board);
  }
  return { ...bot, key, moves: () => bot.query('SELECT moves FROM games')[0].moves };
}

/** White's a1 is blocked, g4-g7 closes a mill, and Black has a mill on b2 d2 f2. */
async function startSliding() {
  const bot = await startUnhurried();
  const board = await bot.begin({ position: positionOf('a7 d7 g4 a1 e4', 'a4 d1 b2 d2 f2') });
  return { ...bot, first: board, key: (label) => bot.key(bot.white, board, label) };
}

describe('the keypad', () => {
  it.each(VARIANTS)('keeps every point on its key through a whole game of %s', async (variant) => {
    const { begin, key, play, white, black } = await startUnhurried();
    const { rules, moves, positions } = decisiveGame(variant);
    let board = await begin({ variant });
    for (const [ply, move] of moves.entries()) {
      for (const [step, point] of tapsFor(rules, positions[ply], move).entries()) {
        expect(layoutOf(board)).toEqual(expectedLayout(variant, step === 0 ? MENU_KEY : BACK_KEY));
        board = await key([white, black][ply % 2], board, rules.board.names[point]);
      }
    }
    expect(play().store.games.get(1).moves).toEqual(moves);
    expect(keys(board)).toEqual([]);
  });

  it('enables only free points while pieces are placed, and colours them for the player to move', async () => {
    const { begin, type } = await startTestBot();
    await begin({ variant: 'three' });
    const board = await type('a1 b2 c3');
    const free = ['a2', 'a3', 'b1', 'b3', 'c1', 'c2'];
    expect([MINE, THEIRS, FREE, TO_TAKE].map((style) => styled(board, style))).toEqual([
      ['b2'],
      ['a1', 'c3'],
      free,
      [],
    ]);
    expect(board.buttons.flatMap(({ label, disabled }) => (disabled ? [] : label)).sort()).toEqual([...free, MENU_KEY]);
  });

  it('slides at once to a point that only one piece can reach, and disables one that two can', async () => {
    const { first, key, moves } = await startSliding();
    expect(keys(first)).toEqual(['d6', 'd7', 'e3', 'e4', 'e5', 'g1', 'g4']);
    await key('e5');
    expect(moves()).toBe('e4-e5');
  });

  it('lets another of my pieces change my mind', async () => {
    const { key, moves } = await startSliding();
    expect(keys(await key('e4'))).toEqual(['d7', 'e3', 'e5', 'f4', 'g4']);
    expect(keys(await key('g4'))).toEqual(['d7', 'e4', 'f4', 'g1', 'g7']);
    await key('f4');
    expect(moves()).toBe('g4-f4');
  });

  it('shows a mill as made, and offers only the pieces that may be taken', async () => {
    const { key, moves } = await startSliding();
    await key('g4');
    const board = await key('g7');
    expect([keys(board), styled(board, TO_TAKE), styled(board, THEIRS), styled(board, MINE)]).toEqual([
      ['a4', 'd1'],
      ['a4', 'd1'],
      ['b2', 'd2', 'f2'],
      ['a1', 'a7', 'd7', 'e4', 'g7'],
    ]);
    await key('d1');
    expect(moves()).toBe('g4-g7xd1');
  });

  it('goes Back a step at a time with the middle key, which is then the menu again', async () => {
    const { first, key, press, skip, moves, white } = await startSliding();
    const pickedUp = await key('g4');
    await key('g7');
    expect(keys(await key(BACK_KEY))).toEqual(keys(pickedUp));
    const board = await key(BACK_KEY);
    expect([keys(board), board.files[0].bytes, moves()]).toEqual([keys(first), first.files[0].bytes, '']);
    skip(SECOND);
    expectPrivate(await press(white, board, MENU_KEY), says('menu.title'));
  });

  it('stands still, disabled and in my colours, while the computer thinks', async () => {
    const { run, white } = await startTestBot();
    await run(white, 'computer', { level: 1, color: 'white', variant: 'morabaraba' });
    const board = await run(white, 'move', { move: 'd6' });
    expect([layoutOf(board), keys(board), styled(board, MINE)]).toEqual([FULL, [], ['d6']]);
  });

  it('serves a puzzle', async () => {
    const { run, key, play, now, white } = await startUnhurried();
    const daily = dailyAt(now());
    const { rules } = daily;
    let board = await run(white, 'puzzle');
    for (const move of askedMoves(daily)) {
      expect(layoutOf(board)).toEqual(expectedLayout(rules.variant, MENU_KEY));
      const position = currentPosition(play().store.puzzleAttempts.get(1));
      for (const point of tapsFor(rules, position, move)) board = await key(white, board, rules.board.names[point]);
    }
    expect(board.content).toContain(en('puzzle.solved'));
  });
});

describe('a double tap', () => {
  /** Presses one place twice. If the board is redrawn in between, the second half lands on whatever is there by then. */
  async function doubleTap({ discord, press, skip, settle }, user, message, label, isRedrawn) {
    skip(SECOND);
    if (!isRedrawn) {
      await Promise.all([discord.press(user, message, label), discord.press(user, message, label)]);
      return settle();
    }
    await press(user, message, label);
    skip(200);
    const redrawn = discord.current(message);
    const under = redrawn.buttons[labels(message).indexOf(label)];
    if (under && !under.disabled) await press(user, redrawn, under);
  }

  it.each([
    ['three', 'person'],
    ['six', 'person'],
    ['lasker', 'person'],
    ['three', 'computer'],
    ['six', 'computer'],
    ['morabaraba', 'computer'],
  ])('plays no more than a single one, in a game of %s against a %s', async (variant, opponent) => {
    const bot = await startTestBot();
    const { begin, run, board, play, white, black } = bot;
    const isAlone = opponent === 'computer';
    await (isAlone ? run(white, 'computer', { variant, level: 1, color: 'white' }) : begin({ variant }));
    const random = makeRandom(7);
    const stored = () => play().store.games.get(1);
    for (let game = stored(); !outcomeOf(game) && game.moves.length < 30; game = stored()) {
      const { rules, moves } = game;
      const position = currentPosition(game);
      const legal = legalMoves(rules, position);
      const takes = legal.filter((each) => removalOf(each) !== NO_POINT);
      const move = pick(random, takes.length > 0 ? takes : legal);
      for (const point of tapsFor(rules, position, move)) {
        expect(stored().moves).toEqual(moves);
        await doubleTap(
          bot,
          [white, black][position.turn],
          board(),
          rules.board.names[point],
          pick(random, [true, false]),
        );
      }
      const [played, ...replies] = stored().moves.slice(moves.length);
      expect([played, stored().draft]).toEqual([move, NO_MOVE]);
      expect(replies.length).toBeLessThanOrEqual(Number(isAlone));
    }
  });

  it.each([true, false])('on a piece picks it up (redrawn: %s)', async (isRedrawn) => {
    const bot = await startSliding();
    await doubleTap(bot, bot.white, bot.first, 'd7', isRedrawn);
    expect(bot.board().content).toMatch(says('board.destination', { point: '`d7`' }));
    expect(bot.moves()).toBe('');
  });

  it.each([true, false])('on “Play the computer” starts one game (redrawn: %s)', async (isRedrawn) => {
    const bot = await startTestBot();
    await doubleTap(bot, bot.white, await bot.run(bot.white, 'help'), en('buttons.play'), isRedrawn);
    expect(bot.query('SELECT id FROM games')).toHaveLength(1);
  });

  it('on Accept places no piece', async () => {
    const bot = await startUnhurried();
    const challenge = await bot.run(bot.white, 'challenge', { opponent: bot.black, color: 'black' });
    await doubleTap(bot, bot.black, challenge, en('buttons.accept'), true);
    expect(bot.moves()).toBe('');
  });

  it('is still one tap if somebody else presses between its halves', async () => {
    const { run, press, skip, board, moves, white, black, watcher } = await startUnhurried();
    await press(black, await run(white, 'challenge', { opponent: black, color: 'black' }), en('buttons.accept'));
    skip(100);
    await press(watcher, board(), MENU_KEY);
    skip(100);
    await press(black, board(), 'a7');
    expect(moves()).toBe('');
  });

  it('on the winning point asks for no rematch', async () => {
    const bot = await startTestBot();
    await bot.begin({ variant: 'three' });
    await doubleTap(bot, bot.white, await bot.type('b3 a1 c3 b1'), 'a3', true);
    expect(labels(bot.board())[0]).toBe(en('buttons.rematch'));
    expect(bot.query('SELECT id FROM challenges')).toEqual([]);
  });
});
