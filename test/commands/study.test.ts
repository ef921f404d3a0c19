import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../src/engine/index.js';
import { notationOf } from '../engine/support.js';
import { decisiveGame } from '../support/games.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

const textOf = (file) => Buffer.from(file.bytes).toString();

describe('/replay', () => {
  it('posts a GIF, and lets anyone step through privately', async () => {
    const { discord, win, run, press, channel, white, watcher } = await startTestBot();
    expectPrivate(await run(white, 'replay'), /not finished a game/);
    await press(watcher, await win(), 'Replay');
    const replay = discord.messages(channel).findLast(({ files }) => files[0]?.name === 'replay.gif');
    expect([replay.ephemeral, textOf(replay.files[0]).slice(0, 6)]).toEqual([false, 'GIF89a']);

    const start = await press(watcher, replay, 'Step through');
    expectPrivate(start, 'Turn 0 of 5');
    const next = await press(watcher, start, 'Next');
    expect([next.id, next.content.includes('played `a1`')]).toEqual([start.id, true]);
    expect((await press(watcher, next, 'End')).files[0].description).toContain('White won');
  });
});

describe('/review', () => {
  it('is refused while people play', async () => {
    const { begin, type, run, white } = await startTestBot();
    await begin();
    await type('d6 f4');
    for (const game of [undefined, '1']) expectPrivate(await run(white, 'review', { game }), /until the game is over/);
  });

  it('shows accuracy, a graph and the deciding moves, and is stored', async () => {
    const { discord, win, run, press, query, white, black } = await startTestBot();
    await win();
    const review = discord.current(await run(white, 'review'));
    expectPrivate(review, /\*\*Light\*\*: \d+% accuracy\n⚫ \*\*Dark\*\*: \d+% accuracy/);
    expect(review.files.map(({ name }) => name)).toEqual(['review.png']);
    const moment = await press(white, review, labels(review).at(-1));
    expect(moment.content).toMatch(/played `\w\d` on move \d\. .*\(proven\)\.\nBetter was `\w\d`/);
    expect(moment.files.map(({ name }) => name)).toEqual(['board.png']);
    expect(query('SELECT matchId FROM reviews')).toHaveLength(1);
    // Past the limit on heavy commands, which a stored review does not count against.
    for (let again = 0; again < 25; again++) expect((await run(black, 'review')).content).toBe(review.content);
  });
});

describe('/import and /export', () => {
  it.each(VARIANTS)('carry a game of %s through a file unchanged, and never touch ratings', async (variant) => {
    const { run, query, white, black } = await startTestBot();
    const moves = notationOf(decisiveGame(variant, 3)).join(' ');
    expect(labels(await run(white, 'import', { text: moves, variant }))).toEqual(['Replay', 'Review']);
    const [file] = (await run(white, 'export')).files;
    await run(black, 'import', { file: { name: file.name, bytes: file.bytes } });
    const [first, second] = query('SELECT variant, flying, moves, ending FROM games ORDER BY id');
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
    expect([board.pinged, board.content.includes('So the record says')]).toEqual([[], true]);
  });

  it('names what is wrong, and stores nothing', async () => {
    const { run, query, white } = await startTestBot();
    const file = (text) => ({ name: 'game.txt', bytes: Buffer.from(text) });
    const cases = [
      [{}, /Paste a record/],
      [{ text: 'd6', file: file('d6') }, /not both/],
      [{ text: '1. d6 f4 2. b4 d6' }, /move 2, where Black plays \*\*d6\*\*\.\n`d6` is occupied/],
      [{ text: 'hello there' }, /no moves/],
      [{ text: '[Variant "Chess"] 1. d6' }, /variant \*\*Chess\*\*/],
      [{ file: file('d6 '.repeat(2001)) }, /limit is 2000 turns/],
      [{ file: file(' '.repeat(300_000)) }, /limit is 256 kB/],
    ];
    for (const [values, reason] of cases) expectPrivate(await run(white, 'import', values), reason);
    expect(query('SELECT id FROM games')).toEqual([]);
  });
});

describe('/rules and /help', () => {
  it.each(VARIANTS)('teach %s with a different diagram on each page, and end in a game', async (variant) => {
    const { run, press, white } = await startTestBot();
    const pages = [await run(white, 'rules', { variant })];
    while (labels(pages.at(-1)).includes('Next')) pages.push(await press(white, pages.at(-1), 'Next'));
    expect(pages).toHaveLength(['three', 'six'].includes(variant) ? 4 : 5);
    expect(new Set(pages.map(({ files }) => files[0].description)).size).toBe(pages.length);
    expect((await press(white, pages.at(-1), 'Play the computer')).content).toContain('Computer level 1');
  });

  it('names every command', async () => {
    const { discord, run, white } = await startTestBot();
    const { content } = await run(white, 'help');
    expect(
      discord
        .commands()
        .filter(({ name }) => !content.includes(`/${name}`))
        .map(({ name }) => name),
    ).toEqual(['help']);
  });
});
