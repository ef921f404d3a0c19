import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../src/engine/variant.js';
import { en, TRANSLATIONS, translatorFor } from '../../src/locales/translator.js';
import { positionOf } from '../support/games.js';
import { startTestBot } from '../support/testBot.js';

/** As long as Discord allows, and every character needs escaping. */
const LONGEST_NAME = '*_'.repeat(16);

// The stand-in refuses whatever is too long, and that fails the test.
describe.each(['en-US', ...Object.keys(TRANSLATIONS)])('in %s', (locale) => {
  it('the longest messages fit Discord’s limits', async () => {
    const { discord, run, press, select } = await startTestBot();
    const t = translatorFor(locale);
    const place = discord.addChannel(discord.addGuild({ locale, community: true }));
    const users = Array.from({ length: 21 }, () => discord.addUser(LONGEST_NAME, { locale, manager: true }));
    const [asker, rival] = users;
    const accept = async (options, [first, second]) => {
      const challenge = await run(first, 'challenge', { opponent: second, color: 'white', ...options }, place);
      return press(second, challenge, t('buttons.accept'));
    };
    for (const user of users.slice(1)) {
      await accept({ variant: 'three' }, [user, asker]);
      for (const [ply, move] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries())
        await run([user, asker][ply % 2], 'move', { move }, place);
    }
    expect((await run(asker, 'leaderboard', { variant: 'three' }, place)).content).toContain(
      t('leaderboard.yourRank', { rank: 21 }),
    );
    for (const name of ['games', 'profile', 'help', 'preferences', 'export']) await run(asker, name, {}, place);
    for (const user of users) await run(asker, 'settings', { hide: user }, place);
    await select(asker, await run(asker, 'settings', {}, place), ['paper']);
    for (const variant of VARIANTS) {
      let page = await run(asker, 'rules', { variant }, place);
      while (page.buttons.some(({ label }) => label === t('buttons.next')))
        page = await press(asker, page, t('buttons.next'));
    }

    discord.revoke(place, 'AttachFiles');
    const options = { variant: 'morabaraba', flying: false, clock: '15+10' };
    const board = await accept(
      { ...options, position: positionOf('a1 d1 g4 b2 c3 c4 b4 a7 e3', 'd7 g7 b6 f6 c5 d5 e4 f2 d2') },
      users,
    );
    expect(board.content).toContain('  a   b   c');
    expect((await run(asker, 'move', { move: 'g4-g1' }, place)).content).toContain('  a   b   c');
    expect((await run(asker, 'move', { move: 'xe4' }, place)).content).toContain('  a   b   c');
    expect((await run(rival, 'move', { move: 'g7-g4' }, place)).content).toContain('  a   b   c');
    expect((await discord.autocomplete(asker, place, 'replay', { game: '' })).choices).toHaveLength(21);
  });
});

it('answers in private in the user’s language, and in public in the server’s', async () => {
  const { discord, run } = await startTestBot();
  const place = discord.addChannel(discord.addGuild({ locale: 'de', community: true }));
  const user = discord.addUser('Visitor', { locale: 'ru' });
  expect((await run(user, 'challenge', {}, place)).content).toContain(TRANSLATIONS.de('variants.nine'));
  expect((await run(user, 'resign', {}, place)).content).toBe(TRANSLATIONS.ru('problems.noGame'));
  user.locale = 'ja';
  expect((await run(user, 'resign', {}, place)).content).toBe(en('problems.noGame'));
});
