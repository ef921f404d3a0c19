import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/model/time.js';
import { startTestBot } from '../support/testBot.js';
import { openGame } from './support.js';

describe('a deleted board', () => {
  it('is replaced by the next move, or by /board', async () => {
    const { discord, run, board, refusals, expectOneBoard, white, black } = await openGame();
    discord.deleteMessage(board());
    await run(white, 'move', { move: 'a1' });
    expectOneBoard('`a1`');
    discord.deleteMessage(board());
    await run(black, 'board');
    expectOneBoard('`a1`');
    expect(refusals()).toEqual(['deleteReply 10008', 'deleteReply 10008']);
  });

  it('is replaced if it goes just as it is pressed', async () => {
    const { discord, press, board, moves, expectOneBoard, white } = await openGame();
    const shown = board();
    discord.deleteMessage(shown);
    await press(white, shown, 'a1');
    expectOneBoard('`a1`');
    expect(moves()).toBe('d6 d2 a1');
  });
});

describe('a deleted channel', () => {
  it('lets the game go on in another', async () => {
    const { discord, guild, channel, run, boards, moves, refusals, white, black } = await openGame();
    const other = discord.addChannel(guild);
    discord.deleteChannel(channel);
    await run(white, 'move', { move: 'a1' }, other);
    await run(black, 'move', { move: 'g7' }, other);
    expect([moves(), boards(other).length]).toEqual(['d6 d2 a1 g7', 1]);
    expect(refusals()).toEqual(['editReply 10008']);
  });

  it('is tried once for a timeout, which /games then shows', async () => {
    const { discord, guild, channel, run, skip, settle, ending, refusals, white } = await openGame();
    const other = discord.addChannel(guild);
    discord.deleteChannel(channel);
    skip(3 * DAY);
    for (let round = 0; round < 3; round++) await run(white, 'help', {}, other);
    await settle();
    expect(ending()).toMatchObject({ reason: 'timeout', winner: 1 });
    expect(refusals()).toEqual(['createMessage 10003']);
    expect((await run(white, 'games', {}, other)).content).toMatch(/lost/i);
  });
});

describe('revoked permissions', () => {
  it('turn the board into text, which names Attach Files, until it is granted again', async () => {
    const { discord, channel, run, press, board, white, black } = await openGame();
    discord.revoke(channel, 'AttachFiles');
    const text = await press(white, board(), 'a1');
    expect([text.files, text.content]).toEqual([[], expect.stringContaining('Attach Files')]);
    discord.grant(channel, 'AttachFiles');
    expect((await run(black, 'move', { move: 'g7' })).files).toHaveLength(1);
  });

  it('let a timeout be announced as text', async () => {
    const { discord, channel, advance, board, refusals, expectOneBoard, white, black } = await openGame();
    discord.revoke(channel, 'AttachFiles');
    await advance(3 * DAY);
    expectOneBoard('wins');
    expect(board().pinged.toSorted()).toEqual([white.id, black.id]);
    expect(refusals()).toEqual(['createMessage 50013']);
  });

  it.each(['SendMessages', 'ViewChannel'])('without %s, a timeout is told at the next action', async (permission) => {
    const { discord, channel, run, advance, refusals, expectOneBoard, white, black } = await openGame();
    discord.revoke(channel, permission);
    await run(white, 'move', { move: 'a1' });
    await advance(3 * DAY);
    const refused = refusals();
    expect(refused.length).toBeLessThanOrEqual(3);
    await advance(DAY);
    expect(refusals()).toEqual(refused);
    expect((await run(black, 'move', { move: 'g7' })).content).toMatch(/game is over.*wins/s);
    if (permission === 'SendMessages') expectOneBoard('wins');
  });
});

describe('a thread', () => {
  it('that is archived is opened again by a press', async () => {
    const { discord, place, press, board, moves, expectOneBoard, white } = await openGame({ inThread: true });
    discord.archive(place);
    await press(white, board(place), 'a1');
    expect([moves(), place.archived]).toEqual(['d6 d2 a1', false]);
    expectOneBoard('`a1`');
  });

  it('that is archived still gets its timeout', async () => {
    const { discord, place, advance, expectOneBoard } = await openGame({ inThread: true });
    discord.archive(place);
    await advance(3 * DAY);
    expectOneBoard('wins');
  });

  it('that is locked is tried once in each way, and the game goes on outside', async () => {
    const { discord, place, unanswered, run, board, moves, refusals, white, black } = await openGame({
      inThread: true,
    });
    discord.archive(place, { locked: true });
    await unanswered(discord.press(white, board(place), 'a1'));
    expect(refusals()).toEqual(['callback 160005', 'createMessage 160005', 'editReply 160005']);
    expect((await run(black, 'move', { move: 'g7' })).content).toContain('`g7`');
    expect(moves()).toBe('d6 d2 a1 g7');
  });
});

describe('an expired token', () => {
  it('is not used after 15 minutes', async () => {
    const { run, advance, refusals, expectOneBoard, white } = await openGame();
    await advance(15 * MINUTE);
    await run(white, 'move', { move: 'a1' });
    expectOneBoard('`a1`');
    expect(refusals()).toEqual([]);
  });

  it('that ends early gives way to the bot’s own', async () => {
    const { discord, run, refusals, expectOneBoard, white } = await openGame();
    discord.expireTokens();
    await run(white, 'move', { move: 'a1' });
    expectOneBoard('`a1`');
    expect(refusals()).toEqual(['deleteReply 50027']);
  });
});

describe('removal from a server', () => {
  const removals = ({ query }) => query('SELECT removedAt FROM servers').map(({ removedAt }) => removedAt);

  it('is noted, and the game goes on once the bot is invited back', async () => {
    const game = await openGame();
    const { discord, guild, advance, press, board, now, moves, white } = game;
    discord.removeBot(guild);
    await advance(0);
    expect(removals(game)).toEqual([now()]);
    await advance(DAY);
    discord.inviteBot(guild);
    await press(white, board(), 'a1');
    expect([removals(game), moves()]).toEqual([[null], 'd6 d2 a1']);
  });

  it('is not mistaken for an outage', async () => {
    const bot = await startTestBot();
    bot.discord.startOutage(bot.guild);
    await bot.advance(0);
    expect(removals(bot)).toEqual([null]);
  });
});
