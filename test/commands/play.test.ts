import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, isBoard, keys, startTestBot } from '../support/testBot.js';
import { eraseData } from './support.js';

const WAITING = says('lobby.waiting');

function games({ query }) {
  return query(`SELECT ruleSet, clock ->> 'control' AS control, rated, channelId, white, black
    FROM games JOIN boards USING (id) WHERE source = 'challenge'`);
}

describe('/play', () => {
  it('waits, seats the next to ask, pings both, and closes the wait', async () => {
    const bot = await startTestBot();
    const { run, discord, white, black, query } = bot;
    const wait = await run(white, 'play');
    expect(wait).toMatchObject({ ephemeral: false, pinged: [], content: expect.stringMatching(WAITING) });

    expect(isBoard(await run(black, 'play'))).toBe(true);
    expect(games(bot)).toMatchObject([{ ruleSet: 'nine-flying', control: '3d', rated: 1 }]);
    expect([white, black].map((user) => discord.pings(user).length)).toEqual([1, 1]);
    expect(discord.current(wait)).toMatchObject({ buttons: [], content: expect.stringMatching(says('lobby.seated')) });
    expect(query('SELECT * FROM challenges')).toEqual([]);
  });

  it.each([
    [{}, { variant: 'three', clock: '7+3' }, { ruleSet: 'three', control: '7+3' }],
    [{ variant: 'three', clock: '2d' }, {}, { ruleSet: 'three', control: '2d' }],
    [{ variant: 'three' }, { clock: '5+5' }, { ruleSet: 'three', control: '5+5' }],
    [{ clock: '5 + 5' }, { clock: '5+5' }, { control: '5+5' }],
    [{ clock: '5+5' }, { clock: '3+2' }, undefined],
    [{ variant: 'three' }, { variant: 'nine' }, undefined],
  ])('makes of %o and %o the game %o', async (first, second, game) => {
    const bot = await startTestBot();
    await bot.run(bot.white, 'play', first);
    await bot.run(bot.black, 'play', second);
    expect(games(bot)).toMatchObject(game ? [game] : []);
  });

  it('takes an open challenge on its own terms, but none that names somebody or sets a position', async () => {
    const bot = await startTestBot();
    const { run, white, black, watcher, admin } = bot;
    await run(admin, 'challenge', { opponent: watcher });
    await run(admin, 'challenge', { position: '..WBBB..WB.BWW.WWW...... b 1 2' });
    await run(white, 'challenge', { color: 'black', rated: false });
    expect((await run(black, 'play', { clock: '5+5' })).content).toMatch(WAITING);
    await run(black, 'play');
    expect(games(bot)).toMatchObject([{ white: black.id, black: white.id, rated: 0, control: '3d' }]);
    // Their own wait has ended with it.
    expect((await run(watcher, 'play')).content).toMatch(WAITING);
  });

  it('makes two games of four who ask at once', async () => {
    const bot = await startTestBot();
    const users = [bot.white, bot.black, bot.watcher, bot.admin];
    await Promise.all(users.map((user) => bot.run(user, 'play')));
    const seated = games(bot).flatMap(({ white, black }) => [white, black]);
    expect(seated.sort()).toEqual(users.map(({ id }) => id).sort());
    expect(bot.discord.messages(bot.channel).filter(({ content }) => WAITING.test(content))).toEqual([]);
  });

  it('lets a live wait lapse in minutes, and says so even after a restart', async () => {
    const bot = await startTestBot();
    const wait = await bot.run(bot.white, 'play', { clock: '3+2' });
    await bot.restart(11 * MINUTE);
    expect(bot.discord.current(wait)).toMatchObject({ content: en('lobby.lapsed'), buttons: [] });
    await bot.run(bot.black, 'play');
    expect(games(bot)).toEqual([]);
  });

  it('gives an old wait for any clock a game of days, and no live one', async () => {
    const bot = await startTestBot();
    await bot.run(bot.white, 'play');
    await bot.advance(HOUR);
    await bot.run(bot.black, 'play', { clock: '3+2' });
    expect(games(bot)).toEqual([]);
    await bot.run(bot.watcher, 'play', { clock: '1d' });
    expect(games(bot)).toMatchObject([{ control: '1d' }]);
  });

  it('waits only once, and can be cancelled by the one who waits', async () => {
    const { run, press, discord, query, white, black } = await startTestBot();
    const first = await run(white, 'play');
    expectPrivate(await run(white, 'play'), says('lobby.alreadyWaiting'));
    const second = await run(white, 'play', { clock: '1d' });
    expect(discord.current(first)).toMatchObject({ content: en('lobby.closed'), buttons: [] });
    expect(query('SELECT id FROM challenges')).toHaveLength(1);

    expectPrivate(await press(black, second, en('buttons.cancel')), says('problems.notChallenger'));
    await press(white, await run(white, 'play', { clock: '1d' }), en('buttons.cancel'));
    expect(discord.current(second).buttons).toEqual([]);
    expect(query('SELECT id FROM challenges')).toEqual([]);
  });

  it('can be accepted by its button, and goes with an erasure', async () => {
    const bot = await startTestBot();
    const { run, press, discord, white, black, watcher } = bot;
    expect(isBoard(await press(black, await run(white, 'play'), en('buttons.accept')))).toBe(true);
    expect(discord.pings(white)).toHaveLength(1);
    const wait = await run(watcher, 'play');
    await eraseData(bot, watcher);
    expect(discord.current(wait)).toMatchObject({ content: en('lobby.closed'), buttons: [] });
  });

  it.each(['white', 'black'])('passes over a pair when %s has blocked the other', async (blocker) => {
    const bot = await startTestBot();
    const { run, white, black, watcher } = bot;
    await run(bot[blocker], 'preferences', { block: blocker === 'white' ? black : white });
    await run(white, 'play');
    expect((await run(black, 'play')).content).toMatch(WAITING);
    await run(watcher, 'play');
    expect(games(bot)).toHaveLength(1);
  });

  it('keeps to the cool-down on rated games, on both sides', async () => {
    const { run, begin, advance, white, black, watcher } = await startTestBot();
    await run(white, 'play');
    for (let aborted = 0; aborted < 3; aborted++) {
      await begin();
      await run(white, 'resign');
      await advance(2 * MINUTE);
    }
    expect((await run(black, 'play')).content).toMatch(WAITING);
    expectPrivate(await run(white, 'play', { clock: '1d' }), says('trouble.tooManyAborts'));
    expect(isBoard(await run(watcher, 'play'))).toBe(true);
  });

  it('gives no live game to somebody who has begun one while waiting', async () => {
    const { run, press, begin, advance, white, black, watcher } = await startTestBot();
    const wait = await run(white, 'play', { clock: '5+5' });
    await advance(MINUTE);
    await begin({ clock: '3+2' }, [white, black]);
    expectPrivate(await press(watcher, wait, en('buttons.accept')), says('problems.challengesOff'));
    expect((await run(watcher, 'play')).content).toMatch(WAITING);
  });

  it('holds the game against the computer during a live one, and keeps it for afterwards', async () => {
    const bot = await startTestBot();
    const { run, press, discord, white, black } = bot;
    const wait = await run(white, 'play', { clock: '5+5' });
    const solo = await press(white, wait, en('buttons.play'));
    await bot.advance(MINUTE);
    await run(black, 'play');
    const point = keys(discord.current(solo))[0];
    expectPrivate(await press(white, discord.current(solo), point), says('problems.liveGameGoing'));

    const [game] = games(bot);
    const players = game.white === white.id ? [white, black] : [black, white];
    await bot.tap(bot.board(), 'a1 a4', players);
    // Neither is asked which game they mean.
    await bot.type('d1 d2', players);
    await run(black, 'resign');
    await bot.advance(MINUTE);
    expect((await press(white, discord.current(solo), point)).ephemeral).toBe(false);
  });

  it('leaves no wait behind if Discord does not take its message', async () => {
    const { discord, settle, query, channel, white } = await startTestBot();
    const fault = discord.inject({ kind: 'server-error', route: 'callback', times: 4 });
    void discord.command(white, channel, 'play').catch(() => {});
    await discord.waitFor(() => fault.hits === 4);
    await settle();
    expect(query('SELECT * FROM challenges')).toEqual([]);
  });

  it('says so if the one who waits cannot be pinged', async () => {
    const { run, press, last, channel, white } = await startTestBot();
    await press(white, await run(white, 'preferences'), `${en('preferences.labels.pings')}: ${en('switch.on')}`);
    await run(white, 'play');
    expectPrivate(last(channel, white), says('lobby.pingsOff'));
  });
});

