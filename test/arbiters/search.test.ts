import { expect, it } from 'vitest';
import { SECOND } from '../../src/model/time.js';
import { startTestBot } from '../support/testBot.js';
import { startClub } from '../tournaments/support.js';
import { REASON } from './support.js';

async function choices({ discord, channel, admin }, game, user = admin) {
  return (await discord.autocomplete(user, channel, 'arbiter result', { game })).choices;
}

it('the list finds games by number and players, but none that is hidden, the arbiter’s own or elsewhere', async () => {
  const bot = await startTestBot();
  const { discord, guild, white, black, watcher } = bot;
  const arbiter = discord.addUser('Arbiter', { permissions: ['ManageEvents'] });
  const [open, hidden] = [discord.addChannel(guild), discord.addChannel(guild)];
  discord.hide(hidden, arbiter);
  await bot.win();
  await bot.begin({}, [watcher, black], open);
  await bot.begin({}, [white, black], hidden);
  await bot.begin({}, [white, arbiter]);
  await bot.run(white, 'computer', { color: 'white' });
  await bot.begin({}, [white, black], discord.addChannel(discord.addGuild()));
  const found = async (typed) => (await choices(bot, typed, arbiter)).map(({ value }) => value);

  expect(await found('')).toEqual(['#1', '#2']);
  expect(await found(' @WAT')).toEqual(['#2']);
  expect(await found('dark light')).toEqual(['#1']);
  expect(await found('#2')).toEqual(['#2']);
  for (const typed of ['3', '4', '5', '6']) expect(await found(typed)).toEqual([]);
  expect(await choices(bot, '', watcher)).toEqual([]);
  await bot.run(arbiter, 'arbiter result', { game: '3', result: 'void', reason: 'A guess' });
  expect(bot.query('SELECT reason FROM games WHERE id = 3')).toEqual([{ reason: null }]);
});

it('the list offers a walkover, whose entry works as it is written', async () => {
  const club = await startClub(4);
  await club.start({ format: 'roundrobin' });
  const [player] = club.players;
  for (const game of club.running()) await club.finish(game);
  await club.run(club.admin, 'arbiter remove', { player, reason: REASON });
  await club.pass();
  await club.pass(30 * SECOND);
  const { name } = (await choices(club, player.name)).find(({ value }) => value.startsWith('P'));
  expect(club.results()).not.toContain('1/2-1/2');
  await club.run(club.admin, 'arbiter result', { game: name, result: 'draw', reason: REASON });
  expect(club.query("SELECT round, gameId FROM tournamentPairings WHERE result = '1/2-1/2'")).toEqual([
    { round: 2, gameId: null },
  ]);
});
