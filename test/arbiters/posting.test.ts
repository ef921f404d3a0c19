import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/model/time.js';
import { eraseData } from '../commands/support.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, keys, startTestBot } from '../support/testBot.js';
import { booksOf, REASON, rule, rulingsIn } from './support.js';

describe('a ruling', () => {
  it('is posted once with its reason, pings both players, and redraws the board where it stands', async () => {
    const bot = await startTestBot();
    const { boards, white, black } = bot;
    const before = await bot.win();
    const answer = await rule(bot, 1, 'black');
    await bot.advance(MINUTE);
    expect(rulingsIn(bot).map(({ id }) => id)).toEqual([answer.id]);
    expect(answer.content).toMatch(says('arbiter.acts.set', { arbiter: '**Admin**' }));
    expect(answer.content).toContain(REASON);
    expect(answer.content).toContain('1662 → 1338');
    expect(answer.pinged).toEqual([white.id, black.id]);
    expect(boards().map(({ id }) => id)).toEqual([before.id]);
    expect(boards()[0].content).toContain(`${en('ending.wins', { name: '**Dark**' })} ${en('ending.reasons.arbiter')}`);
    expect(boards()[0].content).toContain('**Dark** 1500 → **1662?**');
    expect(boards()[0].files[0].bytes).not.toEqual(before.files[0].bytes);
  });

  it('ends a running game, and pings each player once', async () => {
    const bot = await startTestBot();
    const { discord, run, board, white, black } = bot;
    await bot.begin();
    await bot.type('d6 f4');
    const pings = () => [white, black].map((user) => discord.pings(user).length);
    const before = pings();
    const { id: replaced } = board();
    expect((await rule(bot, 1, 'void')).content).not.toContain(replaced);
    expect(pings()).toEqual(before.map((count) => count + 1));
    expect(board().content).toContain(en('ending.reasons.voided'));
    expect(keys(board())).toEqual([]);
    expectPrivate(await run(white, 'move', { move: 'a1' }), says('trouble.gameOver'));
  });

  it('made elsewhere is posted there too, and pings only in the game’s channel', async () => {
    const bot = await startTestBot();
    const place = bot.discord.addChannel(bot.guild);
    await bot.win();
    await rule(bot, 1, 'void', { place });
    expect(rulingsIn(bot).map(({ pinged }) => pinged.length)).toEqual([2]);
    expect(rulingsIn(bot, place).map(({ pinged }) => pinged.length)).toEqual([0]);
  });

  it('is posted although the answer fails and the bot restarts', async () => {
    const bot = await startTestBot({ expectErrors: true, standIn: { deadlineMs: 1500 } });
    const { discord } = bot;
    await bot.win();
    discord.inject({ kind: 'server-error', route: ['callback', 'createMessage'], times: 1000 });
    await expect(rule(bot, 1, 'void')).rejects.toThrow();
    await bot.restart(MINUTE, () => discord.clearFaults());
    expect(rulingsIn(bot)).toHaveLength(1);
    expect(bot.board().content).toContain(en('ending.reasons.voided'));
  });

  it('is public in a server without the bot user, whose roles count too', async () => {
    const bot = await startTestBot();
    const { discord, white, black, watcher } = bot;
    const guild = discord.addGuild({ hasBot: false, hasCommands: true });
    const place = discord.addChannel(guild);
    const role = discord.addRole(guild, 'Arbiters');
    bot.play().store.servers.changeSettings(guild.id, { arbiterRoleId: role.id });
    discord.giveRole(guild, watcher, role);
    await bot.win([white, black], place);
    await rule(bot, 1, 'void', { place, by: watcher });
    expect(rulingsIn(bot, place)).toHaveLength(1);
  });

  it('keeps its reason inert, and is posted even if AutoMod blocks that', async () => {
    const bot = await startTestBot();
    await bot.win();
    const { content, pinged } = await rule(bot, 1, 'draw', { reason: `@everyone <@${bot.watcher.id}> [a](b) x.com` });
    expect(content).not.toMatch(/(?<!\\)@everyone|\[a\]\(b\)|x\.com/);
    expect(pinged).not.toContain(bot.watcher.id);
    bot.discord.blockWords(bot.guild, 'Admin');
    expect((await rule(bot, 1, 'black')).content).toContain(REASON);
    bot.discord.blockWords(bot.guild, 'engine');
    expect((await rule(bot, 1, 'void')).content).toContain(en('arbiter.reasonBlocked'));
    expect(rulingsIn(bot)).toHaveLength(3);
  });

  it('shows in the record, the replay and the list of games', async () => {
    const bot = await startTestBot();
    const { run, white } = bot;
    await bot.win();
    const file = async (name) => Buffer.from((await run(white, name, { game: '#1' })).files[0].bytes);
    const replay = await file('replay');
    await rule(bot, 1, 'black');
    expect(String(await file('export'))).toMatch(/\[Result "0-1"\].*\[Termination "adjudication"\].*\n0-1\n$/s);
    expect((await file('replay')).equals(replay)).toBe(false);
    expect((await run(white, 'games')).content).toContain(en('outcomes.lost'));
    await rule(bot, 1, 'void');
    expect(String(await file('export'))).toContain('[Result "*"]');
    expect((await run(white, 'games')).content).toContain(en('outcomes.none'));
  });

  it('loses an erased user’s id, name and the reason, and goes with its server', async () => {
    const bot = await startTestBot();
    const { query, databasePath, admin, white } = bot;
    await bot.win();
    await rule(bot, 1, 'void');
    for (const user of [admin, white]) {
      await eraseData(bot, user);
      for (const trace of [user.id, user.name, REASON]) expect(readFileSync(databasePath).includes(trace)).toBe(false);
    }
    expect(query('SELECT id FROM rulings')).toHaveLength(1);
    bot.discord.removeBot(bot.guild);
    await bot.advance(0);
    await bot.advance(90 * DAY);
    expect(query('SELECT id FROM rulings')).toEqual([]);
  });
});

it('a refusal names its cause, and changes and posts nothing', async () => {
  const bot = await startTestBot();
  const { discord, run, channel, admin, white, black } = bot;
  await bot.win();
  await run(white, 'import', { text: 'd6 f4' });
  await run(white, 'computer', { color: 'white' });
  await bot.win([white, black], discord.addChannel(discord.addGuild()));
  const before = booksOf(bot, bot.guild);
  for (const [id, result, reason, cause] of [
    [1, 'white', REASON, 'problems.sameResult'],
    [2, 'void', REASON, 'problems.notBetweenPeople'],
    [3, 'void', REASON, 'problems.notBetweenPeople'],
    [4, 'void', REASON, 'problems.unknownToArbiter'],
    [99, 'void', REASON, 'problems.unknownToArbiter'],
    ['Light', 'void', REASON, 'problems.unknownToArbiter'],
    [1, 'void', '\u3164 .', 'problems.noReason'],
    [1, 'void', 'x'.repeat(301), 'arbiter.longReason'],
  ]) {
    const values = { game: String(id), result, reason };
    const { message } = await discord.command(admin, channel, 'arbiter result', values, { unchecked: true });
    expectPrivate(message, says(cause));
  }
  await bot.settle();
  expect([booksOf(bot, bot.guild), rulingsIn(bot)]).toEqual([before, []]);
});
