import { describe, expect, it } from 'vitest';
import { positionOf } from '../support/games.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

const SLIDING = positionOf('a1 d1 g4 d3', 'a7 d7 g7 b6 f6');
const FLYING = positionOf('a1 d1 g4', 'a7 d7 g7 b6 f6');

describe('/move', () => {
  it('takes what people type', async () => {
    const { begin, run, white } = await startTestBot();
    const cases = [
      [undefined, '`d6`.', ['D6', ' d6 ']],
      [SLIDING, '`d3-d2`.', ['d3-d2', 'd3d2', 'd3 d2', 'd3 to d2', 'd3–d2', 'd3>d2']],
      [SLIDING, '`d3-c3`.', ['c3']],
      [SLIDING, '`g4-g1`, made a mill and took `b6`.', ['g4-g1xb6', 'G4-G1 x B6']],
    ];
    for (const [position, played, texts] of cases) {
      for (const move of texts) {
        await begin({ position });
        expect((await run(white, 'move', { move })).content, move).toContain(`played ${played}`);
      }
    }
  });

  it('answers an illegal move privately, with the reason and what is legal, and changes nothing', async () => {
    const { begin, run, query, white, black } = await startTestBot();
    await begin({ position: SLIDING });
    const before = query('SELECT * FROM games');
    const reasons = {
      'd3-d1': /`d1` is occupied\.\nYou can play: .*`d3-d2`/,
      'b6-b4': /no piece on `b6`/,
      'd3-d5': /`d5` is not adjacent/,
      d2: /More than one piece.*\nYou can play: `d1-d2` `d3-d2`$/,
      d3: /Where should `d3` go.*\nYou can play: `d3-c3` `d3-d2` `d3-e3`$/,
      'g4-g1xa7': /`a7` is protected by a mill/,
      'd3-d2xb6': /only take a piece with a move that makes a mill/,
      d4: /no point `d4`/,
      '@everyone': /can’t read that/,
    };
    for (const [move, reason] of Object.entries(reasons)) expectPrivate(await run(white, 'move', { move }), reason);
    expectPrivate(await run(black, 'move', { move: 'b6-b4' }), /not your turn/);
    expect(query('SELECT * FROM games')).toEqual(before);
  });

  it.each(['xb6', 'b6'])('waits across a restart for the removal %s, and pings only then', async (removal) => {
    const { begin, run, restart, suggest, white, black } = await startTestBot();
    await begin({ position: SLIDING });
    const waiting = await run(white, 'move', { move: 'g4-g1' });
    expect(waiting.content).toContain('**Light**, you made a mill!');
    expect(waiting.files[0].description).toContain('May take: b6, f6.');
    expect([waiting.pinged, labels(waiting)]).toEqual([[], ['b6', 'f6', 'Back', 'More…']]);

    await restart();
    expectPrivate(await run(black, 'move', { move: 'b6-b4' }), /not your turn/);
    expectPrivate(await run(white, 'move', { move: 'a7' }), /protected by a mill.\nYou can take: `b6` `f6`/);
    expect(await suggest(white, 'move', { move: '' })).toEqual(['xb6', 'xf6']);
    const done = await run(white, 'move', { move: removal });
    expect(done.content).toContain('took `b6`');
    expect(done.pinged).toEqual([black.id]);
  });

  it('lets a player who owes a removal play another move instead', async () => {
    const { begin, run, query, white } = await startTestBot();
    await begin({ position: SLIDING });
    await run(white, 'move', { move: 'g4-g1' });
    await run(white, 'move', { move: 'd3-d2' });
    expect(query('SELECT moves, draft FROM games')).toEqual([{ moves: 'd3-d2', draft: '' }]);
  });

  it('autocompletes legal moves, step by step where there are more than 25', async () => {
    const { begin, run, suggest, white, black, watcher } = await startTestBot();
    await begin({ position: FLYING });
    expect(await suggest(white, 'move', { move: '' })).toEqual(['a1-', 'd1-', 'g4-']);
    expect(await suggest(white, 'move', { move: 'G4' })).toHaveLength(17);
    expect(await suggest(white, 'move', { move: 'g4 to g1' })).toEqual(['g4-g1xb6', 'g4-g1xf6']);
    expect(await suggest(white, 'move', { move: 'e5' })).toEqual(['a1-e5', 'd1-e5', 'g4-e5']);
    for (const user of [black, watcher]) expect(await suggest(user, 'move', { move: '' })).toEqual([]);
    expect((await run(white, 'move', { move: 'g4-' })).content).toContain('where should `g4` go?');
    expect(await suggest(white, 'move', { move: '' })).toHaveLength(17);
  });
});

