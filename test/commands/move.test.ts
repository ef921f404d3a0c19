import { describe, expect, it } from 'vitest';
import { BACK_KEY, MENU_KEY } from '../../src/discord/views/keypad.js';
import { positionOf } from '../support/games.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, keys, labels, startTestBot } from '../support/testBot.js';

const SLIDING = positionOf('a1 d1 g4 d3', 'a7 d7 g7 b6 f6');
const FLYING = positionOf('a1 d1 g4', 'a7 d7 g7 b6 f6');

describe('/move', () => {
  it('takes what people type', async () => {
    const { begin, run, white } = await startTestBot();
    const cases = [
      [undefined, says('board.played', { move: '`d6`' }), ['D6', ' d6 ']],
      [SLIDING, says('board.played', { move: '`d3-d2`' }), ['d3-d2', 'd3d2', 'd3 d2', 'd3 to d2', 'd3–d2', 'd3>d2']],
      [SLIDING, says('board.played', { move: '`d3-c3`' }), ['c3']],
      [SLIDING, says('board.playedAndTook', { move: '`g4-g1`', point: '`b6`' }), ['g4-g1xb6', 'G4-G1 x B6']],
    ];
    for (const [position, played, texts] of cases) {
      for (const move of texts) {
        await begin({ position });
        expect((await run(white, 'move', { move })).content, move).toMatch(played);
      }
    }
  });

  it('answers an illegal move privately, with the reason and what is legal, and changes nothing', async () => {
    const { begin, run, query, white, black } = await startTestBot();
    await begin({ position: SLIDING });
    const before = query('SELECT * FROM games');
    const reasons = {
      'd3-d1': pattern`${says('refusals.occupied', { at: '`d1`' })}\n${says('legal.moves', { moves: /.*`d3-d2`.*/ })}`,
      'b6-b4': says('refusals.notYourPiece', { at: '`b6`' }),
      'd3-d5': says('refusals.notAdjacent', { at: '`d5`' }),
      d2: pattern`${says('refusals.whichPiece')}\n${says('legal.moves', { moves: '`d1-d2` `d3-d2`' })}$`,
      d3: pattern`${says('refusals.whereTo', { at: '`d3`' })}\n${says('legal.moves', { moves: '`d3-c3` `d3-d2` `d3-e3`' })}$`,
      'd3-d2xb6': says('refusals.noMill'),
      d4: says('refusals.noSuchPoint', { at: '`d4`' }),
      '@everyone': says('refusals.unreadable'),
    };
    for (const [move, reason] of Object.entries(reasons)) expectPrivate(await run(white, 'move', { move }), reason);
    expectPrivate(await run(black, 'move', { move: 'b6-b4' }), says('trouble.notYourTurn'));
    expect(query('SELECT * FROM games')).toEqual(before);
    // Only a mill is held.
    expectPrivate(await run(white, 'move', { move: 'g4-g1xa7' }), says('refusals.protected', { at: '`a7`' }));
    expect(query('SELECT moves, draft FROM games')).toEqual([{ moves: '', draft: 'g4-g1' }]);
  });

  it.each(['xb6', 'b6'])('waits across a restart for the removal %s, and pings only then', async (removal) => {
    const { begin, run, restart, suggest, white, black } = await startTestBot();
    await begin({ position: SLIDING });
    const waiting = await run(white, 'move', { move: 'g4-g1' });
    expect(waiting.content).toContain(en('board.remove', { name: '**Light**' }));
    expect(waiting.files[0].description).toContain(en('position.mayTake', { points: 'b6, f6' }));
    expect([waiting.pinged, keys(waiting)]).toEqual([[], ['b6', 'f6']]);
    expect(labels(waiting)).toContain(BACK_KEY);

    await restart();
    expectPrivate(await run(black, 'move', { move: 'b6-b4' }), says('trouble.notYourTurn'));
    expectPrivate(
      await run(white, 'move', { move: 'a7' }),
      pattern`${says('refusals.protected')}\n${says('legal.removals', { points: '`b6` `f6`' })}`,
    );
    expect(await suggest(white, 'move', { move: '' })).toEqual(['xb6', 'xf6']);
    const done = await run(white, 'move', { move: removal });
    expect(done.content).toMatch(says('board.playedAndTook', { point: '`b6`' }));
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
    expect((await run(white, 'move', { move: 'g4-' })).content).toMatch(says('board.destination', { point: '`g4`' }));
    expect(await suggest(white, 'move', { move: '' })).toHaveLength(17);
  });
});

