import { describe, expect, it } from 'vitest';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { eraseData } from '../commands/support.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, labels } from '../support/testBot.js';
import { startClub } from './support.js';

const problem = (name) => says(`tournament.problems.${name}`);
const textOf = (message) => Buffer.from(message.files[0].bytes).toString();
const winners = ({ query }) =>
  query('SELECT userId FROM tournamentTrophies WHERE place = 1').map(({ userId }) => userId);

describe('a Swiss', () => {
  it('pairs and starts its rounds by itself, at the same tables, and pings each player once a round', async () => {
    const club = await startClub(5);
    const { discord, players } = club;
    await club.start({ rounds: 3 });
    const first = club.running();
    expect(first.map(({ place }) => place)).toEqual(club.threads());
    for (const player of players) expect(discord.pings(player)).toHaveLength(1);

    for (const game of first) await club.finish(game, club.bySeed(game));
    await club.pass();
    expect(club.running()).toEqual([]);
    expect(club.message().content).toMatch(says('tournament.status.nextRound', { round: 2 }));
    await club.pass(30 * SECOND);
    expect(club.running().map(({ place }) => place)).toEqual(club.threads());
    await club.playRound(club.bySeed);
    await club.playRound(club.bySeed);

    expect(club.state()).toEqual({ state: 'finished', cutShortBy: null });
    expect(club.threads()).toHaveLength(2);
    expect(winners(club)).toEqual([players[0].id]);
    expect(club.last().content).toContain('🥇 **Player 1**');
    expect(club.actions(club.message())).toEqual([]);
    expect(discord.messages(club.channel).filter(({ content }) => says('tournament.bye').test(content))).toEqual([]);
  });

  it('takes a latecomer until its last round is paired', async () => {
    const club = await startClub(6);
    const { players } = club;
    await club.start({ rounds: 2 }, players.slice(0, 4));
    const drawn = club.message();
    await club.tap(players[4], 'join');
    await club.playRound();
    expect(club.running().flatMap(({ white, black }) => [white, black])).toContain(players[4]);
    expectPrivate(await club.press(players[5], drawn, en('tournament.buttons.join')), problem('closed'));
  });

  it('pairs one who joins in the last moment of the pause', async () => {
    const club = await startClub(6);
    const latecomers = club.players.slice(4);
    await club.start({ rounds: 2 }, club.players.slice(0, 4));
    for (const game of club.running()) await club.finish(game);
    await club.pass(29 * SECOND);
    expect(club.running()).toEqual([]);
    for (const player of latecomers) await club.tap(player, 'join');
    await club.pass(SECOND);
    expect(club.running()).toHaveLength(3);
  });

  it('forfeits a no-show, unrated, and withdraws them after two', async () => {
    const club = await startClub(4);
    const absent = club.players[3];
    await club.start({ rounds: 3 });
    for (const round of [1, 2]) {
      expect(club.statusOf(absent), `round ${round}`).toBe('playing');
      for (const game of club.running()) {
        if (game.black === absent) await club.move(game, 'a1');
        else if (game.white !== absent) await club.finish(game);
      }
      await club.pass(3 * MINUTE + SECOND);
      await club.pass(30 * SECOND);
    }
    expect(club.statusOf(absent)).toBe('withdrawn');
    expect(club.results().filter((result) => result === '+-' || result === '-+')).toHaveLength(2);
    expect(club.query('SELECT * FROM ratings WHERE userId = ?', absent.id)).toEqual([]);
    expect(club.query('SELECT losses FROM members WHERE userId = ?', absent.id)).toEqual([{ losses: 0 }]);
    expectPrivate(await club.tap(absent, 'myGame'), says('tournament.noGame.withdrawn'));
  });

  it('plays each pairing with both colours, if asked', async () => {
    const club = await startClub(2);
    await club.start({ games: 2 });
    const [first] = club.running();
    await club.finish(first);
    await club.pass();
    expect(club.running()).toMatchObject([{ round: 1, white: first.black, black: first.white, place: first.place }]);
  });
});

it('runs a round robin with a clock of days as a league, which one who withdraws forfeits', async () => {
  const club = await startClub(4);
  const [leaver] = club.players;
  await club.start({ format: 'roundrobin', clock: '2d' });
  expect(club.running()).toHaveLength(6);
  const begun = club.running().find(({ white, black }) => [white, black].includes(leaver));
  await club.move(begun, 'a1 a2');
  await club.press(leaver, await club.tap(leaver, 'withdraw'), en('tournament.buttons.withdraw'));
  expect(club.running().filter(({ white, black }) => [white, black].includes(leaver))).toMatchObject([
    { id: begun.id },
  ]);
  expect(club.running()).toHaveLength(4);
});

