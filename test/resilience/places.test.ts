import { describe, expect, it } from 'vitest';
import { en } from '../../src/locales/translator.js';
import { DAY, MINUTE, SECOND } from '../../src/model/time.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';
import { expectTimeLeft, OUTAGE, openGame } from './support.js';

const LIVE = { clock: '5+5' };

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

  it('is posted again in its own channel after a move from another', async () => {
    const { discord, guild, run, board, expectOneBoard, white, black } = await openGame();
    discord.deleteMessage(board());
    await run(white, 'move', { move: 'a1', game: '#1' }, discord.addChannel(guild));
    expectOneBoard('`a1`');
    expect(board().pinged).toEqual([black.id]);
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
  it('stops the clock, and the game goes on where both players turn up', async () => {
    const game = await openGame({ terms: LIVE });
    const { discord, guild, channel, run, advance, query, moves, ending, faces, white, black } = game;
    const other = discord.addChannel(guild);
    await advance(MINUTE);
    discord.deleteChannel(channel);
    await game.hearGateway();
    await game.wait(10 * MINUTE);
    expect(faces(await run(white, 'move', { move: 'a1', game: '#1' }, other))).toEqual(['4:05', '5:00']);
    await game.wait(10 * MINUTE);
    expect(ending()).toBeNull();
    await run(black, 'move', { move: 'g7', game: '#1' }, other);
    game.expectOneBoard('`g7`', other);
    expect([moves(), query('SELECT channelId FROM boards')]).toEqual(['d6 d2 a1 g7', [{ channelId: other.id }]]);
  });

  it('leaves a game that nobody can see to be put away, unrated, after 14 days', async () => {
    const { discord, guild, channel, run, skip, hearGateway, ending, query, refusals, watcher } = await openGame();
    const other = discord.addChannel(guild);
    const pass = async (ms) => {
      skip(ms);
      await run(watcher, 'help', {}, other);
    };
    discord.deleteChannel(channel);
    await hearGateway();
    for (let day = 0; day < 13; day++) await pass(DAY);
    await pass(DAY - 1);
    expect(ending()).toBeNull();
    await pass(1);
    expect([ending(), query('SELECT * FROM ratings')]).toEqual([{ reason: 'aborted', winner: null }, []]);
    expect(refusals().length).toBeLessThan(20);
  });

  it('does not save a player who looks at the board elsewhere, and then sits it out', async () => {
    const game = await openGame({ terms: LIVE });
    const { discord, guild, channel, run, ending, white } = game;
    discord.deleteChannel(channel);
    await run(white, 'board', {}, discord.addChannel(guild));
    await game.wait(5 * MINUTE);
    expect(ending()).toEqual({ reason: 'timeout', winner: 1 });
  });
});

it('keeps a sound game in its channel, though both players use another', async () => {
  const { discord, guild, channel, run, query, expectOneBoard, white, black } = await openGame();
  const other = discord.addChannel(guild);
  await run(black, 'board', {}, other);
  await run(white, 'move', { move: 'a1', game: '#1' }, other);
  await run(black, 'move', { move: 'g7', game: '#1' }, other);
  expectOneBoard('`g7`');
  expect(query('SELECT channelId FROM boards')).toEqual([{ channelId: channel.id }]);
});

describe('revoked permissions', () => {
  it('turn the board into text, which names Attach Files, until it is granted again', async () => {
    const { discord, channel, run, press, board, white, black } = await openGame();
    discord.revoke(channel, 'AttachFiles');
    const text = await press(white, board(), 'a1');
    expect([text.files, text.content]).toEqual([[], expect.stringContaining(en('board.noAttachFiles'))]);
    discord.grant(channel, 'AttachFiles');
    expect((await run(black, 'move', { move: 'g7' })).files).toHaveLength(1);
  });

  it('let a timeout be announced as text', async () => {
    const { discord, channel, advance, board, refusals, expectOneEndedBoard, white, black } = await openGame();
    discord.revoke(channel, 'AttachFiles');
    await advance(3 * DAY);
    expectOneEndedBoard();
    expect(board().pinged.toSorted()).toEqual([white.id, black.id]);
    expect(refusals()).toEqual(['createMessage 50013']);
  });

  it.each(['SendMessages', 'ViewChannel'])('without %s, a timeout is told at the next action', async (permission) => {
    const { discord, channel, run, advance, board, owed, white, black } = await openGame();
    discord.revoke(channel, permission);
    await run(white, 'move', { move: 'a1' });
    await advance(3 * DAY);
    expect(owed()).toBe(1);
    expectPrivate(await run(black, 'move', { move: 'g7' }), en('trouble.gameOver'));
    expect([owed(), board().buttons[0].customId]).toEqual([0, 'rematch:1']);
  });

  it('are noticed to be back without anybody acting', async () => {
    const { discord, channel, advance, expectOneEndedBoard } = await openGame();
    discord.revoke(channel, 'ViewChannel');
    await advance(3 * DAY);
    discord.grant(channel, 'ViewChannel');
    await advance(MINUTE);
    expectOneEndedBoard();
  });

  it('do not save a player who has used the bot in the channel since their turn began', async () => {
    const game = await openGame({ terms: LIVE });
    const { discord, guild, channel, run, advance, board, ending, white, black } = game;
    discord.revoke(channel, 'ViewChannel');
    discord.expireTokens();
    await run(white, 'move', { move: 'a1', game: '#1' }, discord.addChannel(guild));
    await advance(10 * MINUTE);
    expect(ending()).toBeNull();
    await run(black, 'help');
    expect(board().content).toContain('`a1`');
    await expectTimeLeft(game, 5 * MINUTE, 0);
  });
});

