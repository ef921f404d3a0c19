import { expect, it } from 'vitest';
import { says } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

const puts = ({ requests }) => requests.filter(({ route }) => route === 'putCommands').length;

it('registers the commands only when they differ from Discord’s', async () => {
  const { discord, restart } = await startTestBot();
  await restart();
  expect(puts(discord)).toBe(1);
  const changes = [
    (commands) => commands.pop(),
    (commands) => commands.push({ ...commands[0], name: 'retired' }),
    ([challenge]) => challenge.options.reverse(),
    ([challenge]) => Object.assign(challenge, { description: 'Older words' }),
    ([challenge]) => Object.assign(challenge, { default_member_permissions: '32' }),
  ];
  for (const [index, change] of changes.entries()) {
    change(discord.commands());
    await restart();
    expect(puts(discord)).toBe(index + 2);
  }
});

it('plays on with the commands that Discord has, if they cannot be checked', async () => {
  const { discord, restart, win, logged } = await startTestBot({ expectErrors: true });
  discord.inject({ kind: 'server-error', route: 'getCommands', times: 4 });
  await restart();
  expect(logged.at(-1).msg).toMatch(/commands could not be registered/);
  expect((await win()).content).toMatch(says('ending.wins'));
});