it('settles a tied knockout match by two faster games, and then one that a draw gives to Black', async () => {
  const club = await startClub(2);
  await club.start({ format: 'knockout', clock: '10+5' });
  const played = [];
  for (let game = club.running()[0]; game; game = club.running()[0]) {
    played.push(game);
    await club.playRound(() => 'draw');
  }
  expect(played.map(({ stage, clock }) => [stage, clock.left.map((ms) => ms / MINUTE)])).toEqual([
    ['regular', [10, 10]],
    ['faster', [5, 5]],
    ['faster', [5, 5]],
    ['decider', [5, 3.75]],
  ]);
  expect(played[3].board.content).toMatch(says('tournament.decider'));
  expect(winners(club)).toEqual([played[3].black.id]);
});

it('sends the higher seed through a knockout match to which neither comes', async () => {
  const club = await startClub(2);
  await club.win([club.players[1], club.players[0]]);
  await club.start({ format: 'knockout' });
  await club.pass(4 * MINUTE);
  expect(winners(club)).toEqual([club.players[1].id]);
});

it('pairs an arena’s free players until its time is up, and counts the games that are then running', async () => {
  const club = await startClub(3);
  const { players } = club;
  await club.start({ format: 'arena', duration: '10', clock: '15+10' }, players.slice(0, 2));
  const [first] = club.running();
  await club.tap(players[2], 'join');
  expectPrivate(await club.tap(first.black, 'rest'), says('tournament.entry.resting'));
  await club.playRound();
  const [second] = club.running();
  expect(new Set([second.white, second.black])).toEqual(new Set([first.white, players[2]]));

  await club.move(second, 'a1 a2');
  await club.pass(10 * MINUTE);
  expect(club.state().state).toBe('running');
  expect(club.actions(club.message())).not.toContain('join');
  await club.run(players[2], 'resign', {}, second.place);
  await club.pass();
  expect(winners(club)).toEqual([first.white.id]);
});

it('rests an arena’s no-show', async () => {
  const club = await startClub(2);
  await club.start({ format: 'arena' });
  const [{ white }] = club.running();
  await club.pass(2 * MINUTE);
  expect([club.statusOf(white), club.running()]).toEqual(['resting', []]);
});

describe('a tournament’s game', () => {
  it('has no take-back, calling off or rematch, and can always be found', async () => {
    const club = await startClub(2);
    await club.start();
    const [game] = club.running();
    const { white, place, board } = game;
    expectPrivate(await club.tap(white, 'myGame'), `${place.id}/${board.id}`);
    expect(labels(await club.press(white, board, MENU_KEY))).toEqual([en('buttons.rules'), en('buttons.resign')]);
    await club.move(game, 'a1 a2');
    expectPrivate(await club.run(white, 'undo', {}, place), says('problems.noTakeBacks'));
    expect(club.actions(await club.run(white, 'resign', {}, place))).toEqual(['standings', 'replay', 'review']);
  });

  it('is decided at the round’s deadline, unrated', async () => {
    const club = await startClub(2);
    await club.start({ clock: '1d', variant: 'nine' });
    const [game] = club.running();
    await club.move(game, 'd6 f4');
    club.play().store.games.setAlarm(game.id, Number.MAX_SAFE_INTEGER);
    const [{ clock }] = club.running();
    club.play().store.games.saveClock(game.id, { ...clock, left: [40 * DAY, 40 * DAY] }, Number.MAX_SAFE_INTEGER);
    await club.pass(29 * DAY);
    expect((await club.run(game.white, 'board', {}, game.place)).content).toMatch(says('tournament.deadline'));
    await club.pass(DAY + HOUR);
    expect(club.results()).toEqual(['1/2-1/2']);
    expect(club.query('SELECT reason, ratingChanges FROM games')).toEqual([
      { reason: 'adjudicated', ratingChanges: null },
    ]);
  });

  it('does not hold up its round if its board can never be shown, and counts against nobody', async () => {
    const club = await startClub(2);
    await club.open();
    club.discord.revoke(club.guild, 'SendMessages', 'SendMessagesInThreads');
    await club.run(club.admin, 'tournament start');
    await club.pass(20 * SECOND);
    await club.pass(10 * MINUTE);
    expect(club.results()).toEqual([null]);
    await club.pass(HOUR);
    expect(club.results()).toEqual(['--']);
    expect(club.query('SELECT absences FROM entrants')).toEqual([{ absences: 0 }, { absences: 0 }]);
  });
});