describe('AutoMod', () => {
  it('gets a board without names, typed, tapped or unasked', async () => {
    const game = await openGame({ terms: LIVE });
    const { discord, guild, run, press, board, expectOneBoard, expectOneEndedBoard, white, black } = game;
    discord.blockWords(guild, black.name);
    expect((await run(white, 'move', { move: 'a1' })).pinged).toEqual([black.id]);
    await press(black, board(), 'g7');
    expectOneBoard('`g7`');
    await expectTimeLeft(game, 5 * MINUTE + 5 * SECOND);
    expectOneEndedBoard();
  });

  it.each(['help', 'board'])('that blocks every board does not save a player who sends /%s there', async (name) => {
    const game = await openGame({ terms: LIVE });
    const { discord, guild, channel, advance, unanswered, ending, white, black } = game;
    discord.blockWords(guild, '#1');
    await unanswered(discord.command(white, channel, 'move', { move: 'a1' }));
    await advance(10 * MINUTE);
    expect(ending()).toBeNull();
    await unanswered(discord.command(black, channel, name));
    await expectTimeLeft(game, 5 * MINUTE, 0);
  });
});

describe('a thread for each game', () => {
  async function withThreads() {
    const bot = await startTestBot();
    await bot.press(bot.admin, await bot.run(bot.admin, 'settings'), 'set:threads:on');
    const threadsOf = (channel) => [...bot.discord.channels.values()].filter(({ parent }) => parent === channel);
    return { ...bot, threadsOf };
  }

  it('is named by number if AutoMod blocks a name', async () => {
    const { discord, guild, channel, run, press, threadsOf, boards, white, black } = await withThreads();
    const challenge = await run(white, 'challenge');
    discord.blockWords(guild, black.name);
    await press(black, challenge, en('buttons.accept'));
    expect(threadsOf(channel).map((thread) => [thread.name, boards(thread).length])).toEqual([['#1', 1]]);
    expect(boards()).toEqual([]);
  });

  it.each([
    ['announcement', 1],
    ['voice', 0],
  ])('in a channel of kind %s makes %i', async (kind, count) => {
    const { discord, guild, begin, threadsOf, boards, white, black } = await withThreads();
    const channel = discord.addChannel(guild, 'games', kind);
    await begin({}, [white, black], channel);
    expect([threadsOf(channel).length, boards(channel).length]).toEqual([count, 1 - count]);
  });

  it.each([{ active: 1 }, { cooldownMs: 10 * MINUTE }])('gives way to the limit %o at once', async (limit) => {
    const { discord, guild, channel, begin, threadsOf, boards, black } = await withThreads();
    discord.limitThreads(guild, limit);
    await begin();
    await begin();
    expect([threadsOf(channel).length, boards().length]).toEqual([1, 1]);
    expect(discord.messages(channel, black).map(({ content }) => content)).toContain(en('challenge.noThreadNow'));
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
    const { discord, place, advance, expectOneEndedBoard } = await openGame({ inThread: true });
    discord.archive(place);
    await advance(3 * DAY);
    expectOneEndedBoard();
  });

  const LOSSES = {
    deleted: ({ discord, place }) => discord.deleteChannel(place),
    locked: ({ discord, place }) => discord.archive(place, { locked: true }),
  };

  it.each(Object.keys(LOSSES))('that is %s hands the game to its parent, with a ping', async (loss) => {
    const game = await openGame({ inThread: true, terms: LIVE });
    const { channel, advance, board, expectOneBoard, white } = game;
    await advance(MINUTE);
    LOSSES[loss](game);
    await advance(0);
    expectOneBoard('`d2`', channel);
    expect(board().pinged).toEqual([white.id]);
    await expectTimeLeft(game, 4 * MINUTE);
  });

  it.each(Object.keys(LOSSES))('that was %s while the bot was down does too', async (loss) => {
    const game = await openGame({ inThread: true, terms: LIVE });
    await game.restart(MINUTE, () => LOSSES[loss](game));
    await game.advance(5 * SECOND);
    game.expectOneBoard('`d2`', game.channel);
  });

  it('that went unnoticed is found missing before a game of days is lost, with pings off too', async () => {
    const game = await openGame({ inThread: true });
    const { run, press, advance, restart, ending, expectOneBoard, channel, white } = game;
    await press(white, await run(white, 'preferences'), 'prefer:pings:0');
    await restart(0, () => LOSSES.deleted(game));
    await advance(2.5 * DAY);
    await advance(5 * SECOND);
    expectOneBoard('`d2`', channel);
    expect(ending()).toBeNull();
  });

  it.each(['puzzle', 'import'])('that is locked is not asked again and again for a failed /%s', async (name) => {
    const { discord, place, unanswered, run, settle, advance, refusals, white } = await openGame({ inThread: true });
    const board = await run(white, 'puzzle', {}, place);
    discord.inject(OUTAGE);
    const { customId } = board.buttons.find(({ disabled }) => !disabled);
    await unanswered(
      name === 'puzzle' ? discord.press(white, board, customId) : discord.command(white, place, name, { text: 'd6' }),
    );
    discord.archive(place, { locked: true });
    discord.clearFaults();
    await settle();
    await advance(30 * SECOND);
    expect(refusals().filter((refusal) => refusal.endsWith('160005'))).toHaveLength(1);
  });

  it('of a forum, once deleted, does not save a player who uses the bot in another', async () => {
    const game = await openGame();
    const { discord, guild, begin, type, run, wait, query, white, black } = game;
    const forum = discord.addChannel(guild, 'games', 'forum');
    const post = discord.addThread(forum);
    await begin(LIVE, [white, black], post);
    await type('d6 d2', [white, black], post);
    discord.deleteChannel(post);
    await wait(10 * MINUTE);
    const other = discord.addThread(forum);
    await run(white, 'help', {}, other);
    expect(discord.messages(other, white).at(-1)).toMatchObject({ ephemeral: true, files: [{ name: 'board.png' }] });
    await wait(5 * MINUTE);
    expect(query('SELECT reason FROM games WHERE id = 2')).toEqual([{ reason: 'timeout' }]);
  });

  it('that takes no board has it posted in its parent', async () => {
    const { discord, guild, place, channel, run, board, expectOneBoard, white, black } = await openGame({
      inThread: true,
    });
    discord.deleteMessage(board(place));
    discord.revoke(channel, 'SendMessagesInThreads');
    await run(white, 'move', { move: 'a1', game: '#1' }, discord.addChannel(guild));
    expectOneBoard('`a1`', channel);
    expect(board().pinged).toEqual([black.id]);
  });
});

describe('a server with the commands and no bot user', () => {
  it.each(['never had the bot', 'removed it'])('that %s is played in, and never purged', async (history) => {
    const { discord, begin, type, win, run, press, advance, restart, query, board, admin, white, black } =
      await startTestBot();
    const guild = discord.addGuild({ hasBot: history === 'removed it', hasCommands: true });
    const place = discord.addChannel(guild);
    await advance(0);
    if (history === 'removed it') discord.removeBot(guild, { keepCommands: true });
    await press(admin, await run(admin, 'settings', {}, place), 'set:threads:on');
    await restart();
    await win([white, black], place);
    await begin(LIVE, [white, black], place);
    await type('d6 f4', [white, black], place);
    await advance(91 * DAY);
    await advance(SECOND);
    await run(black, 'help', {}, place);
    expect(board(place).buttons[0].customId).toBe('rematch:2');
    expect(query('SELECT reason FROM games')).toEqual([{ reason: 'firstMill' }, { reason: 'timeout' }]);
    expect(query('SELECT * FROM ratings')).toHaveLength(4);
    expect(discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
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
