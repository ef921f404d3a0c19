import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { changeSettings } from '../../src/play/servers/settings.js';
import { en, says } from '../support/messages.js';
import { expectPrivate } from '../support/testBot.js';
import { startClub } from './support.js';

const problem = (name) => says(`tournament.problems.${name}`);
const stamp = (time) => `<t:${time / 1000}:F>`;
const set = (club, change) => changeSettings(club.play(), { scopeId: club.guild.id }, change);

it('needs only a name and a format, and posts one message with Join and Withdraw', async () => {
  const club = await startClub(2);
  const { run, admin, discord, channel, players } = club;
  expectPrivate(await run(admin, 'tournament create', { name: 'Open', format: 'swiss' }), says('tournament.created'));
  expect(club.actions(club.message())).toEqual(['join', 'withdraw']);
  expectPrivate(await club.tap(players[0], 'join'), says('tournament.entry.joined'));
  expectPrivate(await club.tap(players[0], 'join'), says('tournament.entry.already'));
  expectPrivate(await club.tap(players[1], 'withdraw'), problem('notEntered'));
  await club.pass();
  expect(club.message().content).toContain(en('tournament.entrants', { players: 1, names: 'Player 1' }));
  expectPrivate(await run(admin, 'tournament start'), problem('tooFew'));
  await club.tap(players[0], 'withdraw');
  await club.pass();
  expect(club.message().content).toMatch(says('tournament.nobodyYet'));
  expect(discord.messages(channel).filter(({ ephemeral }) => !ephemeral)).toHaveLength(1);
});

it('names what is wrong with its options, and creates nothing', async () => {
  const club = await startClub(0);
  for (const [options, why] of [
    [{ format: 'knockout', rounds: 3 }, 'roundsNeedSwiss'],
    [{ duration: '30' }, 'durationNeedsArena'],
    [{ format: 'arena', games: 2 }, 'arenaHasNoRounds'],
    [{ format: 'arena', clock: '2d' }, 'arenaNeedsLiveClock'],
    [{ format: 'arena', duration: 'soon' }, 'badDuration'],
    [{ format: 'arena', duration: '1 min' }, 'tooShort'],
    [{ format: 'arena', duration: '2 days' }, 'tooLong'],
    [{ starts: 'whenever' }, 'start.unreadable'],
    [{ starts: '2020-01-01 19:00 UTC' }, 'start.past'],
  ]) {
    expectPrivate(await club.create(options), problem(why));
  }
  expect(club.state()).toBeUndefined();
  await club.create();
  expectPrivate(await club.create(), problem('oneInChannel'));
});

it('refuses where it could not post', async () => {
  const club = await startClub(0);
  const { discord, guild, channel } = club;
  discord.revoke(channel, 'SendMessages');
  expectPrivate(await club.create(), problem('cannotPost'));
  discord.removeBot(guild, { keepCommands: true });
  await club.pass();
  expectPrivate(await club.create(), problem('needsBot'));
});

it('lets a member organise only where the server allows it, and then only their own', async () => {
  const club = await startClub(2);
  const { run, white, black, admin } = club;
  expectPrivate(await club.create({}, white), says('problems.notOrganiser'));
  set(club, { everyoneOrganises: true });
  await club.create({}, white);
  for (const name of ['start', 'cancel']) expectPrivate(await run(black, `tournament ${name}`), problem('notInCharge'));
  const question = await run(admin, 'tournament cancel');
  await club.press(white, await run(white, 'tournament cancel'), en('tournament.buttons.cancel'));
  expectPrivate(await club.press(admin, question, en('tournament.buttons.cancel')), problem('over'));
  await club.pass();
  expect(club.message().content).toMatch(says('tournament.cutShort.organiser'));
  expect(club.message().buttons).toEqual([]);
});

it('keeps a name as text, and does without one that AutoMod blocks', async () => {
  const club = await startClub(2);
  await club.create({ name: '@everyone [x](https://a.bc)' });
  expect(club.message().content).not.toMatch(/(?<!\\)@everyone|a\.bc/);
  await club.press(club.admin, await club.run(club.admin, 'tournament cancel'), en('tournament.buttons.cancel'));

  club.discord.blockWords(club.guild, 'rude');
  await club.start({ name: 'rude cup' });
  expect(club.message().content).toContain(en('tournament.unnamed'));
  expect(club.threads().map(({ name }) => name)).toEqual([en('tournament.table', { table: 1 })]);
  expect(club.running()[0].board).toBeDefined();
});