describe('which game is meant', () => {
  const against = (name) => en('games.against', { name });
  const secondGame = `${against('Watcher')} · ${en('variants.nine')} · ${en('outcomes.yourTurn')} · #2`;

  it('is the one in this channel, then the one where it is my turn, and is never guessed', async () => {
    const { discord, guild, begin, run, suggest, query, white, black, watcher } = await startTestBot();
    const elsewhere = discord.addChannel(guild);
    await begin();
    await begin({}, [white, watcher]);
    await begin({}, [white, black], elsewhere);
    const moves = () => query('SELECT moves FROM games ORDER BY id').map((row) => row.moves);

    expectPrivate(
      await run(white, 'move', { move: 'd6' }),
      pattern`${says('trouble.ambiguous')}\n.*${against('Dark')}.*#1.*\n.*${against('Watcher')}.*#2.*\n-# ${says('trouble.tapToConfirm', { command: '`/move d6`' })}$`,
    );
    expect(await suggest(white, 'move', { game: 'wat' })).toEqual([secondGame]);
    await run(white, 'move', { move: 'a1' }, elsewhere);
    await run(white, 'move', { move: 'd6', game: '#2' });
    // Turn order tells a move's game, but must not choose which game to give up.
    expectPrivate(await run(white, 'resign'), says('trouble.ambiguous'));
    await run(white, 'move', { move: 'g7' });
    expect(moves()).toEqual(['g7', 'd6', 'a1']);
    expectPrivate(await run(white, 'move', { move: 'b2' }), says('trouble.allWaiting'));
    expectPrivate(await run(watcher, 'move', { move: 'b2', game: '1' }), says('problems.notPlayer'));
    expectPrivate(await run(watcher, 'board', { game: '3' }), says('problems.unknownGame'));
  });

  it.each(['2', ' #2 ', 'watcher', '@Watcher', secondGame])('may be named as "%s"', async (game) => {
    const { begin, run, white, watcher } = await startTestBot();
    await begin();
    await begin({}, [white, watcher]);
    expect((await run(white, 'move', { move: 'd6', game })).pinged).toEqual([watcher.id]);
  });
});

it('asks when a number is also an opponent’s name', async () => {
  const { discord, begin, run, query, white } = await startTestBot();
  await begin();
  await begin({}, [white, discord.addUser('1')]);
  expectPrivate(await run(white, 'resign', { game: '1' }), says('trouble.ambiguous'));
  await run(white, 'resign', { game: '#1' });
  expect(query('SELECT reason FROM games ORDER BY id')).toEqual([{ reason: 'aborted' }, { reason: null }]);
});