describe('tables', () => {
  it('bring the one message below their notices, if they are many', async () => {
    const club = await startClub(10);
    await club.open();
    const before = club.message();
    await club.run(club.admin, 'tournament start');
    await club.pass();
    expect(club.discord.messages(club.channel).filter(({ ephemeral }) => !ephemeral)).toEqual([club.message()]);
    expect(BigInt(club.message().id)).toBeGreaterThan(BigInt(club.threads().at(-1).id));
    expect(club.discord.current(before)).toBeUndefined();
    expect(club.message().content).toContain(en('standings.atTable', { table: 5 }));
  });

  it('share the threads that Discord allows', async () => {
    const club = await startClub(6);
    club.discord.limitThreads(club.guild, { active: 2 });
    await club.start();
    const [first, second] = club.threads();
    expect(club.running().map(({ place }) => place)).toEqual([first, second, first]);
  });

  it('do not wait out a long cool-down on threads', async () => {
    const club = await startClub(6);
    club.discord.limitThreads(club.guild, { cooldownMs: HOUR });
    await club.start();
    expect(club.running().map(({ board }) => board.channel)).toEqual(Array(3).fill(club.threads()[0]));
  });

  it('share the channel without the permission, and go there if their thread is deleted', async () => {
    const club = await startClub(4);
    await club.start();
    club.discord.deleteChannel(club.threads()[0]);
    await club.pass();
    expect(club.running()[0].place).toBe(club.channel);
    await club.playRound();
    expect(club.running().map(({ board }) => board?.channel)).toEqual([club.channel, club.threads()[0]]);

    const other = await startClub(2);
    other.discord.revoke(other.channel, 'CreatePublicThreads');
    await other.start();
    expect(other.running()[0].board.channel).toBe(other.channel);
  });
});

it('posts its message again if that is deleted, and ends if its channel is', async () => {
  const club = await startClub(3);
  await club.start({ repeat: true }, club.players.slice(0, 2));
  const [game] = club.running();
  club.discord.deleteMessage(club.message());
  await club.move(game, 'a1 a2');
  await club.run(club.admin, 'tournament standings');
  const standings = await club.run(game.white, 'tournament standings');
  await club.pressTwice(game.white, standings, en('tournament.buttons.withdraw'));
  await club.pass();
  expect(club.message().content).toContain('Club night');

  const lost = await startClub(0);
  const channel = lost.discord.addChannel(lost.guild, 'doomed');
  await lost.create({ starts: 'in 1 hour', repeat: true }, lost.admin, channel);
  lost.discord.deleteChannel(channel);
  for (let step = 0; step < 3; step++) await lost.pass(25 * MINUTE);
  expect(lost.query('SELECT cutShortBy FROM tournaments')).toEqual([{ cutShortBy: 'channelLost' }]);
});

it('lets running games be played out after it is cancelled, and crowns nobody', async () => {
  const club = await startClub(4);
  await club.start();
  await club.press(club.admin, await club.run(club.admin, 'tournament cancel'), en('tournament.buttons.cancel'));
  await club.playRound();
  expect([club.results(), winners(club)]).toEqual([['1-0', '1-0'], []]);
});

it('exports its results and then its games, while it runs', async () => {
  const club = await startClub(3);
  const { discord, watcher, channel } = club;
  await club.open();
  expectPrivate(await club.run(watcher, 'tournament export'), problem('noGamesYet'));
  await club.run(club.admin, 'tournament start');
  await club.pass();
  const [first] = club.running();
  await club.playRound();
  const rows = textOf(await club.run(watcher, 'tournament export'))
    .trim()
    .split(/\r?\n/);
  expect(rows[0]).toBe('round,game,white,white_id,black,black_id,result');
  expect(rows).toContain(
    `1,${first.id},${first.white.name},${first.white.id},${first.black.name},${first.black.id},1-0`,
  );
  expect(rows.filter((row) => row.endsWith(',*'))).toHaveLength(1);
  const records = textOf(discord.messages(channel, watcher).at(-1));
  expect(records.match(/\[(Event|Round|Result) .*\]/g).join('')).toBe(
    '[Event "Club night"][Round "1"][Result "1-0"][Event "Club night"][Round "2"][Result "*"]',
  );
});

it('keeps the results of one who erases their data, without their name or id', async () => {
  const club = await startClub(4);
  const [gone] = club.players;
  await club.start({ format: 'roundrobin', clock: '2d' });
  await eraseData(club, gone);
  await club.pass();
  expect(club.running()).toHaveLength(3);
  expect(club.message().content).not.toContain(gone.name);
  await club.playRound();
  expect(club.state().state).toBe('finished');
  await eraseData(club, club.admin);
  expect(JSON.stringify([club.query('SELECT * FROM entrants'), club.query('SELECT * FROM tournaments')])).not.toMatch(
    new RegExp(`${gone.id}|${club.admin.id}`),
  );
});

it('waits for a server that has removed the bot, then ends, and is purged with it', async () => {
  const club = await startClub(2);
  await club.start();
  club.discord.removeBot(club.guild);
  const elsewhere = club.discord.addChannel(club.discord.addGuild());
  const pass = async (ms) => {
    club.skip(ms);
    await club.run(club.watcher, 'help', {}, elsewhere);
    await club.settle();
  };
  await pass(0);
  await pass(HOUR);
  expect([club.state().state, club.results()]).toEqual(['running', [null]]);
  await pass(91 * DAY);
  await pass(DAY);
  for (const table of ['tournaments', 'entrants', 'tournamentPairings', 'tournamentThreads', 'announcements']) {
    expect(club.query(`SELECT * FROM ${table}`), table).toEqual([]);
  }
});
