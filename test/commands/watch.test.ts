import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, isBoard, keys, labels, startTestBot } from '../support/testBot.js';

const listed = (message) => labels(message).filter((label) => label.startsWith('#'));

describe('/watch', () => {
  it('lists running games, the live ones first, a page at a time', async () => {
    const { run, press, begin, win, white, watcher } = await startTestBot();
    expectPrivate(await run(watcher, 'watch'), says('watch.none'));
    await win();
    await begin({ clock: '5+5' });
    for (let game = 0; game < 4; game++) await begin();
    await run(white, 'computer', { variant: 'three', color: 'white' });
    await run(white, 'puzzle');
    const first = await run(watcher, 'watch');
    expect(listed(first)).toEqual(['#2', '#6', '#5', '#4', '#3']);
    const second = await press(watcher, first, en('buttons.next'));
    expect(labels(second)).toEqual(['#7', en('buttons.previous')]);
  });

  it('lists only what the asker can see, threads included', async () => {
    const { run, begin, discord, guild, channel, white, black, watcher, admin } = await startTestBot();
    const hidden = discord.addChannel(guild, 'hidden');
    const [open, secret, underHidden] = [channel, channel, hidden].map((parent) => discord.addThread(parent));
    discord.restrict(hidden, white, black, admin);
    discord.restrict(secret, white, black, admin);
    for (const place of [open, hidden, secret, underHidden]) await begin({}, [white, black], place);
    discord.archive(open);

    const list = await run(watcher, 'watch');
    expect(listed(list)).toEqual(['#1']);
    expect(list.content).toContain(`/${open.id})`);
    expect(listed(await run(admin, 'watch'))).toEqual(['#4', '#2', '#1']);
    expect(listed(await run(admin, 'watch', {}, secret))).toEqual(['#4', '#3', '#2', '#1']);
    expect(listed(await run(white, 'watch'))).toEqual(['#4', '#3', '#2', '#1']);
  });

  it('shows a game from another channel privately, for as long as the asker can see it', async () => {
    const { run, press, begin, type, advance, discord, guild, white, black, watcher } = await startTestBot();
    const other = discord.addChannel(guild, 'other');
    await begin({}, [white, black], other);
    const board = await press(watcher, await run(watcher, 'watch'), '#1');
    expect([board.ephemeral, isBoard(board), keys(board)]).toEqual([true, true, []]);
    expect(board.content).toContain(en('board.goal'));
    expect(board.content).not.toContain(en('board.keys'));
    await type('d2', [white, black], other);
    const refreshed = await press(watcher, board, en('buttons.refresh'));
    expect([refreshed.id, refreshed.content]).toEqual([board.id, expect.stringContaining('d2')]);
    discord.hide(other, watcher);
    await advance(MINUTE);
    expectPrivate(await press(watcher, refreshed, en('buttons.refresh')), says('problems.unknownGame'));
  });

  it('keeps to the one channel where the bot is no member', async () => {
    const { run, begin, discord, white, black, watcher } = await startTestBot();
    const guild = discord.addGuild({ hasBot: false });
    const [here, there] = ['here', 'there'].map((name) => discord.addChannel(guild, name));
    await begin();
    for (const place of [here, there]) await begin({}, [white, black], place);
    expect(listed(await run(watcher, 'watch', {}, here))).toEqual(['#2']);
  });
});

describe('a profile', () => {
  it('leads to the player’s games in sight, running ones first, and replays them privately', async () => {
    const { run, press, begin, win, advance, discord, guild, channel, white, black, watcher, admin } =
      await startTestBot();
    const hidden = discord.addChannel(guild, 'hidden');
    discord.restrict(hidden, white, black);
    await begin({}, [admin, white]);
    for (const place of [channel, hidden, channel, channel, channel, channel]) {
      await win([white, black], place);
      await advance(2 * MINUTE);
    }
    await begin({}, [black, admin]);

    const list = await press(watcher, await run(watcher, 'profile', { player: white }), en('watch.games'));
    expectPrivate(list, /1–0/);
    expect(listed(list)).toEqual(['#1', '#7', '#6', '#5', '#4']);
    const older = await press(watcher, list, en('buttons.next'));
    expect(listed(older)).toEqual(['#2']);
    const board = await press(watcher, older, '#2');
    await press(watcher, board, en('buttons.replay'));
    const replay = discord.messages(channel).find(({ files }) => files[0]?.name === 'replay.gif');
    expect(replay.ephemeral).toBe(true);
  });
});

describe('a member’s context menu', () => {
  it('challenges them, and shows their profile', async () => {
    const { discord, settle, press, channel, white, black } = await startTestBot();
    const pick = async (name, target) => {
      const { message } = await discord.userCommand(white, channel, en(name), target);
      await settle();
      return message;
    };
    expectPrivate(await pick('memberMenu.profile', black), says('profile.none', { name: '**Dark**' }));
    expectPrivate(await pick('memberMenu.challenge', white), says('problems.challengeSelf'));
    const challenge = await pick('memberMenu.challenge', black);
    expect(challenge.pinged).toEqual([black.id]);
    expect(isBoard(await press(black, challenge, en('buttons.accept')))).toBe(true);
    expect((await pick('memberMenu.profile', black)).content).toContain('Dark');
    expect(isBoard(await pick('memberMenu.challenge', discord.botUser))).toBe(true);
  });
});