describe('the board’s buttons', () => {
  it('slide by piece and destination, go back, and mix with /move in one turn', async () => {
    const { begin, press, run, query, white } = await startTestBot();
    let board = await begin({ position: SLIDING });
    board = await press(white, board, 'd3');
    // Its destinations, and the other pieces that can move.
    expect(keys(board)).toEqual(['a1', 'c3', 'd1', 'd2', 'e3', 'g4']);
    board = await press(white, board, BACK_KEY);
    // The pieces, and the points that only one of them can reach.
    expect(keys(board)).toEqual(['a1', 'a4', 'c3', 'd1', 'd3', 'e3', 'f4', 'g4']);
    await press(white, board, 'g4');
    // Two pieces can reach g1, but one has been picked up.
    await press(white, await run(white, 'move', { move: 'g1' }), 'f6');
    expect(query('SELECT moves FROM games')).toEqual([{ moves: 'g4-g1xf6' }]);
  });

  it('move once on a double tap, and bring a stale board up to date', async () => {
    const { discord, begin, press, query, white, black } = await startTestBot();
    const first = await begin();
    const [once] = await Promise.all([press(white, first, 'd6'), press(white, first, 'd6')]);
    expect(discord.current(first).content).toBe(once.content);
    await press(black, once, 'a1');
    expect((await press(white, first, 'g7')).content).toContain(en('board.played', { name: '**Dark**', move: '`a1`' }));
    expect(query('SELECT moves FROM games')).toEqual([{ moves: 'd6 a1' }]);
  });

  it('answer a bystander and the waiting player privately', async () => {
    const { discord, begin, press, black, watcher } = await startTestBot();
    const board = await begin();
    expectPrivate(await press(watcher, board, 'd6'), says('problems.notPlayer'));
    expectPrivate(await press(black, board, 'd6'), says('trouble.notYourTurn'));
    expect(labels(await press(watcher, board, MENU_KEY))).toEqual([en('buttons.rules')]);
    expect(discord.current(board)).toEqual(board);
  });

  it('open a menu with the move list, and no hint between people', async () => {
    const { begin, press, tap, white } = await startTestBot();
    const menu = await press(white, await tap(await begin(), 'd6 f4'), MENU_KEY);
    expect(labels(menu)).toEqual([
      en('buttons.undo'),
      en('buttons.draw'),
      en('buttons.moves'),
      en('buttons.rules'),
      en('buttons.resign'),
    ]);
    expectPrivate(await press(white, menu, en('buttons.moves')), '1. d6 f4');
    expectPrivate(await press(white, menu, { customId: 'hint:1' }), says('problems.stillGoing'));
  });
});

describe('/board and /resign', () => {
  it('posts the board afresh even when the old one was deleted, and gives a watcher a private copy', async () => {
    const { discord, begin, run, boards, white, watcher } = await startTestBot();
    expectPrivate(await run(white, 'board'), says('problems.noGame'));
    discord.deleteMessage(await begin());
    const again = await run(white, 'board');
    const copy = await run(watcher, 'board');
    expect([copy.ephemeral, copy.files[0].bytes]).toEqual([true, again.files[0].bytes]);
    expect([boards(), again.pinged]).toEqual([[again], []]);
  });

  it('only aborts before both have moved, and loses after', async () => {
    const { begin, run, type, skip, white, black } = await startTestBot();
    await begin();
    await type('d6');
    expect((await run(black, 'resign')).content).toContain(en('ending.reasons.aborted'));
    expect((await run(white, 'leaderboard')).content).toContain(en('leaderboard.empty'));
    skip(1000);
    await begin();
    await type('d6 f4');
    const final = await run(black, 'resign');
    expect(final.content).toContain(
      `${en('ending.wins', { name: `<@${white.id}>` })} ${en('ending.reasons.resigned', { loser: '**Dark**' })}`,
    );
    expectPrivate(await run(black, 'resign'), pattern`${says('trouble.gameOver')} .*${says('ending.wins')}.*#2`);
    expect((await run(black, 'board')).content).toContain(en('ending.wins', { name: '**Light**' }));
  });

  it('resigns from the menu only when confirmed, and asks again if calling off has become losing', async () => {
    const { begin, press, tap, board, query, white, black } = await startTestBot();
    const opened = await tap(await begin(), 'd6');
    const callOff = await press(white, await press(white, opened, MENU_KEY), en('buttons.abort'));
    await press(black, opened, 'f4');
    const question = await press(white, callOff, en('buttons.abort'));
    expectPrivate(question, says('menu.confirmResign'));
    expectPrivate(await press(white, question, en('buttons.cancel')), says('menu.unchanged'));
    expect(query('SELECT reason FROM games')).toEqual([{ reason: null }]);
    await press(white, question, en('buttons.resign'));
    expect(board().content).toContain(en('ending.reasons.resigned', { loser: '**Light**' }));
    expectPrivate(await press(white, question, en('buttons.resign')), says('trouble.gameOver'));
  });
});
