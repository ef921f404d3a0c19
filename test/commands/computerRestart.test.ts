import { expect, it, onTestFinished } from 'vitest';
import { startCheckedStandIn } from '../support/openapi.js';
import { launch, RUNNING } from '../support/program.js';
import { scratchDirectory } from '../support/testBot.js';

it('makes the move that it owed when it was killed, and plays on', async () => {
  const discord = await startCheckedStandIn({ deadlineMs: 20_000 });
  const channel = discord.addChannel(discord.addGuild());
  const player = discord.addUser('Player');
  const options = { directory: scratchDirectory(), apiUrl: discord.url, env: { DISCORD_TOKEN: discord.token } };
  let bot = launch(['start'], options);
  onTestFinished(() => bot.stop('SIGKILL').then(() => discord.close()));
  await bot.printed(RUNNING);

  const { message: board } = await discord.command(player, channel, 'computer', {
    level: 8,
    color: 'white',
    variant: 'morabaraba',
  });
  const replyTo = (hand) =>
    discord.waitFor(() => discord.current(board).files[0].description.includes(`${hand} in hand. Last`), 60_000);
  // The top level thinks for over a second, so the kill comes first.
  await discord.press(player, board, 'd6');
  await bot.stop('SIGKILL');
  expect(discord.current(board).content).toContain('thinking');

  bot = launch(['start'], options);
  await replyTo(11);
  expect(discord.current(board).content).toContain('**Computer level 8** played');
  await discord.press(player, discord.current(board), discord.current(board).buttons[0].label);
  await replyTo(10);
  expect(discord.violations).toEqual([]);
});
