import { describe, expect, it } from 'vitest';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, keys, startTestBot } from '../support/testBot.js';
import { OUTAGE, openGame } from './support.js';

const ACCEPT = en('buttons.accept');

describe('an abort is not held against', () => {
  it('a player who gives up on an opponent who has not come', async () => {
    const { begin, type, run, skip, white } = await startTestBot();
    for (let game = 0; game < 3; game++) {
      await begin();
      await type('d6');
      await run(white, 'resign');
      skip(SECOND);
    }
    expect((await run(white, 'challenge')).ephemeral).toBe(false);
  });

  it('a challenger who is away when their old challenges are accepted', async () => {
    const { run, press, advance, query, white, black } = await startTestBot();
    const challenges = [];
    for (let count = 0; count < 3; count++)
      challenges.push(await run(white, 'challenge', { color: 'white', clock: '1d' }));
    await advance(8 * HOUR);
    for (const challenge of challenges) await press(black, challenge, ACCEPT);
    await advance(24 * HOUR);
    expect(query("SELECT id FROM games WHERE reason = 'aborted'")).toHaveLength(3);
    expect((await run(white, 'challenge')).ephemeral).toBe(false);
  });
});

describe('a command just after a game has ended asks first', () => {
  it('if it names an opponent with two games elsewhere', async () => {
    const { discord, channel, begin, run, skip, query, white, black } = await startTestBot();
    const threads = [discord.addThread(channel), discord.addThread(channel)];
    for (const thread of threads) await begin({}, [white, black], thread);
    skip(SECOND);
    await run(black, 'resign', {}, threads[0]);
    expectPrivate(await run(white, 'resign', { game: black.name }), says('trouble.justEnded'));
    expect(query('SELECT id FROM games WHERE endedAt IS NULL')).toEqual([{ id: 2 }]);
  });

  it('if somebody has meanwhile accepted an older challenge', async () => {
    const { run, press, skip, query, white, black, watcher } = await openGame();
    const challenge = await run(white, 'challenge', { color: 'white' });
    skip(SECOND);
    await run(black, 'resign');
    await press(watcher, challenge, ACCEPT);
    expectPrivate(await run(white, 'move', { move: 'a1' }), says('trouble.justEnded'));
    expect(query('SELECT moves FROM games WHERE id = 2')).toEqual([{ moves: '' }]);
  });
});

it('asks no more once the player has moved in the other game', async () => {
  const { begin, run, press, skip, query, white, black, watcher } = await openGame();
  await begin({}, [white, watcher]);
  skip(SECOND);
  await run(black, 'resign');
  await press(white, await run(white, 'move', { move: 'a1' }), '#2');
  await run(watcher, 'move', { move: 'g7' });
  await run(white, 'move', { move: 'a4' });
  expect(query('SELECT moves FROM games WHERE id = 2')).toEqual([{ moves: 'a1 g7 a4' }]);
});

it('holds a mill whose removal was mistyped in the same command', async () => {
  const { type, run, board, moves, white } = await openGame();
  await type('b6 b2');
  expectPrivate(await run(white, 'move', { move: 'f6xa1' }), says('legal.removals', { points: '`b2` `d2`' }));
  expectPrivate(await run(white, 'move', { move: 'a4' }), says('refusals.notEnemyPiece'));
  expect(keys(board())).toEqual(['b2', 'd2']);
  await run(white, 'move', { move: 'b2' });
  expect(moves()).toBe('d6 d2 b6 b2 f6xb2');
});

describe('the second half of a double tap does nothing on a message that the first has brought', () => {
  it('such as the menu, which a later tap closes', async () => {
    const { discord, run, press, skip, board, query, white } = await startTestBot();
    await run(white, 'computer', { color: 'white', level: 1, variant: 'three' });
    await press(white, board(), 'b2');
    skip(SECOND);
    const menu = await press(white, board(), MENU_KEY);
    await press(white, menu, en('buttons.undo'));
    expect(query('SELECT moves FROM games')).not.toEqual([{ moves: '' }]);
    skip(SECOND);
    await press(white, menu, en('buttons.undo'));
    expect([query('SELECT moves FROM games'), discord.current(menu)]).toEqual([[{ moves: '' }], undefined]);
  });

  it('such as the board of a rematch', async () => {
    const { run, press, query, white } = await startTestBot();
    await run(white, 'computer', { color: 'black', level: 1, variant: 'three' });
    await press(white, await press(white, await run(white, 'resign'), en('buttons.rematch')), 'a1');
    expect(query('SELECT moves FROM games WHERE id = 2')).toEqual([{ moves: '' }]);
  });
});

