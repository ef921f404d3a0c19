import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { QueueFull } from '../../src/computer/computer.js';
import { BACK_KEY, MENU_KEY } from '../../src/discord/views/keypad.js';
import { Webhooks } from '../../src/discord/webhooks.js';
import { MAX_VARIATIONS, makeGame, rulesOf, VARIANTS } from '../../src/engine/index.js';
import { ANALYSIS_KEPT_FOR, MAX_ANALYSES } from '../../src/play/analysis/boards.js';
import { eraseData } from '../commands/support.js';
import { positionOf } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, labels } from '../support/testBot.js';
import { BACK, bestLines, END, isEnabled, NEXT, pictureOf, START, startAnalysing, textOf } from './support.js';

const three = { variant: 'three' };
const lastMove = (move) => en('position.lastMove', { move });
const GAME = en('analysis.buttons.game');

describe('/analyze', () => {
  it.each(VARIANTS)('opens a private board of %s, with three lines and a row to step with', async (variant) => {
    const { analyze, tryMoves } = await startAnalysing();
    const board = await tryMoves(await analyze({ variant }), 'a1');
    expect([board.ephemeral, board.files.length]).toEqual([true, 1]);
    expect(bestLines(board)).toHaveLength(3);
    expect(labels(board).slice(-5)).toEqual([START, BACK, NEXT, END, en('analysis.buttons.best')]);
  });

  it('steps through a game, branches, and returns to its line', async () => {
    const { win, analyze, use, tryMoves } = await startAnalysing();
    await win();
    let board = await analyze({ game: '#1' });
    expect([START, BACK, NEXT].map((key) => isEnabled(board, key))).toEqual([false, false, true]);
    expect(pictureOf(await use(board, END))).toContain(en('position.won', { side: 'white' }));
    expect(pictureOf(await use(board, BACK, BACK))).toContain(lastMove('b1'));

    board = await tryMoves(board, 'c1 b2');
    expect(board.text).toContain(en('analysis.variation'));
    expect(pictureOf(await use(board, BACK, NEXT))).toContain(lastMove('b2'));
    board = await use(board, GAME);
    expect(pictureOf(board)).toContain(lastMove('b1'));
    expect(board.text).toContain(en('analysis.others', { moves: '`c1`' }));
    expect(pictureOf(await use(board, 'c1', END))).toContain(lastMove('b2'));
    expect((await use(board, GAME, 'b2')).text).not.toContain(en('analysis.variation'));
  });

  it('marks what is known as known, and plays the best move', async () => {
    const { analyze, use, tryMoves } = await startAnalysing();
    const board = await tryMoves(await analyze(three), 'a1 a2 b1 b2');
    expect(bestLines(board)[0]).toEqual([`✓ ${en('analysis.worth.won', { moves: 1 })}`, ['c1']]);
    expect(pictureOf(board)).toMatch(says('analysis.described.lost', { moves: /.*a3.*/ }));
    const over = await use(board, en('analysis.buttons.best'));
    expect(over.text).toMatch(says('ending.wins'));
    expect(bestLines(over)).toEqual([]);
    expect(over.buttons.filter(({ disabled }) => !disabled).map(({ label }) => label)).toEqual([MENU_KEY, START, BACK]);
  });

  it('shows an estimate as one', async () => {
    const { analyze } = await startAnalysing();
    const board = await analyze({ variant: 'twelve' });
    expect(bestLines(board).map(([verdict]) => verdict[0])).toEqual(['≈', '≈', '≈']);
    expect(board.text).toContain(en('analysis.key.estimates', { side: 'white' }));
    expect(pictureOf(board).match(/\d\.\d/g)).toHaveLength(24);
  });

  it('marks the pieces that a mill may take, and lets the mill be put back', async () => {
    const { analyze, use, tryMoves } = await startAnalysing();
    const board = await tryMoves(await analyze({ variant: 'twelve' }), 'a1 b4 d1 f4 g1');
    expect(
      pictureOf(board)
        .match(/\w\d(?= [+−]?\d\.\d)/g)
        .sort(),
    ).toEqual(['b4', 'f4']);
    expect(pictureOf(await use(board, BACK_KEY))).toContain(lastMove('f4'));
    expect(pictureOf(await tryMoves(board, 'g1xb4'))).toContain(lastMove('g1xb4'));
  });

  it('takes a position, and finds the variant of a smaller board', async () => {
    const { analyze, run, white } = await startAnalysing();
    expect(pictureOf(await analyze({ position: positionOf('d6', '', 'b 8 9') }))).toContain('White: d6; 8');
    expect(pictureOf(await analyze({ position: 'W........ b 2 3' }))).toContain(en('variants.three'));
    expectPrivate(await run(white, 'analyze', { position: 'WWW' }), en('badPosition.format'));
    expectPrivate(
      await run(white, 'analyze', { position: 'W........ b 2 3', variant: 'nine' }),
      says('badPosition.pointCount'),
    );
    expectPrivate(await run(white, 'analyze', { position: 'WWW', game: '1' }), en('problems.gameAndPosition'));
    expectPrivate(await run(white, 'analyze', { game: '7' }), en('problems.unknownGame'));
  });

  it('is a board of text for whoever has no picture', async () => {
    const { discord, channel, analyze, tryMoves } = await startAnalysing();
    discord.revoke(channel, 'AttachFiles');
    const board = await tryMoves(await analyze(three), 'a1 a2 b1 b2');
    expect(board.files).toEqual([]);
    expect(board.text).toMatch(says('analysis.described.won', { moves: /.*c1.*/ }));
  });
});

