import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { notationOf } from '../engine/support.js';
import { OUTAGE } from '../resilience/support.js';
import { decisiveGame } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, isBoard, keys, labels, startTestBot } from '../support/testBot.js';

const GAME = notationOf(decisiveGame('six'));

async function startWatching() {
  const bot = await startTestBot();
  const { discord, channel } = bot;
  const shown = (place = channel) => discord.messages(place).filter(({ ephemeral }) => !ephemeral);
  return {
    ...bot,
    shown,
    saying: (key, place = channel) => shown(place).filter(({ content }) => says(key).test(content)),

    /** All that is left is the last board, and at most a line that tells the result. */
    expectTidy(place = channel) {
      const [board, ...rest] = shown(place);
      expect([isBoard(board), keys(board), labels(board)[0]], board.content).toEqual([true, [], en('buttons.rematch')]);
      const result = { content: expect.stringMatching(says('reminder.ended')), buttons: [] };
      expect(rest.map(({ content, buttons }) => ({ content, buttons }))).toEqual(rest.length > 0 ? [result] : []);
    },
  };
}

/** Plays a whole game, ten minutes to a move. `meanwhile` runs before each. */
async function playOut(bot, how, { place = bot.channel, meanwhile = (_ply) => {} } = {}) {
  for (const [ply, move] of GAME.entries()) {
    await bot.advance(10 * MINUTE);
    await meanwhile(ply);
    const mover = [[bot.white, bot.black][ply % 2]];
    const isTyped = how === 'typed' || (how === 'mixed' && ply % 3 === 0);
    await (isTyped ? bot.type(move, mover, place) : bot.tap(bot.board(place), move, mover));
  }
}

describe.each(['tapped', 'typed', 'mixed'])('a %s game', (how) => {
  it('leaves one board, after offers, copies, a restart and an outage', async () => {
    const bot = await startWatching();
    const { discord, run, press, restart, advance, white, black, watcher } = bot;
    const elsewhere = discord.addChannel(bot.guild, 'lounge');
    const events = {
      2: () => run(white, 'draw'),
      3: async () => press(black, await run(white, 'undo'), en('buttons.decline')),
      4: () => run(black, 'board', { game: '#1' }, elsewhere),
      5: () => Promise.all([run(watcher, 'board'), run(white, 'board')]),
      6: () => run(black, 'undo').then(() => restart(HOUR)),
      7: () => discord.inject({ ...OUTAGE, route: ['deleteMessage', 'deleteReply'] }),
      10: () => restart(MINUTE, () => discord.clearFaults()),
      [GAME.length - 1]: () => run(white, 'draw'),
    };
    await bot.begin({ variant: 'six' });
    await playOut(bot, how, { meanwhile: (ply) => events[ply]?.() });
    await advance(MINUTE);
    bot.expectTidy();
    expect(bot.shown(elsewhere)).toMatchObject([
      { content: expect.stringMatching(says('board.movedOn')), buttons: [], files: [] },
    ]);
  });

  it('leaves one board in its thread, and the result in the channel', async () => {
    const bot = await startWatching();
    const { discord, run, press, channel, admin } = bot;
    await press(admin, await run(admin, 'settings'), says('settings.threads'));
    await bot.begin({ variant: 'six' });
    const thread = [...discord.channels.values()].find(({ parent }) => parent === channel);
    await playOut(bot, how, { place: thread });
    bot.expectTidy(thread);
    expect(bot.shown()).toMatchObject([{ content: expect.stringMatching(says('ending.wins')), buttons: [] }]);
    expect(bot.saying('challenge.playedInThread')).toHaveLength(1);
  });
});

describe('one board is left', () => {
  it.each([
    ['a resignation', ({ run, white }) => run(white, 'resign')],
    [
      'an agreed draw',
      async ({ run, press, white, black }) => press(black, await run(white, 'draw'), en('buttons.accept')),
    ],
    ['a warning and a timeout', ({ advance }) => advance(2.5 * DAY).then(() => advance(DAY))],
  ])('after %s', async (_, end) => {
    const bot = await startWatching();
    await bot.tap(await bot.begin(), 'd6 f4');
    await bot.advance(10 * MINUTE);
    await bot.run(bot.black, 'undo');
    await end(bot);
    bot.expectTidy();
  });

  it('once Discord is back, if it was down as the game ended', async () => {
    const bot = await startWatching();
    const { discord, advance, settle, board, white } = bot;
    await bot.tap(await bot.begin({ variant: 'three' }), 'a1 a2 b1 b2');
    await advance(10 * MINUTE);
    await bot.run(white, 'draw');
    const fault = discord.inject(OUTAGE);
    discord.press(white, board(), 'c1').catch(() => {});
    await discord.waitFor(() => fault.hits > 0);
    await settle();
    discord.clearFaults();
    await advance(MINUTE);
    await advance(MINUTE);
    bot.expectTidy();
  });
});