it('imports a record with one word below it', async () => {
  const { run, query, white } = await startTestBot();
  await run(white, 'import', { text: '1. a7 a1\n2. d7 d1\nthanks!' });
  expect(query('SELECT moves FROM records')).toEqual([{ moves: 'a7 a1 d7 d1' }]);
});

describe('offers', () => {
  it('do not pile up, nor get edited again once they have lapsed', async () => {
    const { discord, channel, run, white, black } = await openGame();
    const edits = () => discord.requests.filter(({ route }) => route.startsWith('edit')).length;
    const moves = ['a1', 'g7', 'g1', 'a7', 'b4', 'f4', 'c3', 'e5'];
    for (const [ply, move] of moves.entries()) {
      if (ply < 6) await run(white, 'undo');
      const before = edits();
      await run([white, black][ply % 2], 'move', { move });
      expect(edits() - before).toBe(ply < 6 ? 1 : 0);
    }
    expect(discord.messages(channel)).toHaveLength(2);
  });

  it('from another channel are put in the game’s own', async () => {
    const { discord, guild, run, press, last, moves, white, black } = await openGame();
    const other = discord.addChannel(guild);
    expect((await run(black, 'undo', { game: '#1' }, other)).ephemeral).toBe(true);
    expect(last().pinged).toEqual([white.id]);
    await press(white, last(), ACCEPT);
    expect(moves()).toBe('d6');
  });

  it('that Discord did not take can be made again', async () => {
    const { discord, channel, unanswered, run, white, black } = await openGame();
    discord.inject({ ...OUTAGE, route: 'callback', times: 4 });
    await unanswered(discord.command(white, channel, 'draw'));
    expect((await run(white, 'draw')).pinged).toEqual([black.id]);
  });
});

describe('a challenge', () => {
  it('that Discord did not take counts for nothing', async () => {
    const { discord, channel, unanswered, run, query, white, watcher } = await openGame();
    for (let tries = 0; tries < 3; tries++) {
      discord.inject({ ...OUTAGE, route: 'callback', times: 4 });
      await unanswered(discord.command(white, channel, 'challenge', { opponent: watcher }));
    }
    expect((await run(white, 'challenge', { opponent: watcher })).pinged).toEqual([watcher.id]);
    expect(query('SELECT id FROM challenges')).toHaveLength(1);
  });

  it('that expires during its server’s outage says so afterwards', async () => {
    const { discord, run, advance, white } = await startTestBot();
    const guild = discord.addGuild();
    const challenge = await run(white, 'challenge', {}, discord.addChannel(guild));
    discord.startOutage(guild);
    await advance(DAY);
    discord.endOutage(guild);
    await advance(MINUTE);
    expect(discord.current(challenge)).toMatchObject({ content: en('challenge.expired'), buttons: [] });
  });

  it('that has expired in a DM says so when it is pressed', async () => {
    const { discord, run, press, advance, white, black } = await startTestBot();
    const challenge = await run(white, 'challenge', {}, discord.addDm(white, black));
    await advance(DAY);
    await press(black, challenge, ACCEPT);
    expect(discord.current(challenge)).toMatchObject({ content: en('challenge.expired'), buttons: [] });
  });
});

it('leaves no board behind in the channel if a move is typed while the thread opens', async () => {
  const { discord, channel, run, press, settle, boards, admin, white, black } = await startTestBot();
  await press(admin, await run(admin, 'settings'), 'set:threads:on');
  const challenge = await run(white, 'challenge', { color: 'white' });
  // The first board must outlast the move, or there is no message to start the thread from.
  discord.inject({ kind: 'hang', route: ['startThreadFromMessage', 'deleteReply'] });
  await discord.press(black, challenge, ACCEPT);
  await discord.command(white, channel, 'move', { move: 'd6' });
  discord.clearFaults();
  await settle();
  expect([...discord.channels.values()].flatMap((place) => boards(place))).toHaveLength(1);
});