describe('where /play seats people', () => {
  async function withTwoChannels() {
    const bot = await startTestBot();
    const other = bot.discord.addChannel(bot.guild, 'other');
    await bot.hearGateway();
    return { ...bot, other };
  }

  it('is where the second asked, if the first can see that', async () => {
    const bot = await withTwoChannels();
    const wait = await bot.run(bot.white, 'play');
    await bot.run(bot.black, 'play', {}, bot.other);
    expect(games(bot)).toMatchObject([{ channelId: bot.other.id }]);
    expect(bot.discord.pings(bot.white).map(({ channel }) => channel)).toEqual([bot.other]);
    expect(bot.discord.current(wait).content).toContain(bot.other.id);
  });

  it.each(['channel', 'thread'])('is where the first waits, if the second asked in a private %s', async (kind) => {
    const bot = await withTwoChannels();
    const { discord, white, black } = bot;
    const hidden = kind === 'thread' ? discord.addThread(bot.other) : bot.other;
    discord.restrict(hidden, black);
    await bot.run(white, 'play');
    expectPrivate(await bot.run(black, 'play', {}, hidden), says('lobby.seatedElsewhere'));
    expect(bot.board().pinged.toSorted()).toEqual([white.id, black.id].sort());
    expect(bot.boards(hidden)).toEqual([]);
  });

  it.each([true, false])('is a thread where the first waits, if threads are on and allowed (%s)', async (isAllowed) => {
    const bot = await withTwoChannels();
    const { discord, run, channel, other, admin, white, black } = bot;
    await bot.press(admin, await run(admin, 'settings'), says('settings.threads'));
    discord.restrict(other, black);
    if (!isAllowed) discord.revoke(channel, 'CreatePublicThreads');
    await run(white, 'play');
    const answer = await run(black, 'play', {}, other);
    const thread = [...discord.channels.values()].find(({ parent }) => parent === channel);
    const place = isAllowed ? thread : channel;
    expectPrivate(answer, place.id);
    expect(bot.boards(place)).toHaveLength(1);
    expect([white, black].map((user) => discord.pings(user).map((ping) => ping.channel))).toEqual([[place], [place]]);
  });

  it('is nowhere if neither can see the other’s channel', async () => {
    const bot = await withTwoChannels();
    bot.discord.restrict(bot.channel, bot.white);
    bot.discord.restrict(bot.other, bot.black);
    await bot.run(bot.white, 'play');
    expect((await bot.run(bot.black, 'play', {}, bot.other)).content).toMatch(WAITING);
  });

  it('is a private thread, for two who both asked there', async () => {
    const bot = await withTwoChannels();
    const thread = bot.discord.addThread(bot.other);
    bot.discord.restrict(thread, bot.white, bot.black);
    for (const user of [bot.white, bot.black]) await bot.run(user, 'play', {}, thread);
    expect(games(bot)).toMatchObject([{ channelId: thread.id }]);
  });

  it('leaves a challenge in a hidden channel to those who can see it', async () => {
    const bot = await withTwoChannels();
    bot.discord.restrict(bot.other, bot.white);
    await bot.run(bot.white, 'challenge', {}, bot.other);
    expect((await bot.run(bot.black, 'play')).content).toMatch(WAITING);
  });

  it('passes over one who has lost a role, or left, since they asked', async () => {
    const bot = await withTwoChannels();
    const { discord, guild, run, other, white, black, watcher } = bot;
    const club = discord.addRole(guild, 'Club');
    for (const user of [white, black]) discord.giveRole(guild, user, club);
    discord.restrict(other, club);
    await run(white, 'play', { clock: '1d' }, other);
    const left = await run(watcher, 'play', { clock: '7d' });
    discord.takeRole(guild, white, club);
    discord.leave(guild, watcher);
    expect((await run(black, 'play', {}, other)).content).toMatch(WAITING);
    expect(discord.current(left).buttons).toEqual([]);
  });

  it('is not under an Accept that the one who waits can no longer see', async () => {
    const { run, press, discord, other, white, black } = await withTwoChannels();
    const wait = await run(white, 'play', {}, other);
    discord.hide(other, white);
    expectPrivate(await press(black, wait, en('buttons.accept')), says('problems.challengesOff'));
  });

  it('is where the first waits, if Discord does not say what they can see', async () => {
    const bot = await withTwoChannels();
    await bot.run(bot.white, 'play');
    bot.discord.inject({ kind: 'server-error', route: 'getMember', times: 4 });
    await bot.run(bot.black, 'play', {}, bot.other);
    expect(games(bot)).toMatchObject([{ channelId: bot.channel.id }]);
  });

  it('is only a channel that allows games', async () => {
    const bot = await withTwoChannels();
    const { run, select, admin, white, black, channel, other } = bot;
    await run(white, 'play');
    bot.discord.restrict(other, black);
    await select(admin, await run(admin, 'settings'), [other], 'set:channels');
    expectPrivate(await run(black, 'play', {}, channel), says('trouble.wrongChannel'));
    expect((await run(black, 'play', {}, other)).content).toMatch(WAITING);
  });

  it('is the one channel where the bot is no member, and a wait lapses there too', async () => {
    const bot = await startTestBot();
    const { discord, run, white, black, watcher } = bot;
    const guild = discord.addGuild({ hasBot: false });
    const [here, there] = ['here', 'there'].map((name) => discord.addChannel(guild, name));
    const lapsing = await run(watcher, 'play', { clock: '5+5' }, there);
    expect((await run(white, 'play', {}, here)).content).toMatch(WAITING);
    await run(black, 'play', {}, here);
    expect(games(bot)).toMatchObject([{ channelId: here.id }]);
    expect(discord.pings(white)).toHaveLength(1);
    await bot.advance(10 * MINUTE);
    expect(discord.current(lapsing).content).toBe(en('lobby.lapsed'));
  });

  it('is a DM between people, unrated, but not one with the bot', async () => {
    const bot = await startTestBot();
    const { discord, run, press, white, black } = bot;
    const alone = await run(white, 'play', {}, discord.addDm(white));
    expectPrivate(alone, says('lobby.alone'));
    expect(isBoard(await press(white, alone, en('buttons.play')))).toBe(true);
    const chat = discord.addDm(white, black);
    for (const user of [white, black]) await run(user, 'play', {}, chat);
    expect(games(bot)).toMatchObject([{ channelId: chat.id, rated: 0 }]);
  });
});

