import { describe, expect, it } from 'vitest';
import { readRecord } from '../../src/engine/index.js';
import { en } from '../../src/locales/translator.js';
import { MINUTE } from '../../src/model/time.js';
import { unwrap } from '../engine/support.js';
import { expectPrivate, isBoard, startTestBot } from '../support/testBot.js';

async function exportOf({ run, white }) {
  const text = Buffer.from((await run(white, 'export')).files[0].bytes).toString();
  return { text, tags: unwrap(readRecord(text)).tags };
}

describe('/import', () => {
  it.each([
    ['d2 f4 d2-d3', en('record.onlyFit', { variant: `**${en('variants.lasker')}**` })],
    ['d2 f4', ['twelve', 'morabaraba', 'lasker'].map((id) => en(`variants.${id}`)).join(', ')],
    ['a1 d6 d1 f4 g1', en('record.unfinishedTurn', { text: '**g1**' })],
    ['[Variant "three"] b2 a2 a1 b1 c3 0-1', en('record.otherResult', { result: '`0-1`' })],
    ['1. d2 f4 2. a4 c5 g1 was best', en('record.skipped', { text: '**g1 was best**' })],
  ])('shows the board of %j, then remarks on it privately', async (text, remark) => {
    const { run, last, channel, white } = await startTestBot();
    const board = await run(white, 'import', { text });
    expect([isBoard(board), board.ephemeral]).toEqual([true, false]);
    expectPrivate(last(channel, white), remark);
  });

  it('follows `variant`, and then has nothing to remark', async () => {
    const { run, last, query, channel, white } = await startTestBot();
    const board = await run(white, 'import', { text: 'd2 f4', variant: 'morabaraba' });
    expect(last(channel, white).id).toBe(board.id);
    expect(query('SELECT ruleSet FROM records')).toEqual([{ ruleSet: 'morabaraba-flying' }]);
  });

  it.each([
    ['d1 d6 a1 f4 g4 b4 g7 c5 g1xd6xf4', en('record.doubleRemoval')],
    ['1. d2 f4 2. a4 g1 wins here', en('record.unclear', { text: '**g1**' })],
  ])('refuses %j with its cause', async (text, cause) => {
    const { run, query, white } = await startTestBot();
    expectPrivate(await run(white, 'import', { text }), cause);
    expect(query('SELECT id FROM records')).toEqual([]);
  });

  it('opens a position, in a form that /computer takes', async () => {
    const { run, query, white } = await startTestBot();
    const shown = await run(white, 'import', { text: '********/********/*******O b p p 1 8 0 9 0 0 0 0 1' });
    const position = 'W....................... b 8 9';
    expect(isBoard(shown)).toBe(true);
    for (const part of [`\`${position}\``, '/computer', '/challenge']) expect(shown.content).toContain(part);
    expect(query('SELECT id FROM records')).toEqual([]);
    await run(white, 'computer', { position, color: 'black' });
    expect(query('SELECT start FROM games')).toEqual([{ start: position }]);
  });
});

describe('/export', () => {
  it.each([
    ['[Event "Spring cup"] [Date "2021.03.04"]', { Event: 'Spring cup', Date: '2021.03.04' }],
    ['', { Event: '?', Date: '????.??.??' }],
  ])('keeps the event and date of %j', async (header, expected) => {
    const bot = await startTestBot();
    await bot.run(bot.white, 'import', { text: `${header} 1. d2 f4 1-0` });
    const { tags } = await exportOf(bot);
    expect(tags).toMatchObject(expected);
    expect([tags.TimeControl, tags.Termination]).toEqual([undefined, undefined]);
  });

  const endings = {
    resigned: async ({ run, press, white }) => {
      const answer = await run(white, 'resign');
      if (answer.ephemeral) await press(white, answer, answer.buttons[0].label);
    },
    timeout: async ({ advance }) => {
      for (let minute = 0; minute < 4; minute++) await advance(MINUTE);
    },
    agreed: async ({ run, white, black }) => {
      for (const player of [white, black]) await run(player, 'draw');
    },
  };

  it.each([
    ['resigned', '3d', '1/259200', 'resignation'],
    ['timeout', '3+2', '180+2', 'time forfeit'],
    ['agreed', '15+10', '900+10', 'agreement'],
  ])('carries the ending "%s" through an import', async (reason, clock, TimeControl, Termination) => {
    const bot = await startTestBot();
    await bot.begin({ clock });
    await bot.type('d2 f4 a4 c5');
    await endings[reason](bot);
    const { text, tags } = await exportOf(bot);
    expect(tags).toMatchObject({ TimeControl, Termination });
    await bot.run(bot.watcher, 'import', { text });
    expect(bot.query('SELECT reason FROM records')).toEqual([{ reason }]);
  });

  it('does not believe a termination that contradicts the result', async () => {
    const { run, query, white } = await startTestBot();
    await run(white, 'import', { text: '[Termination "resignation"] d2 f4 1/2-1/2' });
    expect(query('SELECT reason FROM records')).toEqual([{ reason: 'recorded' }]);
  });
});
