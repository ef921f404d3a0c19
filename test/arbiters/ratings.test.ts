import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/model/time.js';
import { eraseData } from '../commands/support.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';
import { releasedDatabase, startUpgraded } from '../upgrade/release1.js';
import { booksOf, rule } from './support.js';

/** Beside the server with the rulings is a twin, in which the games are played to the results that they should have. */
async function startTwins() {
  const bot = await startTestBot();
  const twinGuild = bot.discord.addGuild();
  const twin = bot.discord.addChannel(twinGuild);
  return {
    ...bot,
    twin,
    books: () => booksOf(bot, bot.guild),
    twinBooks: () => booksOf(bot, twinGuild),
    lastId: () => bot.query('SELECT max(id) AS id FROM games WHERE scopeId = ?', bot.guild.id)[0].id,
    async winInBoth(players = undefined) {
      for (const place of [bot.channel, twin]) await bot.win(players, place);
    },
  };
}

const ratingOf = ({ ratings }, user) => ratings.find(({ userId }) => userId === user.id).rating;

describe('with nothing played since', () => {
  it('voiding leaves all as if the game had never been', async () => {
    const bot = await startTwins();
    const { white, black, watcher } = bot;
    await bot.winInBoth([white, watcher]);
    await bot.advance(12 * DAY);
    await bot.win([black, white]);
    await bot.advance(30 * DAY);
    await rule(bot, bot.lastId(), 'void');
    expect(bot.books()).toEqual(bot.twinBooks());
    expectPrivate(await rule(bot, bot.lastId(), 'void'), says('problems.alreadyVoid'));
  });

  it.each([[['black']], [['void', 'black']], [['draw', 'void', 'white', 'black']]])(
    'ruling %j in the next month leaves all as if Black had won',
    async (results) => {
      const bot = await startTwins();
      const { white, black } = bot;
      await bot.winInBoth();
      await bot.advance(6 * DAY);
      await bot.win();
      await bot.win([black, white], bot.twin);
      await bot.advance(30 * DAY);
      for (const result of results) await rule(bot, bot.lastId(), result);
      expect(bot.books()).toEqual(bot.twinBooks());
    },
  );

  it.each([[['white']], [['void', 'white']]])('ruling %j on a running game rates it as a win', async (results) => {
    const bot = await startTwins();
    await bot.begin({ variant: 'three' });
    await bot.type('a1 a2');
    await bot.win(undefined, bot.twin);
    for (const result of results) await rule(bot, 1, result);
    expect(bot.books()).toEqual(bot.twinBooks());
  });
});

describe('with games played since', () => {
  it('the change is subtracted, a new one added, and nobody else’s rating moves', async () => {
    const bot = await startTwins();
    const { white, black, watcher } = bot;
    await bot.win();
    const gain = ratingOf(bot.books(), white) - 1500;
    await bot.advance(MINUTE);
    await bot.win([white, watcher]);
    const before = bot.books();
    const moved = () => [white, watcher].map((user) => ratingOf(bot.books(), user) - ratingOf(before, user));

    await rule(bot, 1, 'void');
    expect(moved()).toEqual([expect.closeTo(-gain), 0]);
    expect(bot.books().ratings.map(({ userId }) => userId)).not.toContain(black.id);
    await rule(bot, 1, 'black');
    expect(moved()).toEqual([expect.closeTo(-2 * gain), 0]);
    expect(bot.books().members[0]).toMatchObject({ userId: white.id, wins: 1, losses: 1, streak: 1 });
    await rule(bot, 1, 'white');
    expect(moved()).toEqual([expect.closeTo(0), 0]);
    expect({ ...bot.books(), ratings: [] }).toEqual({ ...before, ratings: [] });
  });

  it('voiding all of them, in any order, leaves nothing', async () => {
    const bot = await startTwins();
    for (let game = 0; game < 3; game++) await bot.win();
    for (const id of [2, 1, 3]) await rule(bot, id, 'void');
    expect(bot.books()).toEqual(bot.twinBooks());
  });
});

