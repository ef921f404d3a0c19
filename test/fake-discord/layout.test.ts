import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { inChannel } from './harness.js';

const flags = MessageFlags.IsComponentsV2;
const words = (content = 'a') => ({ type: 10, content });
const rows = (count: number, width = 1) =>
  Array.from({ length: count }, (_, y) => ({
    type: 1,
    components: Array.from({ length: width }, (_, x) => ({ type: 2, style: 1, label: 'Go', custom_id: `${x}:${y}` })),
  }));

test.each<[string, object, object]>([
  ['five rows without the flag', { components: rows(5) }, { components: rows(6) }],
  ['a text display with the flag alone', { flags, components: [words()] }, { components: [words()] }],
  ['no content with it', { flags, components: rows(1) }, { flags, content: 'a', components: rows(1) }],
  [
    '40 components',
    { flags, components: [...rows(6, 5), ...Array(4).fill(words())] },
    { flags, components: [...rows(6, 5), ...Array(5).fill(words())] },
  ],
  [
    '4,000 characters',
    { flags, components: [words('x'.repeat(3999)), words()] },
    { flags, components: [words('x'.repeat(4000)), words()] },
  ],
])('a message may have %s', async (_, allowed, refused) => {
  const { discord, text } = await inChannel();
  await text.send(allowed);
  expect(discord.violations).toEqual([]);
  await expect(text.send(refused)).rejects.toMatchObject({ code: 50035 });
});

test('a gallery needs its file, and no edit takes the flag away', async () => {
  const { discord, channel, text } = await inChannel();
  const components = [{ type: 12, items: [{ media: { url: 'attachment://a.png' } }] }, words('Below')];
  await expect(text.send({ flags, components })).rejects.toMatchObject({ code: 50035 });
  const sent = await text.send({ flags, components, files: [{ name: 'a.png', attachment: Buffer.from('a') }] });
  expect(discord.messages(channel)).toMatchObject([{ content: '', text: 'Below', components: [] }]);
  await expect(sent.edit({ content: 'a', components: [] })).rejects.toMatchObject({ code: 50035 });
});
