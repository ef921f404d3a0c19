import { copyFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { EDIT_INTERVAL, NONCE_LIFE } from '../../src/discord/delivery/announcer.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { announce } from '../../src/play/boards/announcements.js';
import { countSolver } from '../../src/play/seasons/puzzlePost.js';
import { dayOf } from '../../src/play/training/streak.js';
import { startNewsBot } from '../seasons/support.js';
import { en } from '../support/messages.js';
import { OUTAGE } from './support.js';

const FILES = ['', '-wal'];

/** The daily puzzle stands for any announcement: it is posted, and changes with each solver. */
async function startAnnouncing() {
  const bot = await startNewsBot();
  const { discord, guild, play, now } = bot;
  return {
    ...bot,
    post: () => bot.turn('postsPuzzle'),
    change: () => countSolver(play(), guild.id, dayOf(now())),
    tries: (route) => discord.requests.filter((request) => request.route === route).length,
    owed: () => bot.query('SELECT id FROM announcements WHERE changes > 0').length,
    expectOnePost: (solvers) =>
      expect(bot.posts()).toMatchObject([{ content: expect.stringContaining(en('news.solvers', { solvers })) }]),
  };
}

describe('an announcement', () => {
  it('is edited at most once in an interval, to its latest state, and not at all for the same words', async () => {
    const { post, change, advance, openPage, press, tries, expectOnePost, admin } = await startAnnouncing();
    await post();
    for (let changes = 0; changes < 3; changes++) {
      change();
      await advance(SECOND);
    }
    expect(tries('editMessage')).toBe(0);
    await advance(EDIT_INTERVAL - 3 * SECOND);
    expectOnePost(3);
    await press(admin, await openPage(), { customId: 'newsRetry' });
    await advance(EDIT_INTERVAL);
    expect(tries('editMessage')).toBe(1);
  });

  it('does not lose a change that comes while it is being sent', async () => {
    const { discord, post, change, skip, advance, expectOnePost } = await startAnnouncing();
    await post();
    change();
    skip(EDIT_INTERVAL);
    discord.events.on('request', function once({ route }) {
      if (route !== 'editMessage') return;
      discord.events.off('request', once);
      change();
    });
    await advance(0);
    await advance(EDIT_INTERVAL);
    expectOnePost(2);
  });

  it.each([false, true])('is posted after a long outage (with a restart: %s)', async (restarts) => {
    const { discord, post, advance, restart, posts, expectOnePost } = await startAnnouncing();
    discord.inject({ ...OUTAGE, route: 'createMessage' });
    await post();
    await advance(HOUR);
    expect(posts()).toEqual([]);
    discord.clearFaults();
    await (restarts ? restart(MINUTE) : advance(MINUTE));
    expectOnePost(0);
  });

  it('is not posted twice when the answer is lost, and then catches up', async () => {
    const { discord, post, change, advance, expectOnePost, owed } = await startAnnouncing();
    discord.inject({ kind: 'lost-response', route: 'createMessage', times: Number.POSITIVE_INFINITY });
    await post();
    discord.clearFaults();
    change();
    await advance(10 * SECOND);
    await advance(EDIT_INTERVAL);
    expectOnePost(1);
    expect(owed()).toBe(0);
  });

  it.each([
    [NONCE_LIFE / 2, 1],
    [HOUR, 0],
  ])('is not posted twice after a crash just as it arrived, and %i ms down', async (downFor, solversShown) => {
    const { discord, post, change, restart, advance, databasePath, expectOnePost } = await startAnnouncing();
    // The files as a kill at that moment would leave them.
    const copy = (from, to) => {
      for (const file of FILES) copyFileSync(`${databasePath}${from}${file}`, `${databasePath}${to}${file}`);
    };
    discord.events.on('request', ({ route }) => route === 'createMessage' && copy('', '.killed'));
    await post();
    await restart(downFor, () => copy('.killed', ''));
    change();
    await advance(EDIT_INTERVAL);
    expectOnePost(solversShown);
  });

  it('stays deleted, and is tried no more', async () => {
    const { discord, post, change, advance, posts, tries } = await startAnnouncing();
    await post();
    discord.deleteMessage(posts()[0]);
    for (const wait of [EDIT_INTERVAL, HOUR]) {
      change();
      await advance(wait);
    }
    expect([posts(), tries('editMessage')]).toEqual([[], 1]);
  });

  it('comes back after a deletion if its view asks for that', async () => {
    const { discord, run, advance, press, channel, admin, white } = await startAnnouncing();
    await run(admin, 'tournament create', { name: 'Open', format: 'swiss' });
    const [first] = discord.messages(channel).filter(({ ephemeral }) => !ephemeral);
    await press(white, first, en('tournament.buttons.join'));
    discord.deleteMessage(first);
    await advance(EDIT_INTERVAL);
    const shown = discord.messages(channel).filter(({ ephemeral }) => !ephemeral);
    expect(shown).toMatchObject([{ content: expect.stringContaining('Light') }]);
  });

  it('is forgotten with its channel', async () => {
    const { discord, news, post, change, advance, query } = await startAnnouncing();
    await post();
    discord.deleteChannel(news);
    change();
    await advance(EDIT_INTERVAL);
    expect(query('SELECT * FROM announcements')).toEqual([]);
  });

  it.each([
    ['a permission', ({ discord, news }) => discord.revoke(news, 'SendMessages')],
    ['AutoMod', ({ discord, guild }) => discord.blockWords(guild, '2027')],
  ])('backs off while %s keeps it out', async (_, refuse) => {
    const bot = await startAnnouncing();
    refuse(bot);
    await bot.post();
    const first = bot.tries('createMessage');
    for (let step = 0; step < 5; step++) await bot.advance(10 * SECOND);
    expect(bot.tries('createMessage')).toBe(first);
    await bot.advance(10 * SECOND);
    expect([bot.tries('createMessage'), bot.posts()]).toEqual([2 * first, []]);
  });

  it('is posted once the permission is back', async () => {
    const { discord, news, post, advance, expectOnePost } = await startAnnouncing();
    discord.revoke(news, 'ViewChannel');
    await post();
    discord.grant(news, 'ViewChannel');
    await advance(HOUR);
    expectOnePost(0);
  });

  it('is not crowded out by thousands that Discord refuses', async () => {
    const { discord, guild, play, now, post, settle, expectOnePost } = await startAnnouncing();
    const closed = discord.addChannel(guild, 'closed');
    discord.revoke(closed, 'SendMessages');
    const topic = { kind: 'puzzle', day: dayOf(now()) };
    const stuck = {
      scopeId: guild.id,
      channelId: closed.id,
      locale: 'en-US',
      label: '',
      topic,
      expiresAt: now() + DAY,
    };
    play().store.transaction(() => {
      for (let count = 0; count < 2500; count++) announce(play(), stuck);
    });
    await post();
    await settle();
    expectOnePost(0);
  });
});

it.each(['lost-response', 'lost-request'])(
  'leaves nothing of an announcement that is no longer wanted after a %s',
  async (kind) => {
    const { discord, post, advance, posts, owed, databasePath } = await startAnnouncing();
    discord.inject({ kind, route: 'createMessage', times: Number.POSITIVE_INFINITY });
    await post();
    expect(posts()).toHaveLength(kind === 'lost-response' ? 1 : 0);
    const db = new Sqlite(databasePath);
    db.prepare('UPDATE announcements SET topic = ?').run(JSON.stringify({ kind: 'replaced', tournamentId: 1 }));
    db.close();
    discord.clearFaults();
    await advance(MINUTE);
    expect([posts().length, owed()]).toEqual([0, 0]);
  },
);
