import { expect, it } from 'vitest';
import { makeRandom, pick } from '../../src/computer/random.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { startTestBot } from '../support/testBot.js';
import { audit, keepLedger, select } from './ledger.js';
import { actionsIn, isLiveAndBegun, NAMES_A_GAME, populate } from './randomPlay.js';
import { OUTAGE } from './support.js';
import { Timekeeper } from './timekeeper.js';

/** For a longer search: MODEL_SEEDS=100 npx vitest run test/resilience/model.test.ts */
const SEEDS = Array.from({ length: Number(process.env.MODEL_SEEDS ?? 1) }, (_, index) => index + 1);
const ROUNDS = 200;

const JUMPS = [SECOND, 20 * SECOND, 20 * SECOND, 20 * SECOND, 3 * MINUTE, 3 * MINUTE, HOUR, DAY, 6 * DAY];
const MISHAPS = ['server-error', 'slow', 'slow-response', 'lost-request', 'lost-response'];
/** Everything; all that could show a board; or only the answers to interactions. */
const OUTAGES = [undefined, ['callback', 'followUp', 'editReply', 'createMessage', 'editMessage'], ['callback']];
const CATCH_UP = 15 * SECOND;

function expectOnlyOwnGamesChanged(before, after, actors) {
  for (const game of after) {
    const old = before.find(({ id }) => id === game.id);
    if (old?.reason) expect([game.moves, game.reason, game.winner]).toEqual([old.moves, old.reason, old.winner]);
    if (old?.revision === game.revision) continue;
    const players = [game.white, game.black].map((id) => `${id} ${game.scopeId}`);
    expect(actors.filter((actor) => players.includes(actor))).not.toEqual([]);
  }
}

function isShown({ discord }, { id, channelId, messageId, revision, reason }) {
  const board = discord.current({ id: messageId });
  const wanted = reason ? [`rematch:${id}`] : [`menu:${id}:${revision}`, `back:${id}:${revision}`];
  return board?.channel.id === channelId && board.buttons.some(({ customId }) => wanted.includes(customId));
}