describe('Explore', () => {
  it('leads from a replay’s step to the same position, for a bystander too, and keeps each one’s lines', async () => {
    const { win, press, explore, tryMoves, white, watcher } = await startAnalysing();
    const replay = await press(white, await win(), en('buttons.replay'));
    const stepTo = async (user) => press(user, await press(user, replay, en('buttons.step')), en('buttons.next'));
    const step = await stepTo(white);
    const board = await explore(step);
    expect([board.id === step.id, pictureOf(board).startsWith(pictureOf(step))]).toEqual([false, true]);
    await tryMoves(board, 'b2');
    expect((await explore(step)).text).toContain(en('analysis.others', { moves: '`b2`' }));
    expect((await explore(await stepTo(watcher), watcher)).text).not.toMatch(says('analysis.others'));
  });
});

it('Explore leads from a review’s moment to the position before the mistake', async () => {
  const { discord, win, run, use, explore, white } = await startAnalysing();
  await win();
  const moment = await use(discord.current(await run(white, 'review')), 'A');
  const board = await explore(moment);
  expect(pictureOf(board).startsWith(pictureOf(moment))).toBe(true);
  expect(bestLines(board)[0]).toEqual([expect.not.stringContaining('✗'), expect.arrayContaining(['c1'])]);
});

describe('a board', () => {
  it('only redraws for a stale press, and for nobody else', async () => {
    const { discord, analyze, use, press, run, white, black } = await startAnalysing();
    const first = await analyze(three);
    const board = await use(first, 'a1');
    await press(white, first, 'b2');
    expect(pictureOf(discord.current(first))).toBe(pictureOf(board));
    const { customId } = board.buttons.find(({ label }) => label === 'b2');
    expectPrivate(await press(black, await run(black, 'help'), { customId }), en('problems.analysisGone'));
  });

  it('answers before the computer has, and never draws a late opinion over a newer position', async () => {
    const { discord, play, settle, channel, white } = await startAnalysing();
    const { computer } = play();
    const appraise = computer.appraise.bind(computer);
    const held = [];
    vi.spyOn(computer, 'appraise').mockImplementation(async (...request) => {
      await new Promise((resolve) => held.push(resolve));
      return appraise(...request);
    });
    const { message: board } = await discord.command(white, channel, 'analyze', three);
    expect(board.text).toContain(en('analysis.thinking'));
    await discord.press(white, board, 'b2');
    await vi.waitFor(() => expect(held).toHaveLength(4), 10_000);
    held[3]();
    await discord.waitFor(() => bestLines(discord.current(board)).length > 0, 20_000);
    for (const release of held) release();
    await settle();
    expect(pictureOf(discord.current(board))).toContain(lastMove('b2'));
  });

  it('is deferred on a slow line, and still deepens', async () => {
    const { analyze, use } = await startAnalysing();
    const slow = vi.spyOn(Webhooks.prototype, 'expectedMs').mockReturnValue(Number.POSITIVE_INFINITY);
    onTestFinished(() => slow.mockRestore());
    const board = await use(await analyze(three), 'a1');
    expect([board.ephemeral, board.content, bestLines(board).length]).toEqual([true, '', 3]);
  });

  it('goes on without marks when the computer is overloaded', async () => {
    const { play, analyze, use } = await startAnalysing();
    const busy = vi.spyOn(play().computer, 'appraise').mockRejectedValue(new QueueFull());
    const board = await use(await analyze(three), 'b2');
    expect(board.text).toContain(en('analysis.busy'));
    busy.mockRestore();
    expect(bestLines(await use(board, 'a1'))).not.toEqual([]);
  });

  it('refuses a move past its limit, and says how to make room', async () => {
    const { run, analyze, use, last, white } = await startAnalysing();
    const free = rulesOf('twelve').board.names.filter((name) => !['a1', 'a4', 'g7'].includes(name));
    const lines = free.flatMap((one) => free.flatMap((two) => (one === two ? [] : `(${one} ${two})`)));
    await run(white, 'import', { text: `1. a1 a4 ${lines.slice(0, MAX_VARIATIONS).join(' ')}`, variant: 'twelve' });
    await use(await analyze({ game: '1' }), NEXT, 'g7');
    expectPrivate(last(undefined, white), en('problems.analysisFull'));
  });

  it('survives a restart in the middle of a turn', async () => {
    const { analyze, use, tryMoves, restart } = await startAnalysing();
    const board = await tryMoves(await analyze({ variant: 'twelve' }), 'a1 b4 d1 f4 g1');
    await restart();
    expect(pictureOf(await use(board, 'f4'))).toContain(lastMove('g1xf4'));
  });

  it('is cleared away when long unused, to make room, and on erasure', async () => {
    const bot = await startAnalysing();
    const { analyze, use, press, advance, query, white } = bot;
    const [old, used] = [await analyze(three), await analyze(three)];
    await advance(ANALYSIS_KEPT_FOR - 10_000);
    await use(used, 'a1');
    await advance(20_000);
    expectPrivate(await press(white, old, 'a1'), en('problems.analysisGone'));
    expect(pictureOf(await use(used, 'b2'))).toContain(lastMove('b2'));
    for (let count = 0; count < MAX_ANALYSES; count++) await analyze(three);
    expect(query('SELECT min(id) AS id, count(*) AS boards FROM analyses')).toEqual([{ id: 3, boards: MAX_ANALYSES }]);
    await eraseData(bot, white);
    expect(query('SELECT * FROM analyses')).toEqual([]);
  });
});