describe('an arbiter cannot inflate a friend', () => {
  it('by games that were never played, running or aborted', async () => {
    const bot = await startTwins();
    await bot.begin();
    await rule(bot, 1, 'white');
    expect(bot.board().content).toContain(en('ending.reasons.awarded'));
    await bot.begin();
    await bot.run(bot.white, 'resign', { game: '#2' });
    expectPrivate(await rule(bot, 2, 'void'), says('problems.alreadyVoid'));
    expect((await rule(bot, 2, 'white')).ephemeral).toBe(false);
    expect(bot.books()).toEqual(bot.twinBooks());
  });

  it('by an unrated game', async () => {
    const bot = await startTwins();
    await bot.win(undefined, bot.channel, { rated: false });
    await bot.win([bot.black, bot.white], bot.twin, { rated: false });
    await rule(bot, 1, 'black');
    expect(bot.books()).toEqual(bot.twinBooks());
  });

  it('beyond a pair’s games for the month, then or later', async () => {
    const bot = await startTwins();
    const inJanuary = () => bot.books().standings.find(({ season }) => season === '2027-01');
    for (let game = 0; game < 6; game++) await bot.win();
    await rule(bot, 1, 'void');
    await bot.win();
    await rule(bot, 1, 'white');
    expect(inJanuary()).toMatchObject({ wins: 5, draws: 0 });
    await bot.advance(30 * DAY);
    for (const id of [1, 6]) for (const result of ['void', 'draw']) await rule(bot, id, result);
    expect(inJanuary()).toMatchObject({ wins: 5, draws: 0 });
  });
});

it('after a reset, the archive and the profiles follow, and the new leaderboard does not', async () => {
  const bot = await startTwins();
  const { pressTwice, run, query, admin, white, black } = bot;
  await bot.win();
  await pressTwice(admin, await run(admin, 'settings'), en('buttons.reset'));
  await bot.win();
  const { members: _, rivals: __, ...ladder } = bot.books();
  expect((await rule(bot, 1, 'black')).content).toContain(en('arbiter.ratingsReset'));
  expect(bot.books()).toMatchObject({ ...ladder, members: Array(2).fill({ wins: 1, losses: 1 }) });
  expect(query("SELECT userId FROM standings WHERE ladderId = 1 AND season = 'all' ORDER BY score DESC")).toEqual(
    [black, white].map(({ id }) => ({ userId: id })),
  );
});

it('a hidden player stays hidden', async () => {
  const bot = await startTwins();
  await bot.win();
  await bot.run(bot.admin, 'settings', { hide: bot.black });
  await rule(bot, 1, 'black');
  for (const period of ['all', 'month']) {
    const { content } = await bot.run(bot.white, 'leaderboard', { variant: 'three', period });
    expect([content.includes('Light'), content.includes('Dark')]).toEqual([true, false]);
  }
});

it('the opponent of an erased player is put right, and nothing comes back of the erased', async () => {
  const bot = await startTwins();
  const { white, black } = bot;
  await bot.win();
  await bot.win([black, white], bot.twin);
  await eraseData(bot, white);
  const { content, pinged } = await rule(bot, 1, 'black');
  expect([content.includes(en('names.anonymous')), pinged]).toEqual([true, [black.id]]);
  expect({ ...bot.books(), pairings: [] }).toEqual({ ...bot.twinBooks(), pairings: [] });
});

describe('a game of the first release', () => {
  async function startWith(id, sql = '') {
    const bot = await startUpgraded(releasedDatabase(sql));
    const place = bot.channelOf(id);
    const books = () => booksOf(bot, place.guild);
    return { ...bot, books, rule: (result) => rule(bot, id, result, { place }) };
  }

  it('loses its rounded change, and is rated again from the ratings that it had', async () => {
    // Light went from 1662 to 1696, and Dark from 1191 to 1166. They have played once more since.
    const { books, rule, white, black, game } = await startWith(13);
    const ratings = () => {
      const three = { ratings: books().ratings.filter(({ variant }) => variant === 'three') };
      return [white, black].map((user) => ratingOf(three, user));
    };
    const before = ratings();
    await rule('void');
    const voided = ratings();
    expect(voided).toEqual([before[0] - 34, before[1] + 25]);
    await rule('black');
    expect(game(13).ratingChanges).toMatchObject([{ before: 1662 }, { before: 1191 }]);
    expect(ratings()[1] - voided[1]).toBeGreaterThan(100);
    await rule('void');
    expect(ratings()).toEqual(voided.map((rating) => expect.closeTo(rating)));
  });

  it('is turned round exactly if it was their first', async () => {
    const { books, rule, white, black } = await startWith(23);
    const before = books();
    await rule('black');
    expect([white, black].map((user) => ratingOf(books(), user))).toEqual(
      [black, white].map((user) => expect.closeTo(ratingOf(before, user))),
    );
  });

  it('leaves the ratings alone if the release reset them', async () => {
    const bot = await startWith(23, 'UPDATE ladders SET realmId = NULL WHERE id = 4');
    await bot.win([bot.black, bot.white], bot.channelOf(23));
    const { ratings, standings } = bot.books();
    expect((await bot.rule('black')).content).toContain(en('arbiter.ratingsReset'));
    expect(bot.books()).toMatchObject({ ratings, standings });
  });
});
