import { expect, onTestFinished, test } from 'vitest';
import { computerEntrants } from '../../src/cli/demo-entrants.js';
import { MINUTE } from '../../src/model/time.js';
import { en } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

async function openTournament(options) {
  const bot = await startTestBot();
  const { discord, channel, admin, run } = bot;
  const errors = [];
  const entrants = computerEntrants(discord, { againstPerson: 0, amongThemselves: 0 }, (error) => errors.push(error));
  onTestFinished(() => expect(errors).toEqual([]));
  await run(admin, 'tournament create', { name: 'Cup', variant: 'three', ...options });
  await bot.advance(5000);
  const message = discord.messages(channel).find(entrants.canJoin);
  const statuses = () => bot.query('SELECT status FROM entrants').map(({ status }) => status);
  return { ...bot, statuses, add: (count) => entrants.add(message, count) };
}

test('additions at once bring different players, and a refusal is passed on', async () => {
  const { add, statuses } = await openTournament({ format: 'roundrobin' });
  await Promise.all([add(7), add(7)]);
  expect(statuses()).toHaveLength(14);
  await expect(add(7)).rejects.toThrow(en('tournament.problems.full', { limit: 20 }));
  expect(statuses()).toHaveLength(20);
});

test('they check in when called, and play a game to its end by the rules', async () => {
  const { discord, add, statuses, advance, query } = await openTournament({ format: 'swiss', starts: 'in 3 hours' });
  const checkIns = () =>
    discord.requests.filter(({ body }) => body?.data?.content?.includes(en('tournament.entry.checkedIn')));
  await add(2);
  await advance(175 * MINUTE);
  await discord.waitFor(() => checkIns().length === 2);
  expect(statuses()).toEqual(['playing', 'playing']);
  await advance(5 * MINUTE);
  await advance(5000);
  const [{ result }] = await discord.waitFor(() => {
    const results = query('SELECT result FROM tournamentPairings WHERE result IS NOT NULL');
    return results.length > 0 && results;
  });
  expect(['1-0', '0-1', '1/2-1/2']).toContain(result);
});
