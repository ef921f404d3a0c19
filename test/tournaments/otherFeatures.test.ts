import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate } from '../support/testBot.js';
import { startClub } from './support.js';

const casualGames = ({ query }) => query("SELECT id FROM games WHERE source = 'challenge'");

describe('/play', () => {
  it('seats no player of a live tournament between its rounds, by itself or by Accept, and tells them', async () => {
    const club = await startClub(5);
    const [waiter, , , , outsider] = club.players;
    await club.start({ pause: 120 }, club.players.slice(0, 4));
    for (const game of club.running()) await club.finish(game);
    await club.pass();
    const wait = await club.run(waiter, 'play', { clock: '3+2' });
    const seen = club.discord.messages(club.channel);
    expect(seen.some(({ content }) => says('tournament.holdsWait').test(content))).toBe(true);

    expectPrivate(await club.press(outsider, wait, en('buttons.accept')), says('problems.challengesOff'));
    await club.run(outsider, 'play', { clock: '3+2' });
    expect(casualGames(club)).toEqual([]);
  });

  it.each([
    ['has been knocked out', { format: 'knockout', pause: 120 }, '3+2'],
    ['has hours until the next round', { pause: 7200 }, '3+2'],
    ['waits for a game of days', { pause: 120 }, '2d'],
  ])('seats one who %s', async (_, options, clock) => {
    const club = await startClub(5);
    await club.start(options, club.players.slice(0, 4));
    const games = club.running();
    for (const game of games) await club.finish(game);
    await club.pass();
    await club.run(games[0].black, 'play', { clock });
    await club.run(club.players[4], 'play', { clock });
    expect(casualGames(club)).toHaveLength(1);
  });
});

it('asks before a resignation meant for the last game at a table gives up the next', async () => {
  const club = await startClub(2);
  await club.start({ games: 2 });
  const [first] = club.running();
  await club.finish(first);
  await club.pass();
  expectPrivate(await club.run(first.black, 'resign', {}, first.place), says('trouble.justEnded'));
  expect(club.results()).toEqual(['1-0', null]);
});

it('keeps the computer from the players of an unrated live game', async () => {
  const club = await startClub(2);
  await club.start({ rated: false });
  const answer = await club.run(club.players[0], 'computer', { variant: 'three', color: 'black' });
  expectPrivate(answer, says('tournament.problems.gameGoing'));
});

it('tells a no-show in an arena that they are resting, and lets them join from the board', async () => {
  const club = await startClub(2);
  await club.start({ format: 'arena' });
  const [{ white, place }] = club.running();
  await club.pass(91 * SECOND);
  await club.pass();
  const ending = club.discord.messages(place).at(-1);
  expect(ending.content).toMatch(says('tournament.absentee.resting'));
  await club.press(white, ending, en('tournament.buttons.join'));
  expect(club.statusOf(white)).toBe('playing');
});

it('takes nobody into an arena that was paused after its time', async () => {
  const club = await startClub(3);
  await club.start({ format: 'arena', duration: '5 min', clock: '10+0' }, club.players.slice(0, 2));
  const drawn = club.message();
  await club.move(club.running()[0], 'a1 a2');
  await club.pass(6 * MINUTE);
  await club.run(club.admin, 'arbiter pause', { reason: 'A dispute' });
  const answer = await club.press(club.players[2], drawn, en('tournament.buttons.join'));
  expectPrivate(answer, says('tournament.problems.closed'));
});

it('tells a player who is knocked out that no game is coming', async () => {
  const club = await startClub(4);
  await club.start({ format: 'knockout' });
  const [game] = club.running();
  await club.finish(game);
  expectPrivate(await club.tap(game.black, 'myGame'), says('tournament.noGame.knockedOut'));
  expectPrivate(await club.tap(game.white, 'myGame'), says('tournament.noGame.waiting'));
});

it('leaves five minutes to check in when the organiser starts during a longer check-in', async () => {
  const club = await startClub(3);
  await club.open({ starts: 'in 3 hours' });
  await club.pass(2 * HOUR + 46 * MINUTE);
  for (const player of club.players.slice(0, 2)) await club.tap(player, 'checkIn');
  expectPrivate(await club.run(club.admin, 'tournament start'), says('tournament.startsAfterCheckIn'));
  await club.tap(club.players[2], 'checkIn');
  await club.pass(5 * MINUTE);
  expect(club.state().state).toBe('running');
  expect(club.players.map(club.statusOf)).toEqual(['playing', 'playing', 'playing']);
});

it('finds a tournament by its whole name before a later one that contains it', async () => {
  const club = await startClub(2);
  for (const name of ['Cup', 'Cup final']) {
    await club.start({ name, format: 'knockout' });
    await club.playRound();
  }
  const { content } = await club.run(club.admin, 'tournament standings', { tournament: 'cup' });
  expect(content).toContain('Cup');
  expect(content).not.toContain('Cup final');
});

it('keeps a running board to its tournament, round and clock, and warns of the forfeit', async () => {
  const club = await startClub(2);
  const name = 'The long winter championship of the morris club';
  await club.start({ name });
  const { content } = club.running()[0].board;
  expect(content).toContain(name.slice(0, 20));
  expect(content).not.toContain(name);
  expect(content).not.toContain(en('variants.three'));
  expect(content).toMatch(says('tournament.firstMove'));
});

it('explains the keys in the first round only', async () => {
  const club = await startClub(4);
  await club.start();
  expect(club.running()[0].board.content).toMatch(says('board.keys'));
  await club.playRound();
  expect(club.running()[0].board.content).not.toMatch(says('board.keys'));
});

it('does not let a double tap on the standings confirm a withdrawal', async () => {
  const club = await startClub(2);
  const [player] = club.players;
  await club.start({ format: 'knockout' });
  const withdraw = en('tournament.buttons.withdraw');
  const question = await club.press(player, await club.run(player, 'tournament standings'), withdraw);
  await club.discord.press(player, question, withdraw);
  await club.settle();
  expect(club.statusOf(player)).toBe('playing');
});
