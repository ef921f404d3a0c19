import { describe, expect, it } from 'vitest';
import { MAX_IN_FLIGHT } from '../../src/discord/bot.js';
import { en } from '../../src/locales/translator.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { startTestBot } from '../support/testBot.js';
import { expectTimeLeft, OUTAGE, openGame, until } from './support.js';

const BLITZ = { terms: { clock: '3+2' } };

describe('while every request fails', () => {
  it.each([false, true])('a tapped move is owed, and costs the opponent no time (restart: %s)', async (restarts) => {
    const game = await openGame(BLITZ);
    const { discord, unanswered, board, wait, settle, restart, expectOneBoard, white, black } = game;
    discord.inject(OUTAGE);
    await unanswered(discord.press(white, board(), 'a1'));
    await wait(4 * MINUTE);
    expectOneBoard('`d2`');
    if (restarts) await restart(HOUR, () => discord.clearFaults());
    discord.clearFaults();
    await settle();
    expectOneBoard('`a1`');
    expect(board().pinged).toEqual([black.id]);
    await expectTimeLeft(game, 3 * MINUTE, 0);
  });

  it('the clock of a player who tries nothing stands still too', async () => {
    const game = await openGame(BLITZ);
    await game.advance(MINUTE);
    game.discord.inject(OUTAGE);
    await game.wait(4 * MINUTE);
    game.discord.clearFaults();
    await game.settle();
    await expectTimeLeft(game, 2 * MINUTE);
  });

  it('it is no different if a firewall says 403', async () => {
    const game = await openGame(BLITZ);
    game.discord.inject({ ...OUTAGE, status: 403 });
    await game.wait(4 * MINUTE);
    game.discord.clearFaults();
    await expectTimeLeft(game, 3 * MINUTE);
  });

  it('a move stands that comes before the outage has been noticed, though the clock reads zero', async () => {
    const { discord, advance, skip, unanswered, board, moves, ending, white } = await openGame(BLITZ);
    await advance(3 * MINUTE - 2 * SECOND);
    discord.inject(OUTAGE);
    skip(4 * SECOND);
    await unanswered(discord.press(white, board(), 'a1'));
    expect([moves(), ending()]).toEqual(['d6 d2 a1', null]);
  });

  it('the computer’s reply waits, and then takes the place of “thinking”', async () => {
    const { discord, run, board, settle, white } = await startTestBot();
    await run(white, 'computer', { color: 'white', level: 1, variant: 'morabaraba' });
    discord.inject({ ...OUTAGE, route: ['editReply', 'editMessage', 'getUser'] });
    await discord.press(white, board(), 'd6');
    await settle();
    expect(board().content).toContain(en('board.thinking'));
    discord.clearFaults();
    await run(white, 'help');
    expect(board().buttons.map(({ customId }) => customId)).toContain('menu:1:2');
  });
});

describe('while only posts and edits fail', () => {
  const route = ['createMessage', 'editMessage', 'editReply'];

  it('a board is tried again at least every eight seconds, and its clock waits', async () => {
    const game = await openGame(BLITZ);
    const { discord, guild, run, wait, advance, expectOneBoard, white } = game;
    const fault = discord.inject({ ...OUTAGE, route });
    await run(white, 'move', { move: 'a1', game: '#1' }, discord.addChannel(guild));
    await wait(4 * MINUTE);
    // discord.js sends each four times.
    expect(fault.hits / 4).toBeLessThanOrEqual(13);
    discord.clearFaults();
    await advance(8 * SECOND);
    expectOneBoard('`a1`');
    await expectTimeLeft(game, 3 * MINUTE, 0);
  });

  it('half a turn that could not be shown stops its own player’s clock', async () => {
    const game = await openGame(BLITZ);
    const { discord, type, advance, unanswered, board, wait, faces, press, white } = game;
    await type('b6 b2');
    await advance(MINUTE);
    discord.inject({ ...OUTAGE, route: [...route, 'callback'] });
    await unanswered(discord.press(white, board(), 'f6'));
    await wait(4 * MINUTE);
    discord.clearFaults();
    await advance(8 * SECOND);
    expect(faces(await press(white, board(), 'b2'))).toEqual(['2:04', '3:02']);
  });

  it('a reminder is given once they work again', async () => {
    const { discord, press, board, advance, white, black } = await openGame();
    await press(white, board(), 'a1');
    const before = discord.pings(black).length;
    discord.inject({ ...OUTAGE, route });
    await advance(2 * MINUTE);
    discord.clearFaults();
    for (let round = 0; round < 3; round++) await advance(8 * SECOND);
    expect(discord.pings(black)).toHaveLength(before + 1);
  });
});

it('stops the clocks while answers fail and probes do not, but not for long after the last failure', async () => {
  const { discord, channel, unanswered, wait, ending, white } = await openGame(BLITZ);
  discord.inject({ ...OUTAGE, route: 'callback' });
  for (let tries = 0; tries < 10; tries++) {
    await unanswered(discord.command(white, channel, 'help'));
    await wait(40 * SECOND);
  }
  expect(ending()).toBeNull();
  await wait(3 * MINUTE + 20 * SECOND);
  expect(ending()).toEqual({ reason: 'timeout', winner: 1 });
});