describe('the menu', () => {
  it('takes a double tap for one', async () => {
    const { discord, analyze, use, press, channel, white } = await startAnalysing();
    const menu = await use(await analyze(three), MENU_KEY);
    await press(white, menu, en('analysis.buttons.share'));
    expect(discord.messages(channel).filter(({ ephemeral }) => !ephemeral)).toEqual([]);
  });

  it('lets the second half of a double tap do nothing to what has come under the finger', async () => {
    const { discord, analyze, use, tryMoves, press, white } = await startAnalysing();
    const twice = async (board, first, second) =>
      discord.current(await press(white, await use(board, first), second).then(() => board));
    const board = await tryMoves(await analyze({ variant: 'twelve' }), 'a1 b2 d1 d2 g1');
    expect(labels(await twice(board, BACK_KEY, MENU_KEY))).toContain('g1');
    expect(pictureOf(await twice(await use(board, 'g1'), 'b2', 'b2'))).toContain(lastMove('g1xb2'));
    await use(board, BACK, 'g7');
    expect(pictureOf(await twice(board, en('analysis.buttons.main'), START))).toContain(lastMove('d2'));
  });

  it('keeps its variations while its game goes on', async () => {
    const { begin, type, analyze, use, tryMoves, run, white } = await startAnalysing();
    await begin({ ...three, rated: false });
    await type('a1 a2');
    await use(await tryMoves(await analyze({ game: '1' }), 'b1 c1'), GAME, 'c3');
    await type('b1 b2 c1');
    expect(textOf(await run(white, 'export', { game: '1' }))).toContain('2. b1 (2. c3) 2... b2 (2... c1)');
    expect(pictureOf(await use(await analyze({ game: '1' }), BACK, BACK, 'c1'))).toContain(lastMove('c1'));
  });

  it('deletes a variation, but not the game’s moves', async () => {
    const { win, analyze, use, useTool } = await startAnalysing();
    await win();
    const board = await analyze({ game: '1' });
    expect(labels(await use(board, NEXT, MENU_KEY))).not.toContain(en('analysis.buttons.delete'));
    await use(board, en('analysis.buttons.keys'), 'b2', 'c3', BACK);
    expect((await useTool(board, 'delete')).text).not.toMatch(says('analysis.others'));
  });

  it('lets a variation take the place of a deleted main line', async () => {
    const { analyze, use, useTool } = await startAnalysing();
    const board = await use(
      await analyze(three),
      'a1',
      'a2',
      BACK,
      'b2',
      'c3',
      BACK,
      'c2',
      en('analysis.buttons.main'),
      NEXT,
    );
    await useTool(board, 'delete');
    expect(textOf(await useTool(board, 'copy'))).toContain('1. a1 b2\n2. c3 (2. c2)\n');
  });

  it('copies the position and every line, which an import and its export keep', async () => {
    const { win, run, analyze, use, useTool, explore, white, black } = await startAnalysing();
    await win();
    const board = await use(await analyze({ game: '1' }), NEXT, 'b2', 'c3', BACK, 'a3');
    const copy = await useTool(board, 'copy');
    expectPrivate(copy, '`W...B.W.. b 1 2`');
    expect(copy.content).toContain(en('variants.three'));
    const record = textOf(copy);
    expect(record).toContain('1. a1 a2 (1... b2 2. c3 (2. a3))\n2. b1 b2\n');
    expect(textOf(await run(white, 'export', { game: '1' }))).toBe(record);
    expect(textOf(await run(black, 'export', { game: '1' }))).not.toContain('(');

    const imported = await run(black, 'import', { text: record });
    expect(textOf(await run(black, 'export', { game: '2' })).split('\n\n')[1]).toBe(record.split('\n\n')[1]);
    expect(pictureOf(await use(await explore(imported, black), NEXT, 'b2', END))).toContain(lastMove('c3'));
  });

  it('shares the bare position once, for anybody to explore', async () => {
    const { discord, analyze, tryMoves, use, press, skip, last, explore, channel, white, watcher } =
      await startAnalysing();
    const board = await tryMoves(await analyze(three), 'a1 a2 b1 b2');
    const menu = await use(board, MENU_KEY);
    await use(menu, en('analysis.buttons.share'));
    skip(1000);
    await press(white, menu, en('analysis.buttons.share'));
    expect(discord.messages(channel).filter(({ ephemeral }) => !ephemeral)).toEqual([last()]);
    expect(last().content).toContain(en('analysis.shared', { name: '**Light**' }));
    expect(pictureOf(last())).not.toMatch(says('analysis.described.won'));
    expect(bestLines(await explore(last(), watcher))).toEqual(bestLines(discord.current(board)));
  });

  it('plays on as the side to move, against the computer or a friend', async () => {
    const { analyze, tryMoves, use, select, press, last, query, white, black } = await startAnalysing();
    const board = await tryMoves(await analyze(three), 'a1 a2 b1');
    await select(white, await use(board, MENU_KEY), ['3']);
    const menu = await use(board, MENU_KEY);
    await select(white, menu, [black], menu.menus[1].custom_id);
    await press(black, last(), en('buttons.accept'));
    const game = { black: white.id, start: '...B..WW. b 1 2', rated: 0, ruleSet: 'three' };
    expect(query('SELECT white, black, level, start, rated, ruleSet FROM games')).toEqual([
      { ...game, white: 'computer', level: 3 },
      { ...game, white: black.id, level: null },
    ]);
  });
});

