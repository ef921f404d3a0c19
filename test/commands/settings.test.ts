import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DAY, SECOND } from '../../src/model/time.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

const three = { variant: 'three' };

describe('/settings', () => {
  it('needs Manage Server, also at every press', async () => {
    const { discord, run, press, channel, admin, white } = await startTestBot();
    expectPrivate(
      (await discord.command(white, channel, 'settings', {}, { unchecked: true })).message,
      says('problems.notManager'),
    );
    const panel = await run(admin, 'settings');
    admin.manager = false;
    for (const label of [says('settings.threads'), en('buttons.reset')])
      expectPrivate(await press(admin, panel, label), says('problems.notManager'));
  });

  it('sets the default variant, flying, clock and theme', async () => {
    const { pressTwice, skip, run, press, select, begin, admin } = await startTestBot();
    let panel = await run(admin, 'settings');
    for (const pick of ['six', '5+5']) panel = await select(admin, panel, [pick]);
    panel = await press(admin, panel, says('settings.flying'));
    const wood = await begin();
    expect(wood.content).toContain(
      [en('variants.six'), en('terms.flying'), en('terms.rated'), en('terms.live', { minutes: 5, seconds: 5 })].join(
        ' · ',
      ),
    );
    expect((await begin({ variant: 'nine', flying: false, clock: '1d' })).content).toContain(
      [en('variants.nine'), en('terms.noFlying'), en('terms.rated'), en('terms.days', { days: 1 })].join(' · '),
    );

    await select(admin, panel, ['slate']);
    skip(SECOND);
    await pressTwice(admin, panel, says('settings.flying'));
    const slate = await begin();
    expect(slate.content).toContain(`${en('variants.six')} · ${en('terms.rated')}`);
    expect(slate.files[0].bytes).not.toEqual(wood.files[0].bytes);
  });

  it('keeps new games to the allowed channels and their threads, and lets running ones finish', async () => {
    const { discord, guild, run, select, begin, type, admin, white } = await startTestBot();
    await begin();
    const allowed = discord.addChannel(guild);
    const panel = await select(admin, await run(admin, 'settings'), [allowed]);
    for (const name of ['challenge', 'computer']) expectPrivate(await run(white, name), `<#${allowed.id}>`);
    expect((await run(white, 'leaderboard')).ephemeral).toBe(true);
    expect((await run(white, 'challenge', {}, discord.addThread(allowed))).ephemeral).toBe(false);
    await type('d6 f4');
    await select(admin, panel, [], 'set:channels');
    expect((await run(white, 'challenge')).ephemeral).toBe(false);
  });

  it('gives each game a thread, or says which permission that takes', async () => {
    const { discord, run, press, begin, type, board, boards, last, channel, admin, white, black } =
      await startTestBot();
    await press(admin, await run(admin, 'settings'), says('settings.threads'));
    const first = await begin();
    const thread = [...discord.channels.values()].find(({ parent }) => parent === channel);
    expect(discord.current(first).content).toMatch(says('challenge.inThread', { thread: `<#${thread.id}>` }));
    expect([boards(), board(thread).pinged.toSorted()]).toEqual([[], [white.id, black.id].sort()]);
    await type('d6 f4', [white, black], thread);
    expect(boards(thread)).toHaveLength(1);

    discord.revoke(channel, 'CreatePublicThreads');
    await begin();
    expect(boards()).toHaveLength(1);
    expect(discord.messages(channel, black).some(({ content }) => content.includes(en('challenge.noThread')))).toBe(
      true,
    );
    expect(last().pinged).toEqual([white.id]);
  });

  it('hides a cheat, through later games too, and shows them again', async () => {
    const { win, run, admin, white, black } = await startTestBot();
    await win();
    expectPrivate(await run(admin, 'settings', { hide: white }), en('settings.hidden', { names: '**Light**' }));
    await win();
    for (const [period, first] of Object.entries({ all: '🥇', month: '**1.**' })) {
      const { content } = await run(black, 'leaderboard', { ...three, period });
      expect([content.includes('Light'), content.includes(`${first} **Dark**`)]).toEqual([false, true]);
    }
    await run(admin, 'settings', { unhide: white });
    expect((await run(black, 'leaderboard', three)).content).toContain('🥇 **Light**');
  });

  it('resets the leaderboard only when confirmed, and keeps the games', async () => {
    const { skip, win, run, press, query, admin, white } = await startTestBot();
    await win();
    const question = await press(admin, await run(admin, 'settings'), en('buttons.reset'));
    expect((await run(white, 'leaderboard', three)).content).toContain('Light');
    skip(SECOND);
    await press(admin, question, en('buttons.reset'));
    expect((await run(white, 'leaderboard', three)).content).toContain(en('leaderboard.empty'));
    expect((await run(white, 'profile')).content).not.toContain('1662');
    expect((await win()).content).toContain('1500 → **1662?**');
    expect(query('SELECT id FROM games')).toHaveLength(2);
  });
});