describe('a reminder', () => {
  it('is the only one, and goes once it is answered', async () => {
    const bot = await startWatching();
    const board = await bot.begin({ variant: 'six' });
    for (const [ply, move] of GAME.slice(0, -1).entries()) {
      const [mover, waiting] = ply % 2 === 0 ? [bot.white, bot.black] : [bot.black, bot.white];
      await bot.tap(board, move, [mover]);
      expect(bot.shown().map(({ id }) => id)).toEqual([board.id]);
      await bot.advance(10 * MINUTE);
      expect(bot.shown().slice(1)).toMatchObject([
        { content: expect.stringMatching(says('reminder.nudge')), pinged: [waiting.id] },
      ]);
    }
  });

  it('gives way to the next, if it goes unanswered', async () => {
    const { begin, tap, advance, shown, saying } = await startWatching();
    await tap(await begin(), 'd6 f4');
    await advance(10 * MINUTE);
    await advance(2.5 * DAY);
    expect(shown().slice(1)).toEqual(saying('reminder.warning'));
    expect(shown()).toHaveLength(2);
  });

  it('of the start gives both sides, and the board ends in the names and the turn', async () => {
    const { begin, tap, last, shown } = await startWatching();
    const board = await begin();
    expect(last().content).toMatch(/^.*\n⚪.*Light.*⚫.*Dark.*$/);
    const [players, , turn] = board.content.split('\n').slice(-3);
    expect(players).toMatch(/⚪.*Light.*⚫.*Dark/);
    expect(turn).toBe(`⚪ ${en('board.place', { name: '**Light**' })}`);
    await tap(board, 'd6');
    expect(shown()).toHaveLength(1);
  });
});

it('answers a tap out of turn with one private line', async () => {
  const { begin, press, skip, black } = await startTestBot();
  const board = await begin();
  skip(SECOND);
  const answer = await press(black, board, 'd6');
  expect(answer).toMatchObject({ content: en('trouble.notYourTurn'), ephemeral: true, files: [], buttons: [] });
});

describe('a message says what became of', () => {
  it.each([false, true])('a challenge that expired (restart: %s)', async (restarts) => {
    const { discord, run, advance, restart, white } = await startTestBot();
    const challenge = await run(white, 'challenge');
    await (restarts ? restart(7 * DAY) : advance(7 * DAY));
    expect(discord.current(challenge)).toMatchObject({ content: en('challenge.expired'), buttons: [] });
  });

  it('a rematch that lapsed', async () => {
    const { discord, win, press, advance, white } = await startTestBot();
    const rematch = await press(white, await win(), en('buttons.rematch'));
    await advance(7 * DAY);
    expect(discord.current(rematch)).toMatchObject({ content: en('challenge.expired'), buttons: [] });
  });

  it.each(['draw', 'undo'])('a lapsed offer of %s', async (kind) => {
    const { discord, begin, type, run, white, black } = await startTestBot();
    await begin();
    await type('d6 f4 b4');
    const offer = await run(white, kind);
    await type('g4', [black]);
    expect(discord.current(offer)).toMatchObject({
      content: expect.stringMatching(says(`offer.lapsed.${kind}`)),
      buttons: [],
    });
  });

  it('the copy from a move in another channel', async () => {
    const { discord, guild, channel, begin, type, run, white, black } = await startTestBot();
    await begin();
    const copy = await run(white, 'move', { move: 'd6', game: '#1' }, discord.addChannel(guild));
    await type('f4', [black]);
    const content = en('board.movedOn', { game: '#1', channel: `<#${channel.id}>` });
    expect(discord.current(copy)).toMatchObject({ content, buttons: [], files: [] });
  });
});

describe('/games', () => {
  const linksIn = ({ content }) => [...content.matchAll(/channels\/\d+\/(\d+)(?:\/(\d+))?/g)].map(([, ...ids]) => ids);

  it('has links that outlast a typed move, and that lead to the last board in the end', async () => {
    const { begin, type, run, board, channel, white } = await startTestBot();
    await begin();
    const listed = await run(white, 'games');
    await type('d6 f4');
    expect(linksIn(listed)).toEqual([[channel.id, undefined]]);
    await run(white, 'resign');
    expect(linksIn(await run(white, 'games'))).toEqual([[channel.id, board().id]]);
  });

  it('lists my challenges while they are open', async () => {
    const { run, press, skip, channel, white, black, watcher } = await startTestBot();
    const challenges = [await run(white, 'challenge'), await run(white, 'challenge', { opponent: black })];
    const listed = await run(white, 'games');
    expectPrivate(listed, says('games.openChallenge'));
    expect(linksIn(listed).sort()).toEqual(challenges.map(({ id }) => [channel.id, id]));
    expectPrivate(await run(watcher, 'games'), says('games.none'));
    skip(SECOND);
    for (const challenge of challenges) await press(white, challenge, en('buttons.cancel'));
    expectPrivate(await run(white, 'games'), says('games.none'));
  });
});