function expectNothingForeign(guild, text, buttons, scopes) {
  expect(text).not.toMatch(guild.name === 'North' ? /South\d/ : /North\d/);
  const named = [...text.matchAll(/(?<!<)#(\d+)/g)].map(([, id]) => id);
  named.push(...buttons.flatMap(({ customId }) => NAMES_A_GAME.exec(customId)?.[2] ?? []));
  for (const id of named) expect(scopes.get(Number(id)), text).toBe(guild.id);
}

async function expectLeaderboards({ run }, { servers, users }, ranked) {
  for (const { guild, channels } of servers) {
    for (const variant of ['three', 'six', 'nine']) {
      const { content } = await run(users[0], 'leaderboard', { variant }, channels[0]);
      const shown = [...content.matchAll(/\*\*([A-Za-z]+\d)\*\*[^\d-]*(-?\d+)\n\D*(\d+)/g)];
      const wanted = users.flatMap(({ id, nicks }) => {
        const record = ranked.get(`${guild.id} ${variant} ${id}`);
        return record ? [`${nicks[guild.id]} ${Math.round(record.rating)}`] : [];
      });
      expect(shown.map(([, name, , rating]) => `${name} ${rating}`).sort(), content).toEqual(wanted);
      const scores = shown.map(([, , score]) => Number(score));
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    }
  }
}

// The test bot adds the rest: exactly one answer to each interaction, Discord's limits, and no error in the log.
it.each(SEEDS)('keeps its invariants through random play and random faults, with seed %i', async (seed) => {
  const bot = await startTestBot();
  const { discord, databasePath } = bot;
  const random = makeRandom(seed);
  const world = populate(bot);
  const seen = [];
  const scopes = new Map();
  const timekeeper = new Timekeeper();
  discord.events.on('message', (message, change) => change !== 'delete' && seen.push(message));
  keepLedger(databasePath);
  const stored = () => select(databasePath, 'SELECT * FROM games JOIN boards USING (id) ORDER BY id');

  async function pass(ms, canPlay) {
    timekeeper.pass(ms, canPlay ? stored() : [], (game) => isShown(bot, game));
    bot.skip(ms);
    await bot.hearGateway();
    await bot.settle();
    timekeeper.check(stored());
  }

  async function act(isAnswered, withLiveMove = false) {
    const games = stored();
    const { anything, liveMove } = actionsIn(bot, world, random, { games, seen });
    const acts = Array.from({ length: 1 + random() * 5 }, () => pick(random, anything)());
    if (withLiveMove) acts.unshift(liveMove());
    const answers = Promise.all(acts.map(([, , answer]) => answer));
    if (isAnswered) await answers;
    else answers.catch(() => {});
    await bot.hearGateway();
    await bot.settle();
    const after = stored();
    const actors = acts.map(([user, { guild }]) => `${user.id} ${guild.id}`);
    for (const { id, scopeId } of after) scopes.set(id, scopeId);
    expectOnlyOwnGamesChanged(games, after, actors);
    timekeeper.check(after, actors);
  }

  /** An outage matters most to a game whose clock is short, and random play seldom has one. */
  async function haveLiveGame() {
    if (stored().some(isLiveAndBegun)) return;
    const [players, channel] = [world.users.slice(0, 2), world.servers[0].channels[0]];
    await bot.begin({ clock: '15+10' }, players, channel);
    const { id, scopeId } = stored().at(-1);
    scopes.set(id, scopeId);
    for (const [ply, move] of ['d6', 'd2'].entries())
      await bot.run(players[ply], 'move', { move, game: `#${id}` }, channel);
    timekeeper.check(stored());
  }

  async function catchUp() {
    discord.clearFaults();
    await bot.settle();
    if (!stored().every((game) => isShown(bot, game))) await pass(CATCH_UP, true);
    expect(stored().filter((game) => !isShown(bot, game))).toEqual([]);
  }

  for (let round = 0; round < ROUNDS; round++) {
    if (random() < 0.08) await pass(pick(random, JUMPS), true);
    if (random() < 0.02) await bot.restart(pick(random, JUMPS));
    if (random() < 0.03) bot.stepWallClock(pick(random, [-HOUR, -4 * MINUTE, 4 * MINUTE, HOUR]));
    if (random() < 0.1) {
      const route = pick(random, OUTAGES);
      await haveLiveGame();
      discord.inject({ ...OUTAGE, route });
      await act(false, true);
      await pass(pick(random, [4 * MINUTE, HOUR]), route !== undefined);
      if (random() < 0.3) await bot.restart(MINUTE, () => discord.clearFaults());
      await catchUp();
      await act(true, true);
    } else {
      if (random() < 0.2) discord.inject({ kind: pick(random, MISHAPS), times: 2, ms: 20 });
      await act(true);
    }
    await catchUp();
  }

  const { ranked } = audit(databasePath);
  expect(ranked.size).toBeGreaterThan(0);
  await expectLeaderboards(bot, world, ranked);
  for (const { channel, text, buttons } of seen) expectNothingForeign(channel.guild, text, buttons, scopes);
  for (const { guild, channels } of world.servers) {
    for (const name of ['board', 'export']) {
      const choices = await bot.suggest(world.users[0], name, { game: '' }, channels[0]);
      expectNothingForeign(guild, choices.join('\n'), [], scopes);
    }
  }

  // No fault has let anybody off: every clock that is left runs out.
  const begun = stored().filter(({ reason, moves }) => !reason && moves.includes(' '));
  await pass(14 * DAY, true);
  const reasons = new Map(stored().map(({ id, reason }) => [id, reason]));
  expect(begun.filter(({ id }) => reasons.get(id) !== 'timeout')).toEqual([]);
  expect(timekeeper.checked).toBeGreaterThan(0);
});
