import { expect, it } from 'vitest';
import { makeRandom, pick } from '../../src/computer/random.js';
import { currentPosition, legalMoves, makeNotation } from '../../src/engine/index.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { startTestBot } from '../support/testBot.js';
import { audit, keepLedger, replayed, select } from './ledger.js';

/** For a longer search: MODEL_SEEDS=100 npx vitest run test/resilience/model.test.ts */
const SEEDS = Array.from({ length: Number(process.env.MODEL_SEEDS ?? 1) }, (_, index) => index + 1);
const ROUNDS = 200;

const JUNK = ['', 'x', '-1', '1.5', '9'.repeat(30), '__proto__', 'z9', '１', "' OR 1=1"];
const JUMPS = [SECOND, 20 * SECOND, 20 * SECOND, 3 * MINUTE, 3 * MINUTE, HOUR, DAY, 6 * DAY];
const MISHAPS = ['server-error', 'slow', 'slow-response', 'lost-request', 'lost-response'];
const NAMES_A_GAME = /^(point|back|menu|moves|leave|resign|offer|answer|rematch|replay):(\d+)/;

/** Three people in two servers. Each has another name in each, which gives away anything that crosses over. */
function populate({ discord }) {
  const servers = ['North', 'South'].map((name) => {
    const guild = discord.addGuild({ name });
    const channel = discord.addChannel(guild);
    return { guild, channels: [channel, discord.addThread(channel)] };
  });
  const users = [0, 1, 2].map((number) => {
    const nicks = Object.fromEntries(servers.map(({ guild }) => [guild.id, `${guild.name}${number}`]));
    return discord.addUser(`Player${number}`, { nicks });
  });
  return { servers, users };
}

/** Everything that people might do next, each as often as it is listed. It returns who did it, where, and the answer. */
function actionsIn({ discord }, { servers, users }, random, { matches, seen }) {
  const any = (items) => pick(random, items);
  const recent = (items) => any(items.slice(-8));
  const place = () => any(any(servers).channels);
  const command = (user, channel, name, values) => [user, channel, discord.command(user, channel, name, values)];
  const press = (user, message, customId) => [user, message.channel, discord.press(user, message, { customId })];
  const presser = (message) => (message.ephemeral ? message.origin.user : any(users));
  // Reviews are slow, and change no game.
  const idsOn = ({ buttons }) => buttons.map(({ customId }) => customId).filter((id) => !id.startsWith('review'));
  const number = () => (random() < 0.7 ? { game: `#${1 + Math.floor(random() * (matches.length + 1))}` } : {});

  const challenge = () =>
    command(any(users), place(), 'challenge', {
      opponent: any([undefined, ...users]),
      variant: any(['three', 'three', 'six', 'nine', 'lasker', 'morabaraba']),
      clock: any(['3+2', '1d', '14d', '14d']),
      rated: random() < 0.9,
    });
  const onButton = (choose, distort) => () => {
    const message = choose(seen.filter((each) => idsOn(each).length > 0));
    const id = message && distort(any(idsOn(message)), message);
    return id ? press(presser(message), message, id) : challenge();
  };
  const malformed = (id) => {
    const parts = id.split(':');
    const at = Math.floor(random() * parts.length);
    return (random() < 0.3 ? parts.slice(0, at + 1) : parts.with(at, any(JUNK))).join(':').slice(0, 100);
  };
  const fromOtherServer = (_, { channel }) => {
    const ids = seen.filter((other) => other.channel.guild !== channel.guild).flatMap(idsOn);
    return any(ids.filter((id) => NAMES_A_GAME.test(id) || id.startsWith('accept')));
  };
  const inGame = (act) => () => {
    const match = recent(matches.filter(({ ending }) => !ending));
    if (!match) return challenge();
    const game = replayed(match);
    const mover = discord.users.get([match.white, match.black][currentPosition(game).turn]);
    const move = makeNotation(game.rules.board, any(legalMoves(game.rules, currentPosition(game))));
    return act({ match, mover, move, channel: discord.channels.get(match.channelId), game: `#${match.id}` });
  };
  const tap = inGame(({ match, mover }) => {
    const board = discord.current({ id: match.messageId });
    return press(mover, board, any(idsOn(board)));
  });

  const accept = () => {
    const open = seen.filter((each) => each.buttons[0]?.label === 'Accept' && discord.current(each) === each);
    const message = any(open.slice(-2));
    if (!message) return challenge();
    return press(discord.users.get(message.pinged[0]) ?? any(users), message, message.buttons[0].customId);
  };

  const weighted = [
    [2, challenge],
    [4, accept],
    [8, inGame(({ mover, channel, move, game }) => command(mover, channel, 'move', { move, game }))],
    [8, tap],
    [2, inGame(({ mover, channel, game }) => command(mover, channel, any(['draw', 'undo', 'resign']), { game }))],
    [2, inGame(({ move }) => command(any(users), place(), 'move', { move: any([move, move, 'z9']), ...number() }))],
    [
      4,
      onButton(
        (messages) => recent(messages.filter(({ files }) => files.length === 0)),
        (id) => id,
      ),
    ],
    [3, onButton(recent, (id) => id)],
    [2, onButton(any, (id) => id)],
    [2, onButton(recent, malformed)],
    [1, onButton(recent, fromOtherServer)],
    [2, () => command(any(users), place(), any(['board', 'draw', 'undo', 'resign', 'export']), number())],
    [1, () => command(any(users), place(), any(['games', 'profile', 'leaderboard']))],
  ];
  return weighted.flatMap(([weight, action]) => Array(weight).fill(action));
}

