import { describe, expect, it } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import { translatorFor } from '../../src/locales/translator.js';
import { DAY, MINUTE } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, isBoard, labels, startTestBot } from '../support/testBot.js';

async function withPanel(roleOptions = {}) {
  const bot = await startTestBot();
  const { discord, guild, run, press, select, admin } = bot;
  discord.grant(guild, 'ManageRoles');
  const role = discord.addRole(guild, 'Players', { mentionable: true, ...roleOptions });
  const hub = await press(admin, await run(admin, 'settings'), en('settingsPages.more'));
  const page = await press(admin, hub, en('settingsPages.lobby'));
  const chooseRole = (...picks) => select(admin, discord.current(page), picks, 'setPlayRole');
  const post = () => press(admin, discord.current(page), en('playPanel.post'));
  await chooseRole(role);
  const panel = await post();
  bot.skip(DOUBLE_TAP_MS);
  const toggle = (user) => press(user, panel, en('playPanel.pingMe'));
  return { ...bot, role, page, panel, chooseRole, post, toggle };
}

describe('the Play panel', () => {
  it('pings nobody, lasts, and leads to games', async () => {
    const { panel, press, restart, discord, white, black, watcher } = await withPanel();
    expect(panel).toMatchObject({ ephemeral: false, pinged: [] });
    await restart(400 * DAY);
    expect((await press(white, panel, en('playPanel.play'))).content).toMatch(says('lobby.waiting'));
    const days = en('terms.days', { days: 1 });
    expect((await press(black, panel, days)).content).toContain(days);
    expectPrivate(await press(watcher, panel, en('playPanel.watch')), /Light/);
    expect(isBoard(await press(watcher, panel, en('buttons.play')))).toBe(true);
    expect(discord.current(panel).content).toBe(panel.content);
  });

  it('follows the settings, and gives way to a newer one in its channel', async () => {
    const { panel, chooseRole, post, advance, discord } = await withPanel();
    await chooseRole();
    await advance(MINUTE);
    expect(labels(discord.current(panel))).not.toContain(en('playPanel.pingMe'));
    const newer = await post();
    await advance(MINUTE);
    expect([panel, newer].map((message) => !!discord.current(message))).toEqual([false, true]);
  });

  it('follows the server’s language', async () => {
    const { panel, page, press, select, advance, discord, admin } = await withPanel();
    await advance(MINUTE);
    const hub = await press(admin, discord.current(page), en('settingsPages.back'));
    await select(admin, await press(admin, hub, en('settingsPages.language')), ['de']);
    await advance(MINUTE);
    expect(labels(discord.current(panel))).toContain(translatorFor('de')('buttons.play'));
  });

  it('is posted only with Manage Server', async () => {
    const { admin, post } = await withPanel();
    admin.manager = false;
    expectPrivate(await post(), says('problems.notManager'));
  });
});

describe('the role to ping', () => {
  it('is taken and dropped on the panel', async () => {
    const { toggle, advance, role, white } = await withPanel();
    expectPrivate(await toggle(white), says('playPanel.given'));
    expect([...role.members]).toEqual([white]);
    await advance(MINUTE);
    expectPrivate(await toggle(white), says('playPanel.taken'));
    expect([...role.members]).toEqual([]);
  });

  it('is pinged for a wait, and not again within the cool-down, even after a restart', async () => {
    const { toggle, run, select, restart, discord, page, admin, white, watcher } = await withPanel();
    await toggle(watcher);
    const pingsAfterWait = async (clock) => {
      await run(white, 'play', { clock });
      return discord.pings(watcher).length;
    };
    expect(await pingsAfterWait('1d')).toBe(1);
    await restart(29 * MINUTE);
    expect(await pingsAfterWait('2d')).toBe(1);
    await restart(MINUTE);
    expect(await pingsAfterWait('3d')).toBe(2);
    await select(admin, discord.current(page), ['10'], 'setPlayPings');
    await restart(10 * MINUTE);
    expect(await pingsAfterWait('4d')).toBe(3);
  });

  it('is not named in a private thread, or once it is deleted', async () => {
    const { run, discord, channel, role, white } = await withPanel();
    const thread = discord.addThread(channel);
    discord.restrict(thread, white);
    expect((await run(white, 'play', {}, thread)).content).not.toContain(role.id);
    discord.deleteRole(role);
    expect((await run(white, 'play')).content).not.toContain(role.id);
  });

  it.each([
    ['powerful', { permissions: ['KickMembers'] }],
    ['managed', { managed: true }],
    ['tooHigh', { aboveBot: true }],
  ] as const)('is not handed out if it is %s, and the admin is told', async (why, options) => {
    const { toggle, discord, page, role, white } = await withPanel(options);
    expect(discord.current(page).content).toContain(en(`roles.${why}`));
    expectPrivate(await toggle(white), says(`roles.${why}`));
    expect(role.members.size).toBe(0);
  });

  it.each([
    [
      'opens a channel',
      'powerful',
      (bot) => bot.discord.restrict(bot.discord.addChannel(bot.guild, 'staff'), bot.role),
    ],
    ['closes a channel', 'powerful', (bot) => bot.discord.hide(bot.discord.addChannel(bot.guild, 'chat'), bot.role)],
    [
      'makes arbiters',
      'powerful',
      (bot) => bot.play().store.servers.changeSettings(bot.guild.id, { arbiterRoleId: bot.role.id }),
    ],
    [
      'marks the champion',
      'champion',
      (bot) => bot.play().store.servers.changeSettings(bot.guild.id, { championRoleId: bot.role.id }),
    ],
    ['is deleted', 'gone', (bot) => bot.discord.deleteRole(bot.role)],
    ['is beyond the bot’s permissions', 'noPermission', (bot) => bot.discord.revoke(bot.guild, 'ManageRoles')],
  ] as const)('is no longer handed out once it %s', async (_, why, change) => {
    const bot = await withPanel();
    change(bot);
    expectPrivate(await bot.toggle(bot.white), says(`roles.${why}`));
    expect(bot.role.members.size).toBe(0);
  });

  it('cannot be @everyone', async () => {
    const { chooseRole, run, guild, role, white } = await withPanel();
    expect((await chooseRole(guild.id)).content).toContain(en('roles.everyone'));
    expect((await run(white, 'play')).content).toContain(role.id);
  });

  it('warns the admin if a mention of it would notify nobody', async () => {
    const { discord, page } = await withPanel({ mentionable: false });
    expect(discord.current(page).content).toContain(en('playPanel.notMentionable'));
  });

  it('says so if Discord does not change it', async () => {
    const { toggle, discord, white } = await withPanel();
    discord.inject({ kind: 'server-error', route: 'addMemberRole', times: 4 });
    expectPrivate(await toggle(white), says('playPanel.notChanged'));
  });
});