describe('which game is meant', () => {
  it('is the one in this channel, then the one where it is my turn, and is never guessed', async () => {
    const { discord, guild, begin, run, suggest, query, white, black, watcher } = await startTestBot();
    const elsewhere = discord.addChannel(guild);
    await begin();
    await begin({}, [white, watcher]);
    await begin({}, [white, black], elsewhere);
    const moves = () => query('SELECT moves FROM games ORDER BY id').map((row) => row.moves);

    expectPrivate(await run(white, 'move', { move: 'd6' }), /Which game.*\n.*vs Dark.*#1.*\n.*vs Watcher.*#2[^\n]*$/);
    expect(await suggest(white, 'move', { game: 'wat' })).toEqual(['vs Watcher · Nine Men’s Morris · your turn · #2']);
    await run(white, 'move', { move: 'a1' }, elsewhere);
    await run(white, 'move', { move: 'd6', game: '#2' });
    // Turn order tells a move's game, but must not choose which game to give up.
    expectPrivate(await run(white, 'resign'), /Which game/);
    await run(white, 'move', { move: 'g7' });
    expect(moves()).toEqual(['g7', 'd6', 'a1']);
    expectPrivate(await run(white, 'move', { move: 'b2' }), /not your turn in any/);
    expectPrivate(await run(watcher, 'move', { move: 'b2', game: '1' }), /not playing/);
    expectPrivate(await run(watcher, 'board', { game: '3' }), /can’t find/);
  });

  it.each(['2', ' #2 ', 'watcher', '@Watcher', 'vs Watcher · Nine Men’s Morris · your turn · #2'])(
    'may be named as "%s"',
    async (game) => {
      const { begin, run, white, watcher } = await startTestBot();
      await begin();
      await begin({}, [white, watcher]);
      expect((await run(white, 'move', { move: 'd6', game })).pinged).toEqual([watcher.id]);
    },
  );
});

it('asks when a number is also an opponent’s name', async () => {
  const { discord, begin, run, white } = await startTestBot();
  await begin();
  await begin({}, [white, discord.addUser('1')]);
  expectPrivate(await run(white, 'resign', { game: '1' }), /Which game/);
  expect((await run(white, 'resign', { game: '#1' })).content).toContain('**Dark**');
});

describe('the board’s buttons', () => {
  it('slide by piece and destination, go back, and mix with /move in one turn', async () => {
    const { begin, press, run, query, white } = await startTestBot();
    let board = await begin({ position: SLIDING });
    board = await press(white, board, 'd3');
    expect(labels(board)).toEqual(['c3', 'd2', 'e3', 'Back', 'More…']);
    board = await press(white, board, 'Back');
    expect(labels(board)).toEqual(['a1', 'd1', 'd3', 'g4', 'More…']);
    await press(white, board, 'g4');
    // Two pieces can reach g1, but one has been picked up.
    await press(white, await run(white, 'move', { move: 'g1' }), 'f6');
    expect(query('SELECT moves FROM games')).toEqual([{ moves: 'g4-g1xf6' }]);
  });

  it('move once on a double tap, and bring a stale board up to date', async () => {
    const { begin, press, query, white, black } = await startTestBot();
    const first = await begin();
    const [once, twice] = await Promise.all([press(white, first, 'd6'), press(white, first, 'd6')]);
    expect(twice.content).toBe(once.content);
    await press(black, once, 'a1');
    expect((await press(white, first, 'g7')).content).toContain('**Dark** played `a1`');
    expect(query('SELECT moves FROM games')).toEqual([{ moves: 'd6 a1' }]);
  });

  it('answer a bystander and the waiting player privately', async () => {
    const { discord, begin, press, black, watcher } = await startTestBot();
    const board = await begin();
    expectPrivate(await press(watcher, board, 'd6'), /not playing in this game/);
    expectPrivate(await press(black, board, 'd6'), /not your turn/);
    expect(labels(await press(watcher, board, 'More…'))).toEqual(['Rules']);
    expect(discord.current(board)).toEqual(board);
  });

  it('open a menu with the move list, and no hint between people', async () => {
    const { begin, press, tap, white } = await startTestBot();
    const menu = await press(white, await tap(await begin(), 'd6 f4'), 'More…');
    expect(labels(menu)).toEqual(['Take back', 'Offer a draw', 'Moves', 'Rules', 'Resign']);
    expectPrivate(await press(white, menu, 'Moves'), '1. d6 f4');
    expectPrivate(await press(white, menu, { customId: 'hint:1' }), /until the game is over/);
  });
});

describe('/board and /resign', () => {
  it('posts the board afresh, for a watcher too, even when the old one was deleted', async () => {
    const { discord, begin, run, boards, white, watcher } = await startTestBot();
    expectPrivate(await run(white, 'board'), /no game going/);
    discord.deleteMessage(await begin());
    await run(white, 'board');
    const again = await run(watcher, 'board');
    expect([boards(), again.pinged]).toEqual([[again], []]);
  });

  it('only aborts before both have moved, and loses after', async () => {
    const { begin, run, type, white, black } = await startTestBot();
    await begin();
    await type('d6');
    expect((await run(black, 'resign')).content).toContain('aborted');
    expect((await run(white, 'leaderboard')).content).toContain('Nobody is on it');
    await begin();
    await type('d6 f4');
    const final = await run(black, 'resign');
    expect(final.content).toContain(`<@${white.id}> wins! **Dark** resigned.`);
    expectPrivate(await run(black, 'resign'), /no game going/);
    expect((await run(black, 'board')).content).toContain('**Light** wins!');
  });

  it('resigns from the menu only when confirmed, and asks again if calling off has become losing', async () => {
    const { begin, press, tap, board, query, white, black } = await startTestBot();
    const opened = await tap(await begin(), 'd6');
    const callOff = await press(white, await press(white, opened, 'More…'), 'Call off');
    await press(black, opened, 'f4');
    const question = await press(white, callOff, 'Call off');
    expectPrivate(question, /Really resign/);
    expectPrivate(await press(white, question, 'Cancel'), /Nothing has changed/);
    expect(query('SELECT reason FROM games')).toEqual([{ reason: null }]);
    await press(white, question, 'Resign');
    expect(board().content).toContain('**Light** resigned.');
    expectPrivate(await press(white, question, 'Resign'), /game is over/);
  });
});
