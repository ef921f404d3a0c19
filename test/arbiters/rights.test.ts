import { describe, expect, it } from 'vitest';
import { eraseData } from '../commands/support.js';
import { says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';
import { openClubPage, rule, rulingsIn } from './support.js';

const settingsOf = ({ play, guild }) => play().store.servers.get(guild.id).settings;

describe('who is an arbiter', () => {
  it('is whoever has Manage Server or Manage Events, and not whoever may organise', async () => {
    const bot = await startTestBot();
    await bot.win();
    await bot.press(bot.admin, await openClubPage(bot), says('club.everyoneOrganises'));
    expect(settingsOf(bot).everyoneOrganises).toBe(true);
    expectPrivate(await rule(bot, 1, 'void', { by: bot.watcher }), says('problems.notArbiter'));
    await rule(bot, 1, 'draw', { by: bot.discord.addUser('Arbiter', { permissions: ['ManageEvents'] }) });
    await rule(bot, 1, 'void');
    expect(rulingsIn(bot)).toHaveLength(2);
  });

  it('is whoever has the chosen role, for as long as they have it and it is chosen', async () => {
    const bot = await startTestBot();
    const { discord, guild, select, admin, watcher } = bot;
    await bot.win();
    const role = discord.addRole(guild, 'Arbiters');
    const page = await select(admin, await openClubPage(bot), [role]);
    const isAllowed = async (result) => !(await rule(bot, 1, result, { by: watcher })).ephemeral;
    expect(await isAllowed('draw')).toBe(false);
    discord.giveRole(guild, watcher, role);
    expect(await isAllowed('draw')).toBe(true);
    discord.takeRole(guild, watcher, role);
    expect(await isAllowed('void')).toBe(false);
    discord.giveRole(guild, watcher, role);
    await select(admin, page, [], 'arbiterRole');
    expect(await isAllowed('void')).toBe(false);
  });

  it('is never a player of the game, even after erasing their data', async () => {
    const bot = await startTestBot();
    await bot.win([bot.white, bot.admin]);
    expectPrivate(await rule(bot, 1, 'void'), says('problems.ownGame'));
    await eraseData(bot, bot.admin);
    expectPrivate(await rule(bot, 1, 'void'), says('problems.ownGame'));
  });
});

describe('the Club page', () => {
  it('takes neither @everyone nor a role that Merels hands out', async () => {
    const bot = await startTestBot();
    const { discord, guild, select, admin } = bot;
    const role = discord.addRole(guild, 'Players');
    bot.play().store.servers.changeSettings(guild.id, { playRoleId: role.id });
    const page = await openClubPage(bot);
    expectPrivate(await select(admin, page, [guild.id]), says('club.roleRefused.everyone'));
    expectPrivate(await select(admin, page, [role]), says('club.roleRefused.handedOut'));
    expect(settingsOf(bot).arbiterRoleId).toBeNull();
  });

  it('sets the time zone in a form, and shows the time there on the same page', async () => {
    const bot = await startTestBot();
    const { discord, admin } = bot;
    const page = await openClubPage(bot);
    const type = async (text) => {
      const opened = await discord.press(admin, page, 'timeZone');
      return (await discord.submit(admin, opened, { [opened.modal.fields[0].customId]: text })).message;
    };
    const changed = await type(' new york ');
    expect(changed.id).toBe(page.id);
    expect(changed.content).toMatch(says('club.zone', { zone: '`America/New_York`', time: '**07:00**' }));
    expectPrivate(await type('@everyone'), says('club.badZone', { text: '**\\@everyone**' }));
    expect(settingsOf(bot).timeZone).toBe('America/New_York');
  });

  it('needs Manage Server at every press and for an open form, which Manage Events does not give', async () => {
    const bot = await startTestBot();
    const { discord, press } = bot;
    const admin = discord.addUser('Admin', { manager: true, permissions: ['ManageEvents'] });
    const page = await openClubPage({ ...bot, admin });
    const opened = await discord.press(admin, page, 'timeZone');
    admin.manager = false;
    const answer = await discord.submit(admin, opened, { [opened.modal.fields[0].customId]: 'UTC' });
    expectPrivate(answer.message, says('problems.notManager'));
    expectPrivate(await press(admin, page, says('club.everyoneOrganises')), says('problems.notManager'));
    expect(settingsOf(bot)).toMatchObject({ timeZone: null, everyoneOrganises: false });
  });
});