function expectOnlyOwnGamesChanged(before, after, actors) {
  for (const match of after) {
    const old = before[match.id - 1];
    if (old?.ending) expect([match.moves, match.ending]).toEqual([old.moves, old.ending]);
    if (old?.revision === match.revision) continue;
    const players = [match.white, match.black].map((id) => `${id} ${match.scopeId}`);
    expect(actors.filter((actor) => players.includes(actor))).not.toEqual([]);
  }
}

function expectCurrentBoards({ discord }, matches) {
  for (const { id, messageId, revision, ending } of matches) {
    const ids = discord.current({ id: messageId })?.buttons.map(({ customId }) => customId);
    expect(ids, `The board of game ${id}`).toContain(ending ? `rematch:${id}` : `menu:${id}:${revision}`);
  }
}

function expectNothingForeign(guild, text, buttons, matches) {
  expect(text).not.toMatch(guild.name === 'North' ? /South\d/ : /North\d/);
  const named = [...text.matchAll(/(?<!<)#(\d+)/g)].map(([, id]) => id);
  named.push(...buttons.flatMap(({ customId }) => NAMES_A_GAME.exec(customId)?.[2] ?? []));
  for (const id of named) expect(matches[id - 1].scopeId, text).toBe(guild.id);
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
it.each(SEEDS)('keeps its invariants through random play, with seed %i', async (seed) => {
  const bot = await startTestBot();
  const { discord, databasePath } = bot;
  const random = makeRandom(seed);
  const world = populate(bot);
  const seen = [];
  discord.events.on('message', (message, change) => change !== 'delete' && seen.push(message));
  keepLedger(databasePath);
  const stored = () => select(databasePath, 'SELECT * FROM games ORDER BY id');

  for (let round = 0; round < ROUNDS; round++) {
    discord.clearFaults();
    if (random() < 0.06) await bot.advance(pick(random, JUMPS));
    if (random() < 0.02) await bot.restart(pick(random, JUMPS));
    if (random() < 0.2) discord.inject({ kind: pick(random, MISHAPS), times: 2, ms: 20 });
    const matches = stored();
    const actions = actionsIn(bot, world, random, { matches, seen });
    const acts = Array.from({ length: 1 + random() * 5 }, () => pick(random, actions)());
    await Promise.all(acts.map(([, , answer]) => answer));
    await bot.settle();
    const after = stored();
    const actors = acts.map(([user, { guild }]) => `${user.id} ${guild.id}`);
    expectOnlyOwnGamesChanged(matches, after, actors);
    expectCurrentBoards(bot, after);
  }

  const { matches, ranked } = audit(databasePath);
  expect(ranked.size).toBeGreaterThan(0);
  await expectLeaderboards(bot, world, ranked);
  for (const { channel, text, buttons } of seen) expectNothingForeign(channel.guild, text, buttons, matches);
  for (const { guild, channels } of world.servers) {
    for (const name of ['board', 'export']) {
      const choices = await bot.suggest(world.users[0], name, { game: '' }, channels[0]);
      expectNothingForeign(guild, choices.join('\n'), [], matches);
    }
  }
});
