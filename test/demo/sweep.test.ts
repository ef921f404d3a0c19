import { expect, test } from 'vitest';
import { sweeper } from '../../src/demo/sweep.js';
import { inChannel } from '../fake-discord/harness.js';

test('a replaced file outlasts one sweep, and one that is shown outlasts all', async () => {
  const { discord, text } = await inChannel();
  const sweep = sweeper(discord);
  const files = (name: string) => [{ name, attachment: Buffer.from(name) }];
  const kept = () => [...discord.files.values()].map(({ name }) => name);
  await (await text.send({ files: files('old') })).edit({ files: files('new') });
  sweep();
  expect(kept()).toEqual(['old', 'new']);
  sweep();
  sweep();
  expect(kept()).toEqual(['new']);
});