describe('setting up', () => {
  const [SET_UP, DONE, TURN] = [en('analysis.buttons.setUp'), en('setUp.buttons.done'), en('setUp.buttons.turn')];

  it('keeps the hands in step with the pieces that are tapped', async () => {
    const { analyze, use, restart } = await startAnalysing();
    const board = await use(await analyze({ variant: 'twelve' }), MENU_KEY, SET_UP, 'a1', 'd1', 'g1', 'g1', '⚪', 'b4');
    expect([board.text.includes(en('badPosition.tooManyTaken')), isEnabled(board, DONE)]).toEqual([true, false]);
    await restart();
    const done = await use(board, TURN, DONE);
    expect(pictureOf(done)).toContain('White: a1, d1; 10 in hand. Black: b4; 11 in hand. Black to move.');
    expect(bestLines(done)).toHaveLength(3);
  });

  it('gives the pieces back to the hands when the board is cleared', async () => {
    const { analyze, use, tryMoves } = await startAnalysing();
    const board = await tryMoves(await analyze({ variant: 'twelve' }), 'a1 b2 d1');
    const empty = await use(board, MENU_KEY, SET_UP, en('setUp.buttons.clear'));
    expect(empty.text).toContain(en('setUp.inHand', { white: 12, black: 12 }));
    expect(isEnabled(empty, DONE)).toBe(true);
  });

  it('sets up an ending with empty hands', async () => {
    const { analyze, use, select, white } = await startAnalysing();
    const board = await use(
      await analyze({ variant: 'six' }),
      MENU_KEY,
      SET_UP,
      'a5',
      'c5',
      'e3',
      '⚪',
      'a1',
      'b2',
      'd2',
    );
    const hands = await use(board, en('setUp.buttons.hands'));
    await select(white, hands, ['0'], hands.menus[0].custom_id);
    expect(bestLines(await use(board, en('setUp.buttons.back'), DONE))[0][1][0]).toMatch(/^e3-e5x/);
  });

  it('gives no side more pieces than it has, and can be left', async () => {
    const { analyze, use } = await startAnalysing();
    const board = await use(await analyze(three), 'b2', MENU_KEY, SET_UP, en('setUp.buttons.clear'), 'a1', 'a2', 'c3');
    expect(isEnabled(board, 'b2')).toBe(false);
    expect(pictureOf(await use(board, en('setUp.buttons.cancel')))).toContain('White: b2; 2');
  });
});

it('still has an opinion for the last of many quick taps on a bot that has just started', async () => {
  const { play, white } = await startAnalysing();
  const taps = Array.from({ length: 12 }, () => ['glance', 'thought']).flat();
  const opinions = await Promise.all(
    taps.map((effort) => play().computer.appraise(white.id, makeGame(rulesOf('three')), effort)),
  );
  expect(opinions.at(-1).moves).toHaveLength(9);
});