describe('/challenge beside others who look for a game', () => {
  it('points to a matching one, and binds nobody until its button is pressed', async () => {
    const bot = await startTestBot();
    const { run, last, discord, channel, white, black } = bot;
    const theirs = await run(white, 'challenge');
    const own = await run(black, 'challenge', { color: 'white' });
    const pointer = last(channel, black);
    expectPrivate(pointer, says('lobby.instead', { name: '**Light**' }));
    expect(pointer.content).toContain(theirs.id);
    expect(games(bot)).toEqual([]);

    await discord.press(black, pointer, en('lobby.playThem'));
    await bot.settle();
    expect(games(bot)).toMatchObject([{ white: black.id, black: white.id }]);
    expect([theirs, own].flatMap((message) => discord.current(message).buttons)).toEqual([]);
  });

  it('keeps the own challenge if the other has gone meanwhile', async () => {
    const { run, press, last, query, channel, white, black } = await startTestBot();
    const theirs = await run(white, 'play');
    await run(black, 'challenge', { clock: '5+5' });
    const pointer = last(channel, black);
    await press(white, theirs, en('buttons.cancel'));
    expectPrivate(await press(black, pointer, en('lobby.playThem')), says('problems.challengeGone'));
    expect(query('SELECT challengerId FROM challenges')).toEqual([{ challengerId: black.id }]);
  });

  it('points to none on other terms, of somebody else than the one named, or out of sight', async () => {
    const { run, last, discord, guild, channel, white, black, watcher } = await startTestBot();
    const hidden = discord.addChannel(guild, 'hidden');
    discord.restrict(hidden, watcher);
    await run(watcher, 'play', { clock: '7d' }, hidden);
    await run(white, 'challenge', { color: 'white' });
    for (const options of [
      { clock: '7d' },
      { rated: false },
      { flying: false },
      { color: 'white' },
      { opponent: watcher },
    ]) {
      const own = await run(black, 'challenge', options);
      expect(last(channel, black).id).toBe(own.id);
    }
  });

  it('expires in minutes with a live clock, as does a rematch', async () => {
    const { run, press, win, advance, discord, channel, white, black } = await startTestBot();
    const rematch = await press(white, await win([white, black], channel, { clock: '5+5' }), en('buttons.rematch'));
    const [live, slow] = [await run(white, 'challenge', { clock: '3+2' }), await run(white, 'challenge')];
    const isOpen = () => [rematch, live, slow].map((message) => discord.current(message).buttons.length > 0);
    await advance(9 * MINUTE);
    expect(isOpen()).toEqual([true, true, true]);
    await advance(MINUTE);
    expect(isOpen()).toEqual([false, false, true]);
    await advance(DAY);
    expect(discord.current(slow).content).toBe(en('challenge.expired'));
  });
});
