import { describe, expect, it } from 'vitest';
import { timeControlName } from '../../src/discord/views/names.js';
import { makeFen, readRecord, rulesOf } from '../../src/engine/index.js';
import { notationOf, setUp, unwrap, wander } from '../engine/support.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

const count = (moves) => en('terms.quiet', { moves });

async function openPage({ run, press, admin }) {
  const hub = await press(admin, await run(admin, 'settings'), en('settingsPages.more'));
  return press(admin, hub, en('termsPage.title'));
}

async function lastLesson({ press, white }, first) {
  let page = first;
  while (labels(page).includes(en('buttons.next'))) page = await press(white, page, en('buttons.next'));
  return page.content;
}

describe('the count of quiet moves', () => {
  it('draws the game, across a restart, and goes with its record and its rematch', async () => {
    const { begin, type, restart, run, press, board, white, black } = await startTestBot();
    const game = wander(setUp(rulesOf('nine'), 'a7 b4 f6 e3', 'a1 d2 c5 g4'), 40);
    const moves = notationOf(game, game.moves);
    await begin({ quiet: 20, position: makeFen(game.rules.board, game.positions[0]) });
    expect((await type(moves.slice(0, 39).join(' '))).content).toContain(count(20));
    await restart();
    const last = await type(moves[39], [black]);
    expect(last.content).toMatch(says('ending.reasons.fiftyMoves', { moves: 20 }));
    expect((await press(white, last, en('buttons.rematch'))).content).toContain(count(20));

    const record = Buffer.from((await run(white, 'export')).files[0].bytes).toString();
    expect(record).toContain('[QuietMoves "20"]');
    expect(record).not.toContain('[Flying');
    await run(white, 'import', { text: record });
    expect(board().content).toContain(en('terms.imported'));
    expect(board().content).toMatch(says('ending.reasons.fiftyMoves', { moves: 20 }));
  });

  it('is read from a tag beside flying, and refused if it is another', () => {
    const rulesIn = (tags) => unwrap(readRecord(`${tags} 1. d6 f4`)).game.rules;
    expect(rulesIn('[quietmoves " 30"] [Flying "no"]')).toBe(rulesOf('nine', false, 30));
    expect(rulesIn('[QuietMoves "50"]')).toBe(rulesOf('nine'));
    expect(readRecord('[QuietMoves "25"] 1. d6').error).toEqual({ kind: 'unknownVariant', name: 'QuietMoves 25' });
  });

  it('follows the server unless a player chooses, and leaves puzzles alone', async () => {
    const bot = await startTestBot();
    const { run, select, begin, admin, white, watcher } = bot;
    await select(admin, await openPage(bot), ['30']);
    expect((await begin()).content).toContain(count(30));
    expect((await run(white, 'computer', { color: 'white' })).content).toContain(count(30));
    expect((await begin({ quiet: 50 })).content).not.toMatch(says('terms.quiet'));
    expect((await run(watcher, 'puzzle')).content).not.toMatch(says('terms.quiet'));
    expect(await lastLesson(bot, await run(white, 'rules'))).toContain(en('rules.draws', { moves: 30 }));
  });

  it('is the game’s own in its rules and at the next level', async () => {
    const bot = await startTestBot();
    const { run, press, type, white } = bot;
    const options = { level: 2, color: 'white', variant: 'three', position: 'WW.BB.... w 1 1', quiet: 20 };
    const menu = await press(white, await run(white, 'computer', options), '⋯');
    // Any sooner, it would be the second half of a double tap.
    await bot.advance(2000);
    const lesson = await lastLesson(bot, await press(white, menu, en('buttons.rules')));
    expect(lesson).toContain(en('rules.draws', { moves: 20 }));
    const next = await press(white, await type('c3'), en('buttons.nextLevel', { level: 3 }));
    expect(next.content).toContain(count(20));
  });
});

describe('the server’s clock', () => {
  async function typeClock(bot, clock, beforeSending = () => {}) {
    const { discord, admin, settle } = bot;
    const form = await discord.press(admin, await openPage(bot), en('termsPage.typeClock'));
    beforeSending();
    const { message } = await discord.submit(admin, form, { text: clock });
    await settle();
    return message;
  }

  it('can be any clock, which the panel then offers too', async () => {
    const bot = await startTestBot();
    const name = timeControlName('7+3', en);
    expect((await typeClock(bot, ' 7 | 3')).content).toContain(name);
    await bot.select(bot.admin, await bot.run(bot.admin, 'settings'), ['7+3']);
    expect((await bot.begin()).content).toContain(name);
  });

  it('stays as it was after a bad clock, or a form sent by somebody who is no longer a manager', async () => {
    const bot = await startTestBot();
    expectPrivate(await typeClock(bot, '99d'), says('clocks.clockOutOfRange'));
    const refused = await typeClock(bot, '2d', () => Object.assign(bot.admin, { manager: false }));
    expectPrivate(refused, says('problems.notManager'));
    expect((await bot.begin()).content).toContain(timeControlName('3d', en));
  });
});