describe('privacy', () => {
  it('stores nothing about someone who only looks', async () => {
    const { win, run, databasePath, watcher } = await startTestBot();
    await win();
    for (const name of ['leaderboard', 'help', 'rules', 'games', 'profile', 'preferences']) await run(watcher, name);
    expect(readFileSync(`${databasePath}-wal`).includes(watcher.id)).toBe(false);
  });

  it('gives a player their data', async () => {
    const { win, run, press, white, black } = await startTestBot();
    await win();
    await run(black, 'challenge', { opponent: white });
    const answer = await press(white, await run(white, 'preferences'), en('buttons.download'));
    expect(answer.ephemeral).toBe(true);
    expect(JSON.parse(Buffer.from(answer.files[0].bytes).toString())).toMatchObject({
      id: white.id,
      profile: { pings: true, challenges: true },
      places: [{ name: 'Light', wins: 1 }],
      headToHead: [{ wins: 1 }],
      ratings: [{ variant: 'three', history: [1500, 1662] }],
      standings: [{ season: '2027-01' }, { season: 'all' }],
      challenges: [{ opponentId: white.id }],
      games: [{ moves: 'a1 a2 b1 b2 c1' }],
    });
  });

  it('erases a player from the files, and leaves opponents their games and ratings', async () => {
    const { pressTwice, win, begin, type, run, press, board, advance, databasePath, white, black } =
      await startTestBot();
    const final = await win();
    await begin();
    await type('d6 f4');
    await run(white, 'computer', { level: 1, color: 'white' });
    await run(white, 'challenge', { opponent: black });
    await press(white, await run(white, 'preferences'), says('preferences.labels.pings'));
    await pressTwice(white, await run(white, 'preferences'), en('buttons.erase'));

    for (const file of [databasePath, `${databasePath}-wal`]) {
      for (const trace of [white.id, 'Light'])
        expect(readFileSync(file).includes(trace), `${trace} in ${file}`).toBe(false);
    }
    await advance(3000);
    expect(board().content).toContain(en('ending.reasons.resigned', { loser: `**${en('names.anonymous')}**` }));
    const against = en('games.against', { name: en('names.anonymous') });
    expect((await run(black, 'games')).content).toMatch(
      pattern`${against}.*${en('outcomes.won')}.*\n.*${against}.*${en('outcomes.lost')}`,
    );
    expect((await run(black, 'leaderboard', three)).content).toMatch(
      pattern`🥇 \*\*Dark\*\* · ${en('leaderboard.score', { score: 757 })}\n-# ${says('leaderboard.rating', { rating: /1338\? ±\d+/ })}`,
    );
    expectPrivate(await press(black, final, en('buttons.rematch')), says('problems.opponentGone'));
  });

  it('spares a game that users began in a server after it removed the bot', async () => {
    const { discord, win, begin, type, advance, query, white, black } = await startTestBot();
    const guild = discord.addGuild();
    const place = discord.addChannel(guild);
    await win([white, black], place);
    discord.removeBot(guild);
    await advance(0);
    await advance(89 * DAY);
    await begin({ variant: 'three' }, [white, black], place);
    await advance(DAY);
    expect(query('SELECT id FROM games')).toEqual([{ id: 2 }]);
    expect((await type('a1 a2 b1 b2 c1', [white, black], place)).content).toContain(
      en('ending.wins', { name: '**Light**' }),
    );
  });

  it('deletes a server’s data 90 days after removal, but not for an outage or if invited back', async () => {
    const { discord, win, advance, query, white, black } = await startTestBot();
    const guilds = [discord.addGuild(), discord.addGuild(), discord.addGuild()];
    const [removed, invitedBack, inOutage] = guilds;
    for (const guild of guilds) await win([white, black], discord.addChannel(guild));
    const scopes = () => query('SELECT scopeId FROM games ORDER BY id').map(({ scopeId }) => scopeId);
    discord.removeBot(removed);
    discord.removeBot(invitedBack);
    discord.startOutage(inOutage);
    await advance(0);
    await advance(90 * DAY - 1);
    discord.inviteBot(invitedBack);
    await advance(0);
    expect(scopes()).toHaveLength(3);

    await advance(1);
    await advance(1);
    expect(scopes()).toEqual([invitedBack.id, inOutage.id]);
    for (const table of ['members', 'rivals', 'ratings']) expect(query(`SELECT * FROM ${table}`)).toHaveLength(4);
    expect(query('SELECT * FROM servers WHERE id = ?', removed.id)).toEqual([]);
  });
});
