import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { en, pattern, says } from '../support/messages.js';
import { startCheckedStandIn } from '../support/openapi.js';
import { launch, RUNNING } from '../support/program.js';
import { scratchDirectory } from '../support/testBot.js';

/** No job reaches a worker, so the computer is still thinking however late the kill comes. */
const STALL = "import { Worker } from 'node:worker_threads'; Worker.prototype.postMessage = () => {};";

it('makes the move that it owed when it was killed, and plays on', async () => {
  const discord = await startCheckedStandIn({ deadlineMs: 20_000 });
  const channel = discord.addChannel(discord.addGuild());
  const player = discord.addUser('Light');
  const options = { directory: scratchDirectory(), apiUrl: discord.url, env: { DISCORD_TOKEN: discord.token } };
  const stall = join(options.directory, 'stall.mjs');
  writeFileSync(stall, STALL);
  let bot = launch(['start'], {
    ...options,
    env: { ...options.env, NODE_OPTIONS: `--import=${pathToFileURL(stall)}` },
  });
  onTestFinished(() => bot.stop('SIGKILL').then(() => discord.close()));
  await bot.printed(RUNNING);

  const { message: board } = await discord.command(player, channel, 'computer', {
    level: 8,
    color: 'white',
    variant: 'morabaraba',
  });
  const replyTo = (hand) => {
    const replied = pattern`${says('position.side', { color: en('colors.black'), hand })} ${says('position.lastMove')}`;
    return discord.waitFor(() => replied.test(discord.current(board).files[0].description), 60_000);
  };
  await discord.press(player, board, 'd6');
  await bot.stop('SIGKILL');
  expect(discord.current(board).content).toContain(en('board.thinking'));

  bot = launch(['start'], options);
  await replyTo(11);
  expect(discord.current(board).content).toMatch(
    says('board.played', { name: `**${en('names.computerAt', { level: 8 })}**` }),
  );
  await discord.press(player, discord.current(board), discord.current(board).buttons[0].label);
  await replyTo(10);
  expect(discord.violations).toEqual([]);
});
