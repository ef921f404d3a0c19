import { expect, it } from 'vitest';
import { makeRandom, pick } from '../../src/computer/random.js';
import { currentPosition, legalMoves, makeNotation } from '../../src/engine/index.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { FORMATS } from '../../src/model/tournament.js';
import { isPlayed } from '../../src/play/tournaments/formats/results.js';
import { IS_OWED } from '../../src/store/boards.js';
import { eraseData } from '../commands/support.js';
import { replayed } from '../resilience/ledger.js';
import { OUTAGE } from '../resilience/support.js';
import { auditTournaments } from './audit.js';
import { startClub } from './support.js';

/** For a longer search: MODEL_SEEDS=100 npx vitest run test/tournaments/model.test.ts */
const SEEDS = Array.from({ length: Number(process.env.MODEL_SEEDS ?? 2) }, (_, index) => index + 1);
const STEPS = 120;
const JUMPS = [5 * SECOND, 5 * SECOND, 31 * SECOND, 31 * SECOND, 31 * SECOND, 100 * SECOND, 4 * MINUTE];
const MISHAPS = ['server-error', 'lost-request', 'lost-response'];
const UNASKED = ['createMessage', 'editMessage', 'deleteMessage', 'startThread'];

function termsFor(format, random) {
  const any = (...values) => pick(random, values);
  const common = { name: `Club ${format}`, format, ...(random() < 0.3 && { starts: 'in 70 minutes' }) };
  if (format === 'arena') return { ...common, duration: '30' };
  return {
    ...common,
    clock: any('5+5', '5+5', '1d'),
    games: any(1, 2),
    pause: any(0, 30),
    ...(format === 'swiss' && { rounds: any(3, 5) }),
  };
}

/** What may befall a club, each as often as it is listed. */
function eventsIn(club, random, channels, deleted) {
  const { discord, players, admin, query } = club;
  const any = (items) => pick(random, items);
  const messagesIn = (place) => discord.messages(place).filter(({ ephemeral }) => !ephemeral);
  const runningGame = () => any(query('SELECT * FROM games JOIN boards USING (id) WHERE reason IS NULL ORDER BY id'));

  /** On the tournament's message if it is there, and else on one's own copy. */
  const press =
    (action, ...more) =>
    async () => {
      const [user, channel] = [any(players), any(channels)];
      const [{ id }] = query('SELECT id FROM tournaments WHERE channelId = ?', channel.id);
      const message = messagesIn(channel)[0] ?? (await club.run(user, 'tournament standings', {}, channel));
      await club.press(user, message, { customId: [action, id, ...more].join(':') });
    };

  const asMover =
    (name, valuesFor) =>
    async (row = runningGame()) => {
      if (!row) return;
      const game = replayed(row);
      const mover = discord.users.get([row.white, row.black][currentPosition(game).turn]);
      const place = [discord.channels.get(row.channelId), ...channels].find((each) => each && !each.locked);
      await club.run(mover, name, { game: `#${row.id}`, ...valuesFor(game) }, place);
    };
  const move = asMover('move', (game) => ({
    move: makeNotation(game.rules.board, any(legalMoves(game.rules, currentPosition(game)))),
  }));

  async function playOut() {
    const game = any(club.running().filter(({ place }) => place && !place.locked));
    const isNew = game && query('SELECT moves FROM games WHERE id = ?', game.id)[0].moves === '';
    if (isNew) await club.finish(game, any(['white', 'black', 'draw']));
  }

  async function outage() {
    discord.inject({ ...OUTAGE, route: any([undefined, UNASKED]) });
    club.skip(any([MINUTE, 10 * MINUTE]));
    await club.hearGateway();
    await club.settle();
    discord.clearFaults();
    await club.pass();
  }

  function deleteMessage() {
    const place = any([...channels, ...threads()]);
    const message = any(messagesIn(place));
    if (!message) return;
    deleted.add(message.id);
    discord.deleteMessage(message);
  }

  const threads = () => [...discord.channels.values()].filter(({ parent }) => channels.includes(parent));
  const onThread = (act) => async () => {
    const thread = any(threads());
    if (thread) act(thread);
    await club.pass();
  };

  const rule = (act, channel, values = {}) =>
    club.run(admin, `arbiter ${act}`, { reason: 'Fair play', ...values }, channel);

  const weighted = [
    [30, playOut],
    [14, () => club.pass(any(JUMPS))],
    [6, move],
    [2, asMover('resign', () => ({}))],
    [8, press('join')],
    [3, press('withdraw', 'yes')],
    [2, press('myGame')],
    [2, press('standings', 0)],
    [1, () => eraseData(club, any(players))],
    [3, () => club.run(admin, 'tournament start', {}, any(channels))],
    [1, () => club.run(admin, 'tournament export', {}, any(channels))],
    [1, () => rule('pause', any(channels))],
    [4, () => rule('resume', any(channels))],
    [1, () => rule('remove', any(channels), { player: any(players) })],
    [
      2,
      () => rule('result', any(channels), { game: `#${runningGame()?.id}`, result: any(['white', 'black', 'draw']) }),
    ],
    [2, outage],
    // Four, since discord.js itself tries that often.
    [4, () => discord.inject({ kind: any(MISHAPS), route: any(UNASKED), times: any([1, 4]) })],
    [1, () => club.restart(any([SECOND, 3 * MINUTE]))],
    [3, deleteMessage],
    [1, onThread((thread) => discord.deleteChannel(thread))],
    [1, onThread((thread) => discord.archive(thread, { archived: true, locked: random() < 0.5 }))],
  ];
  return weighted.flatMap(([weight, event]) => Array(weight).fill(event));
}

