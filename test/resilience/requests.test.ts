import { describe, expect, it } from 'vitest';
import { en } from '../../src/locales/translator.js';
import { MINUTE, SECOND } from '../../src/model/time.js';
import { OUTAGE, openGame } from './support.js';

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

  it('tells of a win, and rates it once', async () => {
    const { discord, channel, unanswered, settle, query, expectOneEndedBoard, white } = await openGame();
    discord.inject(OUTAGE);
    await unanswered(discord.command(white, channel, 'resign'));
    discord.clearFaults();
    await settle();
    expectOneEndedBoard();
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
    await discord.press(white, offer, en('buttons.accept'));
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

it('deletes a flood of old boards in the end, without queueing them all at once', async () => {
  const { discord, channel, boards, settle, white } = await openGame();
  // Every deletion is told to wait, again and again, until the fault is cleared.
  discord.inject({ kind: 'rate-limit', route: 'deleteReply', times: Number.POSITIVE_INFINITY, ms: 500 });
  for (let count = 0; count < 60; count++) await discord.command(white, channel, 'board');
  // Answered only once the last board has been dealt with.
  await discord.press(white, boards().at(-1), 'a1');
  expect(boards()).toHaveLength(61);
  discord.clearFaults();
  await settle();
  expect(boards()).toHaveLength(1);
});
