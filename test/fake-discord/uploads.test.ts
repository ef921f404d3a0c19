import type { ButtonInteraction, ChatInputCommandInteraction as Slash } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NoResponse } from '../../src/fake-discord/interactions.js';
import { connect, inChannel, slash } from './harness.js';

const files = (size: number) => [{ attachment: Buffer.alloc(size), name: 'board.png' }];

test('a request takes as long as its size', async () => {
  const { discord, text } = await inChannel();
  discord.setUploadSpeed(1_000_000);
  const before = performance.now();
  await text.send({ files: files(200_000) });
  expect(discord.requests.at(-1)?.at).toBeGreaterThan(before + 190);
});

test('a response that is still uploading at the deadline is late, and no violation', async () => {
  let onBody = () => {};
  const { discord, channel, host, receive } = await connect({ checkBody: () => void onBody() });
  discord.setUploadSpeed(1_000_000);
  // The deadline's timer is faked, and fires once the response has reached the stand-in.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { interaction, pending } = await receive(discord.command(host, channel, 'echo'));
  onBody = () => queueMicrotask(() => vi.advanceTimersByTime(3000));
  await expect((interaction as Slash).reply({ files: files(50_000) })).rejects.toMatchObject({ code: 10062 });
  await expect(pending).rejects.toThrow(NoResponse);
  expect([discord.messages(channel), discord.violations]).toEqual([[], []]);
});

test('after either deferral, an edit brings the files and pings nobody', async () => {
  const { discord, guest, receive, interaction, pending } = await slash();
  const mention = { content: `<@${guest.id}>`, allowedMentions: { users: [guest.id] } };
  await interaction.deferReply();
  await interaction.editReply({ ...mention, files: files(1) });
  const message = await (await pending).settled();
  expect(message).toMatchObject({ loading: false, pinged: [], files: [{ size: 1 }] });

  const pressed = (await receive(discord.press(guest, message, { customId: 'go' }))).interaction as ButtonInteraction;
  await pressed.deferUpdate();
  await pressed.editReply({ ...mention, files: files(2) });
  expect(discord.current(message)).toMatchObject({ pinged: [], files: [{ size: 2 }] });
  expect([discord.pings(guest), discord.violations]).toEqual([[], []]);
});
