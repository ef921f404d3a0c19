import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Webhooks } from '../../src/discord/webhooks.js';
import { makeNotation, VARIANTS } from '../../src/engine/index.js';
import { MINUTE, SECOND } from '../../src/model/time.js';
import { positionOf } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { dailyAt } from '../support/puzzles.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

describe('a refusal', () => {
  it.each(['a1', 'a1-'])('says of %s that the piece is blocked, and does not ask where it should go', async (move) => {
    const { begin, run, white } = await startTestBot();
    await begin({ position: positionOf('a7 d7 g4 a1', 'a4 d1 b2 f2') });
    expectPrivate(await run(white, 'move', { move }), says('refusals.pieceBlocked', { at: '`a1`' }));
  });

  it.each(VARIANTS)('gives an example that can be played in %s', async (variant) => {
    const { begin, run, type, query, white } = await startTestBot();
    await begin({ variant });
    const { content } = await run(white, 'move', { move: 'help' });
    const [, example] = says('refusals.unreadable', { example: /`(.+?)`/ }).exec(content);
    await type(example);
    expect(query('SELECT moves FROM games')).toEqual([{ moves: example }]);
  });

  it.each([
    ['a5', 'refusals.whereTo', /^a5-/],
    ['c5', 'refusals.whichPiece', /-c5$/],
  ])('gives an example about %s on the small board', async (move, key, fitting) => {
    const { begin, run, type, white } = await startTestBot();
    await begin({ variant: 'six', position: 'W.W.........WBBB w 0 0' });
    const [, example] = says(key, { example: /`(.+?)`/ }).exec((await run(white, 'move', { move })).content);
    expect(example).toMatch(fitting);
    await type(example);
  });
});

it.each(['six', 'Six Men’s Morris', "six men's"])('finds a game as `game:%s`', async (game) => {
  const { begin, run, suggest, query, white } = await startTestBot();
  await begin();
  await begin({ variant: 'six' });
  expect(await suggest(white, 'board', { game })).toEqual([expect.stringMatching(/#2$/)]);
  await run(white, 'move', { move: 'a1', game });
  expect(query('SELECT moves FROM games ORDER BY id')).toEqual([{ moves: '' }, { moves: 'a1' }]);
});

it('says whose first move is due', async () => {
  const { begin, type, black } = await startTestBot();
  expect((await begin()).content).toMatch(says('board.firstMove', { side: 'white' }));
  expect((await type('d6')).content).toMatch(says('board.firstMove', { side: 'black' }));
  expect((await type('f4', [black])).content).not.toMatch(says('board.firstMove'));
});

describe('an ending that does not name a player', () => {
  it.each([
    ['a first mill', 'a1 a2 b1 b2', 'move', { move: 'c1' }],
    ['calling off', 'a1', 'resign', {}],
  ])('pings them without a bare mention, after %s', async (_, moves, name, values) => {
    const { begin, type, run, white, black } = await startTestBot();
    await begin({ variant: 'three' });
    await type(moves);
    const { content, pinged } = await run(white, name, values);
    expect(pinged).toEqual([black.id]);
    expect(content.split('\n').filter((line) => line.includes('<@'))).toEqual([
      expect.stringMatching(`⚪.*Light.*⚫ <@${black.id}>`),
    ]);
  });
});

describe('a game against the computer', () => {
  const start = ({ run, white }) =>
    run(white, 'computer', { level: 2, color: 'white', variant: 'three', position: 'WW.BB.... w 1 1' });

  it('offers the next level after a win, in the same variant', async () => {
    const bot = await startTestBot();
    await start(bot);
    const next = await bot.press(bot.white, await bot.type('c3'), en('buttons.nextLevel', { level: 3 }));
    expect(next.content).toContain(en('names.computerAt', { level: 3 }));
    expect(next.content).toContain(en('variants.three'));
  });

  it('offers none after a loss', async () => {
    const bot = await startTestBot();
    await bot.run(bot.white, 'computer', { level: 2, color: 'white', variant: 'three' });
    await bot.type('a1');
    expect(labels(await bot.run(bot.white, 'resign'))[0]).toBe(en('buttons.rematch'));
  });
});

describe('a deleted channel', () => {
  it.each([false, true])('is taken off the allowed ones, and then all are allowed (while down: %s)', async (isDown) => {
    const { discord, guild, run, select, restart, hearGateway, admin, white } = await startTestBot();
    const allowed = [discord.addChannel(guild), discord.addChannel(guild)];
    await select(admin, await run(admin, 'settings'), allowed);
    async function remove(channel) {
      if (isDown) return restart(SECOND, () => discord.deleteChannel(channel));
      discord.deleteChannel(channel);
      await hearGateway();
    }
    await remove(allowed[0]);
    expect((await run(white, 'challenge')).content).toBe(
      en('trouble.wrongChannel', { channels: `<#${allowed[1].id}>` }),
    );
    await remove(allowed[1]);
    expect((await run(white, 'challenge')).content).toMatch(says('challenge.open'));
  });
});

describe('an answer that must be deferred', () => {
  it.each([
    ['a typed move', 'a1 a2', 'move', { move: 'b1' }, 'reminder.nudge'],
    ['a winning move', 'a1 a2 b1 b2', 'move', { move: 'c1' }, 'reminder.ended'],
    ['a resignation', 'a1 a2', 'resign', {}, 'reminder.ended'],
  ])('still pings the opponent once for %s', async (_, moves, name, values, key) => {
    const { discord, begin, type, run, advance, boards, white, black } = await startTestBot();
    await begin({ variant: 'three' });
    await type(moves);
    const before = discord.pings(black).length;
    const slowLine = vi.spyOn(Webhooks.prototype, 'expectedMs').mockReturnValue(MINUTE);
    onTestFinished(() => slowLine.mockRestore());
    await run(white, name, values);
    const told = [{ content: expect.stringMatching(says(key)) }];
    expect(discord.pings(black).slice(before)).toMatchObject(told);
    await advance(10 * MINUTE);
    expect(discord.pings(black).slice(before)).toMatchObject(told);
    expect(boards()).toHaveLength(1);
  });
});

it('keeps an open puzzle’s solution out of the download', async () => {
  const { run, press, now, white } = await startTestBot();
  const { rules, line } = dailyAt(now());
  await run(white, 'puzzle');
  const { files } = await press(white, await run(white, 'preferences'), en('buttons.download'));
  const text = Buffer.from(files[0].bytes).toString();
  expect(JSON.parse(text).puzzleAttempts).toHaveLength(1);
  expect(text).not.toMatch(new RegExp(`\\b${makeNotation(rules.board, line[0])}\\b`));
});
