import { describe, expect, it } from 'vitest';
import { VARIANTS } from '../../src/engine/index.js';
import { monthBefore } from '../../src/model/rating.js';
import { DAY, MINUTE } from '../../src/model/time.js';
import { MAX_ARCHIVES } from '../../src/play/seasons/archives.js';
import { setTournamentTrophies } from '../../src/play/seasons/trophies.js';
import { eraseData } from '../commands/support.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, labels } from '../support/testBot.js';
import { crowd, monthName, startSeasonBot } from './support.js';

const menuOf = (message, kind) => message.menus.find(({ custom_id }) => custom_id.endsWith(kind));
const listed = (message, kind) => menuOf(message, kind)?.options.map(({ label }) => label) ?? [];
const choose = (bot, message, kind, label, user = bot.white) =>
  bot.select(user, message, [label], menuOf(message, kind).custom_id);
const championOf = (month) => en('seasons.champion', { month: monthName(month) });

async function openArchive(bot, index = 0) {
  const board = await bot.run(bot.white, 'leaderboard');
  return choose(bot, board, 'archive', listed(board, 'archive')[index]);
}

describe('past months', () => {
  it('stay browsable, in a variant that was played then, and privately for a bystander', async () => {
    const bot = await startSeasonBot();
    const { win, score, run, press, nextMonth, white, black, watcher } = bot;
    await win();
    expect((await run(white, 'leaderboard')).menus).toEqual([]);
    await nextMonth();
    score(black, 1, { variant: 'nine' });
    const board = await run(white, 'leaderboard');
    expect(listed(board, 'month')).toEqual(['January 2027']);
    expectPrivate(await choose(bot, board, 'month', 'January 2027', watcher), '🥇 **Light**');
    const january = await choose(bot, board, 'month', 'January 2027');
    expect(january.content).toContain(en('seasons.yourRank', { rank: 1 }));
    expect(january.content).toContain('January 2027');
    expect((await run(white, 'leaderboard', { period: 'lastMonth' })).content).toBe(january.content);
    expect((await press(white, january, en('periods.month'))).content).toContain(en('leaderboard.empty'));
  });

  it('are found in the same places after a reset, and the month that it cut short is in the archive', async () => {
    const bot = await startSeasonBot();
    const { win, run, press, reset, nextMonth, white, black } = bot;
    await win();
    await nextMonth();
    await win([black, white]);
    await reset();
    const board = await run(white, 'leaderboard');
    expect(listed(board, 'month')).toEqual(['January 2027']);
    const january = await choose(bot, board, 'month', 'January 2027');
    expect(january.content).toContain('🥇 **Light**');
    expect((await run(white, 'leaderboard', { period: 'lastMonth' })).content).toBe(january.content);
    expect((await run(white, 'leaderboard', { period: 'month' })).content).toContain(en('leaderboard.empty'));
    const cutShort = await press(white, january, en('seasons.untilReset', { month: 'February 2027' }));
    expect(cutShort.content).toContain('🥇 **Dark**');
  });

  it('keep their pages when the month turns', async () => {
    const { score, run, press, nextMonth, white } = await startSeasonBot();
    for (const [index, player] of crowd(12).entries()) score(player, 20 - index);
    const first = await run(white, 'leaderboard', { period: 'month' });
    await nextMonth();
    const { content } = await press(white, first, en('buttons.next'));
    expect(content.match(/N\d{3}/g)).toEqual(['N110', 'N111']);
    expect(content).toContain('January 2027');
  });

  it('can all be reached, however many there are', async () => {
    const bot = await startSeasonBot();
    const months = ['2026-12'];
    while (months.length < 60) months.push(monthBefore(months.at(-1)));
    for (const month of months) bot.score(bot.white, 1, { month });
    let board = await bot.run(bot.white, 'leaderboard');
    const seen = new Set(listed(board, 'month'));
    while (menuOf(board, 'month').options.at(-1).description) {
      board = await choose(bot, board, 'month', listed(board, 'month').at(-1));
      for (const label of listed(board, 'month')) seen.add(label);
    }
    expect([...seen]).toEqual(months.map(monthName));
  });

  it.each(['2027-13', 'all@', 'soon'])('refuse %s on a button', async (shelf) => {
    const { run, press, white } = await startSeasonBot();
    const customId = `leaderboard:${white.id}:nine:${shelf}`;
    expectPrivate(await press(white, await run(white, 'leaderboard'), { customId }), says('problems.unknownButton'));
  });
});

