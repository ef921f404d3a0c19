import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EDIT_INTERVAL } from '../../src/discord/delivery/announcer.js';
import { VARIANTS } from '../../src/engine/index.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { eraseData } from '../commands/support.js';
import { OUTAGE } from '../resilience/support.js';
import { en, says } from '../support/messages.js';
import { dailyAt, solvePuzzle } from '../support/puzzles.js';
import { expectPrivate, labels } from '../support/testBot.js';
import { crowd, monthName, startNewsBot } from './support.js';

const heading = (month, count = 1) => en('news.champions', { count, month: monthName(month) });

describe('by default', () => {
  it('nothing is posted, even with a channel chosen', async () => {
    const { win, nextMonth, discord, posts, channel } = await startNewsBot();
    await win();
    const before = discord.messages(channel).length;
    await nextMonth();
    expect(posts()).toEqual([]);
    expect(discord.messages(channel)).toHaveLength(before);
  });
});

describe('the champion', () => {
  it('is posted once as the month turns, and leads to its leaderboard even after a reset', async () => {
    const { win, turn, advance, untilNextMonth, restart, reset, press, posts, watcher } = await startNewsBot();
    await win();
    await turn('postsChampion');
    await advance(untilNextMonth() - 1);
    expect(posts()).toEqual([]);
    await advance(1);
    await restart(HOUR);
    await turn('postsChampion');
    await turn('postsChampion');
    await reset();
    expect(posts()).toMatchObject([{ content: expect.stringContaining(`${heading('2027-01')}\n**Light**`) }]);
    expectPrivate(await press(watcher, posts()[0], en('news.leaderboard')), '🥇 **Light**');
  });

  it('of last month is posted on opting in, and of no month before', async () => {
    const { score, turn, posts, white, black } = await startNewsBot();
    score(black, 5, { month: '2026-11' });
    score(white, 1, { month: '2026-12' });
    await turn('postsChampion');
    expect(posts()).toMatchObject([{ content: expect.stringContaining(heading('2026-12')) }]);
  });

  it('is posted when the bot is back, if it was down as the month turned', async () => {
    const { win, turn, restart, untilNextMonth, posts } = await startNewsBot();
    await win();
    await turn('postsChampion');
    await restart(untilNextMonth() + 3 * DAY);
    expect(posts()).toMatchObject([{ content: expect.stringContaining(heading('2027-01')) }]);
  });

  it('is shared in a tie, and is one for each variant, all with the role', async () => {
    const { score, crownWithRole, nextMonth, posts, white, black, watcher, admin } = await startNewsBot();
    for (const player of [white, black]) score(player, 2);
    score(admin, 1.5);
    score(watcher, 0.5, { variant: 'six' });
    const role = await crownWithRole();
    await nextMonth();
    expect(posts()[0].content).toContain(heading('2027-01', 3));
    expect(posts()[0].content.match(/Light|Dark|Watcher|Admin/g)).toEqual(['Watcher', 'Dark', 'Light']);
    expect(role.members).toEqual(new Set([white, black, watcher]));
  });

  it('fits a message however many share it', async () => {
    const { score, turn, posts } = await startNewsBot();
    for (const variant of VARIANTS) for (const player of crowd(12)) score(player, 1, { variant, month: '2026-12' });
    await turn('postsChampion');
    expect(
      posts()[0]
        .content.split('\n')
        .filter((line) => says('news.andMore').test(line)),
    ).toHaveLength(6);
  });

  it('is posted without a name that AutoMod blocks', async () => {
    const { discord, guild, score, turn, posts, white } = await startNewsBot();
    score(white, 1, { month: '2026-12' });
    discord.blockWords(guild, 'Light');
    await turn('postsChampion');
    expect(posts()).toMatchObject([{ content: expect.stringContaining(heading('2026-12')) }]);
  });

  it('follows an arbiter’s change to last month', async () => {
    const { win, crownWithRole, nextMonth, run, advance, posts, admin, black } = await startNewsBot();
    await win();
    const role = await crownWithRole();
    await nextMonth();
    await run(admin, 'arbiter result', { game: '1', result: 'black', reason: 'Outside help' });
    await advance(EDIT_INTERVAL);
    expect(posts()).toMatchObject([{ content: expect.stringContaining('**Dark**') }]);
    expect(role.members).toEqual(new Set([black]));
  });

  it('passes on, in the same post and with the role, when hidden or erased', async () => {
    const bot = await startNewsBot();
    const { score, crownWithRole, run, advance, posts, databasePath, admin, white, black, watcher } = bot;
    for (const [index, player] of [white, black, watcher].entries()) score(player, 3 - index, { month: '2026-12' });
    const role = await crownWithRole();
    const [{ id }] = posts();
    async function expectChampion(player) {
      await advance(EDIT_INTERVAL);
      expect(posts()).toMatchObject([{ id, content: expect.stringContaining(player.name) }]);
      expect(role.members).toEqual(new Set([player]));
    }
    await run(admin, 'settings', { hide: white });
    await expectChampion(black);
    await eraseData(bot, black);
    await expectChampion(watcher);
    for (const file of [databasePath, `${databasePath}-wal`]) expect(readFileSync(file).includes(black.id)).toBe(false);
    await run(admin, 'settings', { hide: watcher });
    await advance(EDIT_INTERVAL);
    expect([posts(), role.members]).toEqual([[], new Set()]);
  });
});