it('stops the clocks while it sheds interactions', async () => {
  const game = await openGame({ ...BLITZ, standIn: { deadlineMs: 100_000 } });
  const { discord, channel, skip, settle, hearGateway, timesLogged, watcher } = game;
  // Its probes are answered, so only the overload can tell it that something is wrong.
  discord.inject({ kind: 'hang', route: 'callback' });
  for (let count = 0; count <= MAX_IN_FLIGHT; count++) {
    discord.autocomplete(watcher, channel, 'board', { game: '' }).catch(() => {});
  }
  await until(() => timesLogged('Overloaded') > 0);
  skip(4 * MINUTE);
  await hearGateway();
  discord.clearFaults();
  await settle();
  await expectTimeLeft(game, 3 * MINUTE);
});

describe('an answer that never arrives, in a DM', () => {
  async function openDm() {
    const bot = await openGame();
    return { ...bot, dm: bot.discord.addDm(bot.white, bot.black) };
  }

  it('times nobody on a board that they were not shown', async () => {
    const { discord, dm, begin, type, run, advance, unanswered, board, faces, query, white, black } = await openDm();
    await begin({ clock: '3+2' }, [white, black], dm);
    await type('d6 d2', [white, black], dm);
    discord.expireTokens();
    discord.inject({ ...OUTAGE, route: 'callback', times: 4 });
    await unanswered(discord.command(white, dm, 'move', { move: 'a1' }));
    await advance(HOUR);
    expect(query('SELECT reason FROM games WHERE id = 2')).toEqual([{ reason: null }]);
    await run(black, 'help', {}, dm);
    expect(board(dm).content).toContain('`a1`');
    await advance(MINUTE);
    expect(faces(await run(black, 'move', { move: 'g7' }, dm))).toEqual(['3:02', '2:02']);
  });

  it('to Accept leaves a game that waits, and shows at the next press', async () => {
    const { discord, dm, run, press, advance, unanswered, boards, query, white, black } = await openDm();
    const challenge = await run(white, 'challenge', { clock: '3+2' }, dm);
    discord.inject({ ...OUTAGE, route: 'callback', times: 4 });
    await unanswered(discord.press(black, challenge, en('buttons.accept')));
    await advance(HOUR);
    await press(black, challenge, en('buttons.accept'));
    expect([boards(dm).length, query('SELECT reason FROM games WHERE id = 2')]).toEqual([1, [{ reason: null }]]);
  });
});

describe('an answer that might not be there in time', () => {
  const deferrals = ({ requests }) =>
    requests.filter(({ route, body }) => route === 'callback' && [5, 6].includes(body.type));

  it.each(['typed', 'tapped'])('is deferred after a slow upload, and no longer once one is quick (%s)', async (how) => {
    const { discord, run, press, board, moves, expectOneBoard, white, black } = await openGame();
    const play = (user, move) => (how === 'typed' ? run(user, 'move', { move }) : press(user, board(), move));
    discord.inject({ kind: 'slow', route: 'callback', ms: 2100 });
    await play(white, 'a1');
    await play(black, 'g7');
    expectOneBoard('`g7`');
    await play(white, 'a4');
    expect([moves(), deferrals(discord).length]).toEqual(['d6 d2 a1 g7 a4', 1]);
  });

  it('is filled in later even if nothing has changed', async () => {
    const { discord, run, advance, channel, expectOneBoard, white, black } = await openGame();
    discord.inject({ kind: 'slow', route: 'callback', ms: 2100 });
    await run(white, 'move', { move: 'a1' });
    discord.inject({ ...OUTAGE, route: 'editReply', times: 4 });
    await run(black, 'board');
    await advance(SECOND);
    expectOneBoard('`a1`');
    expect(discord.messages(channel).filter(({ loading }) => loading)).toEqual([]);
  });

  it('is filled in later, if it was deferred and then failed', async () => {
    const { discord, run, advance, channel, expectOneBoard, white, black } = await openGame();
    discord.inject({ kind: 'slow', route: 'callback', ms: 2100 });
    await run(white, 'move', { move: 'a1' });
    discord.inject({ ...OUTAGE, route: 'editReply', times: 4 });
    await run(black, 'move', { move: 'g7' });
    await advance(SECOND);
    expectOneBoard('`g7`');
    expect(discord.messages(channel).filter(({ loading }) => loading)).toEqual([]);
  });
});

describe('the wall clock', () => {
  it.each([-4 * MINUTE, 4 * MINUTE, -400 * DAY])('may step by %i ms, and no game clock notices', async (step) => {
    const game = await openGame(BLITZ);
    await game.advance(MINUTE);
    game.stepWallClock(step);
    expect(game.faces(await game.run(game.white, 'move', { move: 'a1' }))).toEqual(['2:02', '3:00']);
    await game.restart();
    await expectTimeLeft(game, 3 * MINUTE, 0);
  });
});

describe('a 401', () => {
  it('is got over', async () => {
    const { discord, advance, expectOneEndedBoard } = await openGame();
    const fault = discord.inject({ kind: 'server-error', status: 401, route: 'createMessage' });
    await advance(3 * DAY);
    await advance(SECOND);
    expect(fault.hits).toBe(1);
    expectOneEndedBoard();
  });

  it('that does not pass ends the bot, as a wrong token does', async () => {
    const { discord, wait, closed } = await openGame(BLITZ);
    discord.inject({ ...OUTAGE, status: 401 });
    await wait(20 * SECOND);
    expect(await Promise.race([closed(), 'running'])).toBe('running');
    await wait(MINUTE);
    expect(await Promise.race([closed(), 'running'])).toBe(4004);
  });
});