describe('an archive', () => {
  it('holds the ratings and months as the reset found them, and does not age', async () => {
    const bot = await startSeasonBot();
    const { win, run, reset, advance, nextMonth, query, white, black } = bot;
    await win();
    await nextMonth();
    const entries = ({ content }) => content.split('\n').slice(2, 6);
    const before = entries(await run(white, 'leaderboard'));
    await reset();
    await advance(200 * DAY);
    expect(query('SELECT agesAt FROM ratings')).toEqual([{ agesAt: null }, { agesAt: null }]);
    await win([black, white]);
    const archive = await openArchive(bot);
    expect(entries(archive)).toEqual(before);
    const january = await choose(bot, archive, 'month', 'January 2027');
    expect(january.content).toContain('🥇 **Light**');
    expect((await choose(bot, january, 'archive', en('seasons.current'))).content).toContain('🥇 **Dark**');
  });

  it('fits Discord’s limits with the longest names and every menu', async () => {
    const bot = await startSeasonBot();
    for (const player of [...crowd(25), { id: bot.white.id, name: '_'.repeat(32) }]) {
      for (const variant of ['morabaraba', 'three']) bot.score(player, 1, { variant });
    }
    await bot.reset();
    bot.score(bot.black, 1, { month: '2026-12' });
    const second = await bot.press(bot.white, await openArchive(bot), en('buttons.next'));
    expect(second.content.match(/N\d{3}/g)).toHaveLength(10);
    expect(second.menus).toHaveLength(3);
  });

  it('is not made of an empty leaderboard', async () => {
    const { win, run, reset, white } = await startSeasonBot();
    await win();
    await reset();
    await reset();
    expect(listed(await run(white, 'leaderboard'), 'archive')).toHaveLength(1);
  });

  it('is deleted past the limit, after a warning, and its champions keep their trophies', async () => {
    const bot = await startSeasonBot();
    const { score, run, press, reset, askToReset, advance, query, white, black } = bot;
    score(white, 1, { month: '2026-12' });
    for (let resets = 0; resets < MAX_ARCHIVES; resets++) {
      expect((await askToReset()).content).toContain(en('seasons.archiveLimit', { limit: MAX_ARCHIVES }));
      await reset();
      await advance(MINUTE);
      score(black, 1);
    }
    const oldest = await choose(bot, await openArchive(bot, MAX_ARCHIVES - 1), 'month', 'December 2026');
    expect((await askToReset()).content).toMatch(says('seasons.archiveDropped'));
    await reset();
    expect(listed(await run(white, 'leaderboard'), 'archive')).toHaveLength(MAX_ARCHIVES);
    expectPrivate(await press(white, oldest, en('periods.all')), says('problems.archiveGone'));
    for (const table of ['ratings', 'standings', 'tallies'])
      expect(query(`SELECT * FROM ${table} WHERE ladderId = 1`)).toEqual([]);
    expect((await run(white, 'profile')).content).toContain(championOf('2026-12'));
  });

  it('cannot be opened from another server', async () => {
    const { discord, win, run, press, reset, white } = await startSeasonBot();
    await win();
    await reset();
    const board = await run(white, 'leaderboard', {}, discord.addChannel(discord.addGuild()));
    const customId = `leaderboard:${white.id}:three:all@1`;
    expectPrivate(await press(white, board, { customId }), says('problems.archiveGone'));
  });

  it('loses a player who is hidden or erased afterwards', async () => {
    const bot = await startSeasonBot();
    const { win, run, reset, admin, white, black } = bot;
    await win();
    await reset();
    await run(admin, 'settings', { hide: white });
    expect((await openArchive(bot)).content).not.toContain('Light');
    await run(admin, 'settings', { unhide: white });
    await eraseData(bot, black);
    expect((await openArchive(bot)).content.match(/Light|Dark/g)).toEqual(['Light']);
  });
});