describe('the champion’s role', () => {
  it('goes from one month’s to the next, and to nobody after a month without games', async () => {
    const { discord, guild, win, crownWithRole, nextMonth, posts, white, black, admin } = await startNewsBot();
    const role = await crownWithRole();
    discord.giveRole(guild, admin, role);
    for (const players of [
      [white, black],
      [white, black],
      [black, white],
    ]) {
      await win(players);
      await nextMonth();
      expect(role.members).toEqual(new Set([admin, players[0]]));
    }
    await nextMonth();
    expect(role.members).toEqual(new Set([admin]));
    expect(posts()).toHaveLength(3);
  });

  it('is taken back when another is chosen, or the champion is turned off', async () => {
    const { score, crownWithRole, chooseRole, turn, discord, guild, query, white } = await startNewsBot();
    score(white, 1, { month: '2026-12' });
    const [first, second] = [await crownWithRole(), discord.addRole(guild, 'Second')];
    await chooseRole(second);
    expect([first.members, second.members]).toEqual([new Set(), new Set([white])]);
    await turn('postsChampion');
    expect([second.members, query('SELECT * FROM roleGrants')]).toEqual([new Set(), []]);
  });

  it('waits for a missing permission, which the page names, without holding up the post', async () => {
    const { score, chooseRole, turn, press, discord, guild, hearGateway, advance, posts, admin, white } =
      await startNewsBot();
    score(white, 1, { month: '2026-12' });
    const role = discord.addRole(guild, 'Champion');
    await chooseRole(role);
    const page = await turn('postsChampion');
    expect(page.content).toContain(en('roles.noPermission'));
    expect(posts()).toHaveLength(1);
    discord.grant(guild, 'ManageRoles');
    await hearGateway();
    expect((await press(admin, page, en('news.settings.retry'))).content).not.toContain('⚠️');
    await advance(5 * SECOND);
    expect(role.members).toEqual(new Set([white]));
  });

  it('is given after an outage and a restart, and not to one who has left', async () => {
    const { score, crownWithRole, nextMonth, restart, discord, guild, query, white, black } = await startNewsBot();
    for (const player of [white, black]) score(player, 1);
    const role = await crownWithRole();
    discord.leave(guild, black);
    discord.inject({ ...OUTAGE, route: 'addMemberRole' });
    await nextMonth();
    expect(role.members.size).toBe(0);
    await restart(MINUTE, () => discord.clearFaults());
    expect([role.members, query('SELECT * FROM roleGrants WHERE isDue')]).toEqual([new Set([white]), []]);
  });

  it('cannot be one that gives power', async () => {
    const { score, chooseRole, turn, discord, guild, white } = await startNewsBot();
    score(white, 1, { month: '2026-12' });
    discord.grant(guild, 'ManageRoles');
    const role = discord.addRole(guild, 'Moderator', { permissions: ['BanMembers'] });
    expectPrivate(await chooseRole(role), says('roles.powerful'));
    await turn('postsChampion');
    expect(role.members.size).toBe(0);
  });
});