describe('a start that is typed', () => {
  it('asks for the time zone once, when it first matters', async () => {
    const club = await startClub(0);
    const { discord, admin, channel, guild, now } = club;
    const elsewhere = discord.addChannel(guild, 'other');
    expectPrivate(await club.create({ starts: 'in 30 minutes' }, admin, elsewhere), stamp(now() + 30 * MINUTE));

    const options = { name: 'Open', format: 'swiss', starts: 'tomorrow 19:00' };
    const form = await discord.command(admin, channel, 'tournament create', options);
    const { message: refusal } = await discord.submit(admin, form, { text: 'Atlantis' });
    expectPrivate(refusal, says('tournament.badZone'));
    const again = await discord.press(admin, refusal, en('tournament.buttons.tryAgain'));
    const evening = stamp(Date.UTC(2027, 0, 11, 18));
    expectPrivate((await discord.submit(admin, again, { text: 'berlin' })).message, evening);
    expectPrivate(await club.create(options, admin, discord.addChannel(guild, 'third')), evening);
  });

  it('has a scheduled event, until it is cancelled, unless its channel is hidden', async () => {
    const club = await startClub(0);
    const { discord, admin, guild } = club;
    discord.grant(guild, 'CreateEvents');
    const hidden = discord.addChannel(guild, 'staff');
    discord.restrict(hidden, admin);
    await club.create({ starts: 'in 2 hours' }, admin, hidden);
    await club.create({ starts: 'in 2 hours', name: 'Open' });
    await club.restart();
    expect(discord.scheduledEvents(guild).map(({ name }) => name)).toEqual(['Open']);
    await club.press(admin, await club.run(admin, 'tournament cancel'), en('tournament.buttons.cancel'));
    expect(discord.scheduledEvents(guild)).toEqual([]);
  });

  it('calls those who joined long before to check in, and begins without those who do not', async () => {
    const club = await startClub(4);
    const { discord, players } = club;
    await club.open({ starts: 'in 3 hours' }, players.slice(0, 3));
    await club.pass(2 * HOUR + 46 * MINUTE);
    const [call] = discord.pings(players[0]);
    expect(call.pinged).toHaveLength(3);
    await club.tap(players[3], 'join');
    for (const player of players.slice(0, 2)) {
      expectPrivate(
        await club.press(player, call, en('tournament.buttons.checkIn')),
        says('tournament.entry.checkedIn'),
      );
    }
    await club.pass(14 * MINUTE);
    await club.pass();
    expect(players.map(club.statusOf)).toEqual(['playing', 'playing', undefined, 'playing']);
    expect(club.running()).toHaveLength(1);
    expect(discord.current(call)).toBeUndefined();
  });

  it('still gives them time to check in if the bot was down', async () => {
    const club = await startClub(2);
    await club.open({ starts: 'in 3 hours' });
    await club.restart(4 * HOUR);
    await club.pass();
    expect(club.state().state).toBe('checkIn');
    for (const player of club.players) await club.tap(player, 'checkIn');
    await club.pass(5 * MINUTE);
    await club.pass();
    expect(club.running()).toHaveLength(1);
  });

  it('repeats each week, until three in a row have found no players', async () => {
    const club = await startClub(2);
    const first = club.now() + 10 * MINUTE;
    await club.open({ starts: 'in 10 minutes', repeat: true });
    await club.pass(10 * MINUTE);
    await club.pass();
    await club.playRound();
    expect(club.message().content).toContain(stamp(first + 7 * DAY));
    expect((await club.run(club.admin, 'tournament standings')).content).toContain('Player 1');
    for (let week = 0; week < 4; week++) await club.pass(7 * DAY);
    expect(
      club.query('SELECT cutShortBy FROM tournaments ORDER BY createdAt').map(({ cutShortBy }) => cutShortBy),
    ).toEqual([null, ...Array(3).fill('tooFewPlayers')]);
  });
});

it('calls a check-in before an organiser’s start, which a second start skips', async () => {
  const club = await startClub(3);
  const { run, admin, players } = club;
  await club.open({}, players.slice(0, 1));
  await club.pass(2 * HOUR);
  for (const player of players.slice(1)) await club.tap(player, 'join');
  expectPrivate(await run(admin, 'tournament start'), says('tournament.startsAfterCheckIn'));
  expectPrivate(await run(admin, 'tournament start'), says('tournament.started'));
  expectPrivate(await run(admin, 'tournament start'), problem('begun'));
  expect(players.map(club.statusOf)).toEqual([undefined, 'playing', 'playing']);
});