describe('trophies', () => {
  const profile = async ({ run, watcher }, player) => (await run(watcher, 'profile', { player })).content;
  const award = (bot, places, tournamentId = 1, title = 'Winter Open') =>
    setTournamentTrophies(
      bot.play(),
      { scopeId: bot.guild.id, tournamentId, title, wonAt: bot.now() + tournamentId },
      places.map(({ id }, index) => ({ userId: id, place: index + 1 })),
    );

  it('go to whoever leads a month once it is over, and outlast a reset', async () => {
    const bot = await startSeasonBot();
    await bot.win();
    expect(await profile(bot, bot.white)).not.toContain(en('seasons.trophies'));
    await bot.nextMonth();
    await bot.win();
    await bot.reset();
    await bot.nextMonth();
    expect(await profile(bot, bot.white)).toContain(championOf('2027-01'));
    expect(await profile(bot, bot.white)).not.toContain(championOf('2027-02'));
    expect(await profile(bot, bot.black)).not.toContain(en('seasons.trophies'));
  });

  it('pass from a hidden player to the next, if that one has a point', async () => {
    const bot = await startSeasonBot();
    const { score, run, nextMonth, admin, white, black } = bot;
    score(white, 2);
    score(black, 1);
    score(white, 1, { variant: 'six' });
    score(black, 0, { variant: 'six' });
    await nextMonth();
    await run(admin, 'settings', { hide: white });
    expect(await profile(bot, white)).not.toContain(championOf('2027-01'));
    expect((await profile(bot, black)).split(championOf('2027-01'))).toHaveLength(2);
  });

  it('are replaced when a tournament’s result is, and go only to the podium', async () => {
    const bot = await startSeasonBot();
    const { score, white, black, watcher, admin } = bot;
    for (const player of [white, black, watcher, admin]) score(player, 1);
    award(bot, [white, black, watcher, admin]);
    expect(await profile(bot, white)).toContain('🥇 Winter Open');
    award(bot, [black, { id: 'anonymous' }, watcher, white]);
    expect(await profile(bot, white)).not.toContain('Winter Open');
    expect(await profile(bot, black)).toContain('🥇 Winter Open');
  });

  it('fit a profile, and are all listed on pages of their own, with titles as text', async () => {
    const bot = await startSeasonBot();
    const { score, run, press, white, watcher } = bot;
    for (const variant of VARIANTS) score(white, 1, { variant });
    for (let id = 100; id < 125; id++) award(bot, [white], id, `T${id} @everyone ${'*'.repeat(90)}`);
    const summary = await run(watcher, 'profile', { player: white });
    expect(summary.content).toContain('🥇 25');
    expect(summary.content).toContain('T124 \\@everyone');
    const pages = [await press(watcher, summary, en('seasons.allTrophies'))];
    while (labels(pages.at(-1)).includes(en('buttons.next')))
      pages.push(await press(watcher, pages.at(-1), en('buttons.next')));
    expect(pages[0].ephemeral).toBe(true);
    expect(new Set(pages.flatMap(({ content }) => content.match(/T\d{3}/g))).size).toBe(25);
  });

  it('are erased with their owner', async () => {
    const bot = await startSeasonBot();
    await bot.win();
    award(bot, [bot.white]);
    await bot.nextMonth();
    await eraseData(bot, bot.white);
    await bot.win();
    expect(await profile(bot, bot.white)).not.toContain(en('seasons.trophies'));
  });

  it('are purged with their server, as its archives are', async () => {
    const bot = await startSeasonBot();
    const { discord, guild, win, reset, restart, settle, query, white } = bot;
    await win();
    award(bot, [white]);
    await reset();
    await restart(0, () => discord.removeBot(guild));
    await restart(91 * DAY);
    await settle();
    for (const table of ['tournamentTrophies', 'ladders', 'standings', 'ratings', 'tallies'])
      expect(query(`SELECT * FROM ${table}`)).toEqual([]);
  });
});
