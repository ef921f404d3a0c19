import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/model/time.js';
import { expectPrivate } from '../support/testBot.js';
import { openGame } from './support.js';

const PASSING = ['rate-limit', 'server-error', 'slow', 'slow-response', 'lost-request', 'lost-response'];

describe('a request that fails once', () => {
  it.each(PASSING)('%s: every move, board and notice happens once', async (kind) => {
    const { discord, run, press, board, advance, moves, expectOneBoard, white, black } = await openGame();
    const routes = ['callback', 'deleteReply', 'createMessage'];
    const faults = routes.map((route) => discord.inject({ kind, route, ms: 20 }));
    expect((await run(white, 'move', { move: 'a1' })).pinged).toEqual([black.id]);
    expectOneBoard('`a1`');

    faults.push(discord.inject({ kind, route: 'callback', ms: 20 }));
    await press(black, board(), 'g7');
    expectOneBoard('`g7`');

    const pings = discord.pings(white).length;
    await advance(2 * MINUTE);
    expect(discord.pings(white)).toHaveLength(pings + 1);
    expect(moves()).toBe('d6 d2 a1 g7');
    expect(faults.map(({ hits }) => hits)).toEqual([1, 1, 1, 1]);
  });
});

describe('a move that is saved, and whose response fails', () => {
  it.each([
    { kind: 'server-error', times: 4 },
    { kind: 'lost-request', times: 4 },
    { kind: 'rate-limit', ms: 60 * MINUTE },
  ])('$kind: is posted in the channel, with a ping for the opponent', async (fault) => {
    const { discord, channel, unanswered, press, board, moves, expectOneBoard, white, black } = await openGame();
    discord.inject({ ...fault, route: 'callback' });
    await unanswered(discord.command(white, channel, 'move', { move: 'a1' }));
    expectOneBoard('`a1`');
    expect(board().pinged).toEqual([black.id]);
    await press(black, board(), 'g7');
    expect(moves()).toBe('d6 d2 a1 g7');
  });

  it('is edited into the old board where the bot may not post', async () => {
    const { discord, channel, unanswered, expectOneBoard, white } = await openGame();
    discord.revoke(channel, 'SendMessages');
    discord.inject({ kind: 'server-error', route: 'callback', times: 4 });
    await unanswered(discord.command(white, channel, 'move', { move: 'a1' }));
    expectOneBoard('`a1`');
  });

  it('shows at the next action of either player, if nothing gets through', async () => {
    const { discord, channel, unanswered, run, press, board, moves, expectOneBoard, white, black } = await openGame();
    const outage = discord.inject({ kind: 'server-error', times: Number.POSITIVE_INFINITY });
    await unanswered(discord.command(white, channel, 'move', { move: 'a1' }));
    // A response, a post and an edit, each tried four times by discord.js.
    expect(outage.hits).toBe(12);
    discord.clearFaults();
    expectOneBoard('`d2`');

    expectPrivate(await run(white, 'move', { move: 'a1' }), /not your turn.*`a1`/s);
    await press(black, board(), 'g7');
    expectOneBoard('`a1`');
    expect(moves()).toBe('d6 d2 a1');
  });

  it('tells of a win at the next action, and rates it once', async () => {
    const game = await openGame();
    const { discord, channel, unanswered, run, query, expectOneBoard, white, black } = game;
    discord.inject({ kind: 'server-error', times: 12 });
    await unanswered(discord.command(white, channel, 'resign'));
    expectPrivate(await run(black, 'move', { move: 'a1' }), /game is over/);
    expectOneBoard('wins');
    expect(query("SELECT wins + losses AS games FROM standings WHERE season = 'all'")).toEqual([
      { games: 1 },
      { games: 1 },
    ]);
  });
});

describe('racing updates of one game', () => {
  // Longer than an update waits for the one before it.
  const ms = 1.5 * SECOND;

  it.each([
    ['slow', 'typed'],
    ['slow', 'pressed'],
    ['slow-response', 'typed'],
    ['slow-response', 'pressed'],
  ])('leave one board, the right one, after a %s %s move is overtaken', async (kind, how) => {
    const { discord, channel, board, settle, moves, expectOneBoard, white, black } = await openGame();
    const fault = discord.inject({ kind, route: 'callback', ms });
    await Promise.all([
      how === 'typed' ? discord.command(white, channel, 'move', { move: 'a1' }) : discord.press(white, board(), 'a1'),
      discord.command(black, channel, 'move', { move: 'g7' }),
    ]);
    await settle();
    expect([fault.hits, moves()]).toEqual([1, 'd6 d2 a1 g7']);
    expectOneBoard('`g7`');
  });

  it('do not end on a take-back that is shown after the next move', async () => {
    const { discord, run, moves, expectOneBoard, white, black } = await openGame();
    const offer = await run(black, 'undo');
    discord.inject({ kind: 'slow-response', route: 'callback', ms: SECOND });
    await discord.press(white, offer, 'Accept');
    await run(black, 'move', { move: 'g7' });
    expect(moves()).toBe('d6 g7');
    expectOneBoard('`g7`');
  });

  it('play one move of a burst of taps', async () => {
    const { press, board, moves, expectOneBoard, white } = await openGame();
    const shown = board();
    await Promise.all(['a1', 'a1', 'g7', 'a4', 'a1'].map((point) => press(white, shown, point)));
    expect(moves()).toBe('d6 d2 a1');
    expectOneBoard('`a1`');
  });
});

it('spaces out notices that Discord refuses, and sends none again', async () => {
  const { discord, channel, begin, advance, settle, refusals, query } = await openGame();
  for (let game = 1; game < 25; game++) await begin();
  discord.revoke(channel, 'ViewChannel');
  const posts = () => refusals().filter((refusal) => refusal === 'createMessage 50001').length;
  await advance(3 * DAY);
  await settle();
  expect(posts()).toBe(20);
  for (let round = 0; round < 3; round++) await advance(5 * SECOND);
  expect(posts()).toBe(25);
  expect(query('SELECT id FROM games WHERE endedAt IS NULL')).toEqual([]);
});

it('leaves old boards standing rather than queue their deletion without bound', async () => {
  const { discord, channel, boards, run, settle, white } = await openGame();
  // Every deletion is told to wait, again and again, until the fault is cleared.
  discord.inject({ kind: 'rate-limit', route: 'deleteReply', times: Number.POSITIVE_INFINITY, ms: 500 });
  for (let count = 0; count < 60; count++) await discord.command(white, channel, 'board');
  // Answered only once the last board has been dealt with.
  await discord.press(white, boards().at(-1), 'a1');
  expect(boards()).toHaveLength(61);
  discord.clearFaults();
  await settle();
  expect(boards()).toHaveLength(11);
  await run(white, 'board');
  expect(boards()).toHaveLength(11);
});

it('nudges a player whose ping was lost with the move’s board', async () => {
  const { discord, channel, unanswered, advance, white, black } = await openGame();
  const before = discord.pings(black).length;
  discord.inject({ kind: 'server-error', times: 12 });
  await unanswered(discord.command(white, channel, 'move', { move: 'a1' }));
  await advance(2 * 60_000);
  expect(discord.pings(black)).toHaveLength(before + 1);
});
