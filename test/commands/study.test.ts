import { ApplicationCommandType } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../src/engine/index.js';
import { notationOf } from '../engine/support.js';
import { decisiveGame } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

const textOf = (file) => Buffer.from(file.bytes).toString();

describe('/replay', () => {
  it('posts a GIF, and lets anyone step through privately', async () => {
    const { discord, win, run, press, channel, white, watcher } = await startTestBot();
    expectPrivate(await run(white, 'replay'), says('problems.noFinishedGame'));
    await press(watcher, await win(), en('buttons.replay'));
    const replay = discord.messages(channel).findLast(({ files }) => files[0]?.name === 'replay.gif');
    expect([replay.ephemeral, textOf(replay.files[0]).slice(0, 6)]).toEqual([false, 'GIF89a']);

    const start = await press(watcher, replay, en('buttons.step'));
    expectPrivate(start, en('replay.start'));
    const next = await press(watcher, start, en('buttons.next'));
    expect([next.id, says('board.played', { move: '`a1`' }).test(next.content)]).toEqual([start.id, true]);
    expect(next.content).toContain(en('replay.move', { number: 1, last: 3 }));
    expect((await press(watcher, next, en('buttons.last'))).files[0].description).toContain(
      en('position.won', { side: 'white' }),
    );
  });
});

describe('/import and /export', () => {
  it.each(VARIANTS)('carry a game of %s through a file unchanged, and never touch ratings', async (variant) => {
    const { run, query, white, black } = await startTestBot();
    const moves = notationOf(decisiveGame(variant, 3)).join(' ');
    expect(labels(await run(white, 'import', { text: moves, variant }))).toEqual([
      en('buttons.replay'),
      en('buttons.review'),
    ]);
    const [file] = (await run(white, 'export')).files;
    await run(black, 'import', { file: { name: file.name, bytes: file.bytes } });
    const [first, second] = query('SELECT ruleSet, start, moves, reason, winner FROM records ORDER BY id');
    expect([first.moves, second]).toEqual([moves, first]);
    expect(query('SELECT userId FROM ratings UNION SELECT userId FROM members WHERE wins + losses > 0')).toEqual([]);
  });

  it('exports a played game with its players and result', async () => {
    const { win, run, white } = await startTestBot();
    await win();
    expect(textOf((await run(white, 'export')).files[0])).toMatch(
      /\[Date "2027.01.10"\]\n\[White "Light"\]\n\[Black "Dark"\]\n\[Result "1-0"\][\s\S]*1\. a1 a2\n2\. b1 b2\n3\. c1\n1-0/,
    );
  });

  it('keeps tags as text', async () => {
    const { run, white, black } = await startTestBot();
    const board = await run(white, 'import', { text: `[White "<@${black.id}>"] [Black "@everyone"] 1. d6 f4 0-1` });
    expect(board.content).toContain(String.raw`⚪ **\<\@${black.id}\>** · ⚫ **\@everyone**`);
    expect([board.pinged, board.content.includes(en('ending.reasons.recorded'))]).toEqual([[], true]);
  });

  it('opens a form for many lines when given nothing', async () => {
    const { discord, settle, query, channel, white } = await startTestBot();
    const opened = await discord.command(white, channel, 'import');
    const [field] = opened.modal.fields;
    expect([field.paragraph, query('SELECT id FROM numbers')]).toEqual([true, []]);
    await discord.submit(white, opened, { [field.customId]: '1. d6 f4\n2. b4 g7' });
    await settle();
    expect(query('SELECT moves FROM records')).toEqual([{ moves: 'd6 f4 b4 g7' }]);
  });

  it('names what is wrong, and stores nothing', async () => {
    const { run, query, white } = await startTestBot();
    const file = (text) => ({ name: 'game.txt', bytes: Buffer.from(text) });
    const cases = [
      [{ text: 'd6', file: file('d6') }, says('record.both')],
      [
        { text: '1. d6 f4 2. b4 d6' },
        `${en('record.at', { number: 2, side: 'black', text: '**d6**' })}\n${en('refusals.occupied', { at: '`d6`' })}`,
      ],
      [{ text: 'hello there' }, says('record.noMoves')],
      [{ text: '[Variant "Chess"] 1. d6' }, says('record.unknownVariant', { name: '**Chess**' })],
      [{ file: file('d6 '.repeat(2001)) }, says('record.tooLong', { plies: 2000 })],
      [{ file: file(' '.repeat(300_000)) }, says('record.tooLarge', { kilobytes: 256 })],
    ];
    for (const [values, reason] of cases) expectPrivate(await run(white, 'import', values), reason);
    expect(query('SELECT id FROM numbers')).toEqual([]);
  });
});

describe('/rules and /help', () => {
  it.each(VARIANTS)('teach %s with a different diagram on each page, and end in a game', async (variant) => {
    const { run, press, white } = await startTestBot();
    const pages = [await run(white, 'rules', { variant })];
    while (labels(pages.at(-1)).includes(en('buttons.next')))
      pages.push(await press(white, pages.at(-1), en('buttons.next')));
    expect(pages).toHaveLength(['three', 'six'].includes(variant) ? 4 : 5);
    expect(new Set(pages.map(({ files }) => files[0].description)).size).toBe(pages.length);
    expect((await press(white, pages.at(-1), en('buttons.play'))).content).toContain(
      en('names.computerAt', { level: 1 }),
    );
  });

  it('names every command', async () => {
    const { discord, run, white } = await startTestBot();
    const { content } = await run(white, 'help');
    expect(
      discord
        .commands()
        .filter(({ name, type }) => type === ApplicationCommandType.ChatInput && !content.includes(`/${name}`))
        .map(({ name }) => name),
    ).toEqual(['help']);
  });
});