describe('the daily puzzle', () => {
  const solvers = (count) => en('news.solvers', { solvers: count });
  async function solve(bot, user, board) {
    await solvePuzzle(bot, board, user);
    await bot.advance(EDIT_INTERVAL);
  }

  it('is posted with its picture, solved in private, and counts each solver once', async () => {
    const bot = await startNewsBot();
    const { turn, run, press, posts, now, white, black } = bot;
    await solve(bot, black, await run(black, 'puzzle'));
    await turn('postsPuzzle');
    const [post] = posts();
    expect(post.content).toContain(solvers(1));
    const board = await press(white, post, en('news.solve'));
    expectPrivate(board, en('puzzle.daily'));
    expect(board.files[0].description).toBe(post.files[0].description);
    await solve(bot, white, board);
    expectPrivate(await press(white, post, en('news.solve')), says('puzzle.doneForToday'));
    const counted = posts().filter(({ ephemeral }) => !ephemeral);
    expect(counted).toMatchObject([{ id: post.id, content: post.content.replace(solvers(1), solvers(2)) }]);
    expect(counted[0].files.map(({ bytes }) => bytes)).toEqual([post.files[0].bytes]);
    expect(post.content).not.toContain(en(`puzzle.themes.${dailyAt(now()).themes[0]}`));
  });

  it('closes at midnight, and its button then opens nothing', async () => {
    const { turn, press, advance, posts, query, white } = await startNewsBot();
    await turn('postsPuzzle');
    const [stale] = posts();
    await advance(12 * HOUR);
    expect(posts().map(labels)).toEqual([[], [en('news.solve')]]);
    expect(posts()[0].content).toContain(en('news.solversInTheEnd', { solvers: 0 }));
    expectPrivate(await press(white, stale, en('news.solve')), says('problems.puzzleClosed'));
    expect(query('SELECT * FROM puzzleAttempts')).toEqual([]);
  });

  it('is posted once a day whatever is switched, and the last one still closes', async () => {
    const { turn, advance, posts, query } = await startNewsBot();
    for (let presses = 0; presses < 4; presses++) await turn('postsPuzzle');
    await advance(DAY);
    expect(posts().map(labels)).toEqual([[]]);
    expect(query('SELECT dueAt FROM news')).toEqual([{ dueAt: null }]);
  });

  it('skips the days for which the bot was down, or could not post', async () => {
    const { turn, restart, advance, discord, posts, news } = await startNewsBot();
    await turn('postsPuzzle');
    await restart(5 * DAY);
    discord.revoke(news, 'SendMessages');
    await advance(DAY);
    discord.grant(news, 'SendMessages');
    await advance(DAY);
    await advance(MINUTE);
    expect(posts().map(({ content }) => content.match(/January (\d+)/)[1])).toEqual(['10', '15', '17']);
    expect(posts().flatMap(labels)).toEqual([en('news.solve')]);
  });
});

describe('the settings page', () => {
  it('names a missing permission, and a stuck post goes to the channel that is chosen next', async () => {
    const { turn, chooseChannel, discord, guild, news, posts } = await startNewsBot();
    discord.revoke(news, 'SendMessages');
    const permissions = en('news.permissions.SendMessages');
    expectPrivate(await turn('postsPuzzle'), says('news.warnings.cannotPost', { permissions }));
    const other = discord.addChannel(guild, 'other');
    discord.revoke(other, 'AttachFiles');
    expectPrivate(await chooseChannel(other), says('news.warnings.noPicture'));
    expect(posts()).toEqual([]);
    expect(discord.messages(other)).toMatchObject([{ files: [], content: expect.stringContaining('```') }]);
  });

  it('asks for a new channel once the old one is deleted', async () => {
    const { turn, openPage, discord, hearGateway, news } = await startNewsBot();
    await turn('postsPuzzle');
    discord.deleteChannel(news);
    await hearGateway();
    expectPrivate(await openPage(), says('news.warnings.noChannel'));
  });

  it('says that a server without the bot user gets no posts', async () => {
    const { discord, guild, turn, restart, query } = await startNewsBot();
    await restart(0, () => discord.removeBot(guild, { keepCommands: true }));
    expectPrivate(await turn('postsPuzzle'), says('news.warnings.noBot'));
    expect(query('SELECT * FROM announcements')).toEqual([]);
  });

  it('is closed to one who has lost Manage Server', async () => {
    const { openPage, press, posts, admin } = await startNewsBot();
    const page = await openPage();
    admin.manager = false;
    expectPrivate(await press(admin, page, says('news.settings.postsPuzzle')), says('problems.notManager'));
    expect(posts()).toEqual([]);
  });
});

it('purges a server’s news with it', async () => {
  const { discord, guild, score, crownWithRole, turn, restart, query, white } = await startNewsBot();
  score(white, 1, { month: '2026-12' });
  await crownWithRole();
  await turn('postsPuzzle');
  await restart(0, () => discord.removeBot(guild));
  await restart(91 * DAY);
  for (const table of ['news', 'roleGrants', 'announcements']) expect(query(`SELECT * FROM ${table}`)).toEqual([]);
});