// The test bot adds the rest: exactly one answer to each interaction, Discord's limits, and no error in the log.
it.each(SEEDS)('ends every tournament, whatever its players and Discord do, with seed %i', async (seed) => {
  const club = await startClub(7);
  const { discord, admin, query, databasePath } = club;
  const random = makeRandom(seed);
  const channels = FORMATS.map((format) => discord.addChannel(club.guild, format));
  const deleted = new Set();
  const joinMost = async () => {
    for (const channel of channels) {
      const message = discord.messages(channel).find(({ ephemeral }) => !ephemeral);
      for (const player of club.players)
        if (random() < 0.7) await club.press(player, message, { customId: message.buttons[0].customId });
    }
  };
  for (const [index, channel] of channels.entries())
    await club.create(termsFor(FORMATS[index], random), admin, channel);
  await joinMost();
  const needsCheckIn = random() < 0.4;
  await club.pass(needsCheckIn ? 62 * MINUTE : MINUTE);
  for (const channel of channels) await club.run(admin, 'tournament start', {}, channel);
  if (needsCheckIn) await joinMost();
  await club.pass(needsCheckIn ? 5 * MINUTE : SECOND);

  const events = eventsIn(club, random, channels, deleted);
  for (let step = 0; step < STEPS; step++) await pick(random, events)();

  // Nobody comes any more.
  discord.clearFaults();
  for (const channel of channels) await club.run(admin, 'arbiter resume', { reason: 'Fair play' }, channel);
  const left = () =>
    query(`SELECT terms FROM tournaments WHERE state NOT IN ('finished', 'cancelled')
      UNION ALL SELECT id FROM games WHERE reason IS NULL UNION ALL SELECT id FROM boards WHERE ${IS_OWED}
      UNION ALL SELECT topic FROM announcements WHERE changes > 0`);
  for (let step = 0; step < 120 && left().length > 0; step++)
    await club.pass(step < 10 ? MINUTE : step < 20 ? HOUR : DAY);
  expect(left()).toEqual([]);
  const fields = auditTournaments({ play: club.play(), databasePath, discord, deleted });
  expect(fields.flatMap(({ pairings }) => pairings).filter(isPlayed).length).toBeGreaterThan(0);
});
