import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/model/time.js';
import { startTestBot } from '../support/testBot.js';
import { expectTimeLeft, openGame, until } from './support.js';

const LIVE = { clock: '5+5' };

const expectFullClock = (game) => expectTimeLeft(game, 5 * MINUTE);

it('acts once on an event that is delivered twice', async () => {
  const { discord, run, press, board, query, moves, expectOneBoard, white, black } = await openGame();
  discord.gateway.repeatNext(3);
  await run(white, 'move', { move: 'a1' });
  await press(black, board(), 'g7');
  await run(white, 'challenge');
  expect([moves(), query('SELECT id FROM challenges').length]).toEqual(['d6 d2 a1 g7', 1]);
  expectOneBoard('`g7`');
});

describe('a dropped gateway', () => {
  it('is resumed, and a move made meanwhile is played', async () => {
    const { discord, run, moves, expectOneBoard, white } = await openGame();
    discord.gateway.drop();
    await run(white, 'move', { move: 'a1' });
    expect([discord.gateway.logins, discord.gateway.resumes, moves()]).toEqual([1, 1, 'd6 d2 a1']);
    expectOneBoard('`a1`');
  });

  it.each([true, false])('costs no clock time, and hides no removal from a server (resume: %s)', async (resume) => {
    const game = await openGame({ terms: LIVE });
    const { discord, skip, settle, advance, query, ending, timesLogged } = game;
    const leaving = discord.addGuild();
    await advance(0);
    discord.gateway.cutOff({ resume });
    discord.removeBot(leaving);
    await until(() => timesLogged('Gateway closed') === 1);
    skip(DAY);
    await settle();
    expect(ending()).toBeNull();
    discord.gateway.restore();
    await until(() => timesLogged('Gateway connected') === 2);
    expect(discord.gateway.logins).toBe(resume ? 1 : 2);
    await expectFullClock(game);
    expect(query('SELECT id FROM servers WHERE removedAt IS NOT NULL')).toEqual([{ id: leaving.id }]);
  });
});

describe('a quiet gateway', () => {
  it('times nobody out while it is dead, and costs no clock time', async () => {
    const { discord, run, skip, settle, ending, white } = await openGame({
      terms: LIVE,
      standIn: { heartbeatMs: 1000 },
    });
    await discord.ready();
    const { resumes } = discord.gateway;
    discord.gateway.silence();
    // The answer to this request follows any heartbeat's that was still on its way.
    await fetch(`${discord.url}/v10/gateway/bot`);
    await settle();
    skip(DAY);
    await settle();
    expect(ending()).toBeNull();
    await discord.waitFor(() => discord.gateway.resumes > resumes);
    expect((await run(white, 'move', { move: 'a1' })).content).toContain('⚪ 5:05');
  });

  it('announces a timeout with nothing but heartbeats', async () => {
    const { discord, skip, board, ending } = await openGame({ terms: LIVE, standIn: { heartbeatMs: 1000 } });
    // Time keeps passing, in case a busy machine makes the bot miss a heartbeat and stop the clocks.
    const passing = setInterval(() => skip(MINUTE), 100);
    await discord.waitFor(() => board().buttons[0].customId === 'rematch:1').finally(() => clearInterval(passing));
    expect(ending()).toMatchObject({ reason: 'timeout', winner: 1 });
  });
});

it('costs no clock time to be down', async () => {
  const game = await openGame({ terms: LIVE });
  await game.restart(30 * DAY);
  await expectFullClock(game);
});

it('costs no clock time to be suspended', async () => {
  const game = await openGame({ terms: LIVE });
  const now = performance.now.bind(performance);
  const waking = vi.spyOn(performance, 'now').mockImplementation(() => now() + DAY);
  onTestFinished(() => waking.mockRestore());
  await game.advance(DAY);
  await expectFullClock(game);
});

it('plays on two shards, and stops the clocks while either is cut off', async () => {
  const { discord, begin, type, run, skip, settle, query, logged, white, black } = await startTestBot({
    standIn: { shards: 2 },
  });
  const places = [0, 1].map((shard) => discord.addChannel(discord.addGuild({ shard })));
  for (const place of places) {
    await begin(LIVE, [white, black], place);
    await type('d6 d2', [white, black], place);
  }
  expect(discord.gateway.logins).toBe(2);
  const running = () => query('SELECT id FROM games WHERE endedAt IS NULL').length;
  const hear = (place) => run(white, 'help', {}, place);

  // Time moves before the bot learns of the loss, while the other shard keeps talking.
  discord.gateway.drop({ shard: 1 });
  skip(DAY);
  await hear(places[0]);
  expect(running()).toBe(2);
  await until(() => logged.filter(({ msg }) => msg === 'Gateway connected').length === 3);
  for (const place of places) expect((await type('a1', [white], place)).content).toContain('⚪ 5:05');

  skip(5 * MINUTE);
  for (const place of places) await hear(place);
  await settle();
  expect(running()).toBe(0);
});
