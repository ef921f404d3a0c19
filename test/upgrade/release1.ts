import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import { HOUR } from '../../src/model/time.js';
import { scratchDirectory, startTestBot } from '../support/testBot.js';

const FOLDER = new URL('../fixtures/release-1/', import.meta.url);
const BUTTONS_A_ROW = 5;

export const fixture = JSON.parse(readFileSync(new URL('discord.json', FOLDER), 'utf8'));

/** A copy of the release's database, changed by this SQL. */
export function releasedDatabase(sql = '') {
  const path = join(scratchDirectory(), 'merels.db');
  copyFileSync(new URL('merels.db', FOLDER), path);
  new Sqlite(path).exec(sql).close();
  return path;
}

function rowsOf(buttons) {
  const components = buttons.map(({ label, customId }) => ({
    type: ComponentType.Button,
    style: ButtonStyle.Primary,
    label,
    custom_id: customId,
  }));
  const rows = [];
  while (components.length > 0) {
    rows.push({ type: ComponentType.ActionRow, components: components.splice(0, BUTTONS_A_ROW) });
  }
  return rows;
}

function populate(discord) {
  const { users, channels } = discord;
  for (const { name, ...user } of fixture.users) discord.addUser(name, user);
  const guilds = fixture.guilds.map(({ id, name, bot }) =>
    discord.addGuild({ id, name, hasBot: bot === 'member', hasCommands: bot === 'commandsOnly' }),
  );
  for (const { guild, parent, recipients = [], ...channel } of fixture.channels) {
    discord.restoreChannel({
      ...channel,
      guild: guilds.find(({ id }) => id === guild),
      parent: channels.get(parent),
      recipients: recipients.map((id) => users.get(id)),
    });
  }
  return fixture.messages.map(({ id, channel, content, buttons, ephemeral, owner }) => {
    const body = { content, components: rowsOf(buttons), flags: ephemeral ? MessageFlags.Ephemeral : 0 };
    return discord.restoreMessage(channels.get(channel), id, body, users.get(owner));
  });
}

/** The bot, started an hour after the release stopped, on the database and the Discord that the release left. */
export async function startUpgraded(released = releasedDatabase()) {
  const bot = await startTestBot({ startAt: fixture.stoppedAt });
  // The servers must be there before the bot first sees this database, or it would take them to have removed it.
  const messages = populate(bot.discord);
  await bot.restart(HOUR, () => copyFileSync(released, bot.databasePath));
  const named = (name) => bot.discord.users.get(fixture.users.find((user) => user.name === name).id);
  const posted = (start) => {
    const isWanted = ({ customId }) => `${customId}:`.startsWith(`${start}:`);
    const message = messages.findLast(({ buttons }) => buttons.some(isWanted));
    return { message, customId: message.buttons.find(isWanted).customId };
  };
  return {
    ...bot,
    white: named('Light'),
    black: named('Dark'),
    watcher: named('Watcher'),
    game: (id) => bot.play().store.games.get(id),
    channelOf: (id) => bot.discord.channels.get(bot.play().store.boards.get(id).channelId),
    /** Runs a command as it was run for one of the fixture's answers. */
    ask: ({ user, channel }, name, values) =>
      bot.run(bot.discord.users.get(user), name, values, bot.discord.channels.get(channel)),
    /** Presses a button that the release posted, by the first parts of its id. */
    pressPosted(user, ...parts) {
      const { message, customId } = posted(parts.join(':'));
      return bot.press(user, message, { customId });
    },
  };
}
