import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DiscordApiError } from '../../src/fake-discord/api-error.js';
import { commandsForm } from '../../src/fake-discord/command-form.js';
import { replyForm } from '../../src/fake-discord/message-form.js';
import { openApiMismatch } from '../support/openapi.js';
import { COMMANDS, connect } from './harness.js';

const x = (length: number) => 'x'.repeat(length);
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const button = (id: unknown, fields = {}) => ({ type: 2, style: 1, label: 'Go', custom_id: `${id}`, ...fields });
const row = (...components: object[]) => ({ type: 1, components });
const menu = (count: number) => ({
  type: 3,
  custom_id: 'm',
  options: times(count, (i) => ({ label: 'a', value: `${i}` })),
});
const message = (fields: object) => ({ allowed_mentions: { parse: [] }, ...fields });
const option = (name: string, fields = {}) => ({ type: 3, name, description: 'd', ...fields });
const command = (fields: object) => [{ name: 'c', description: 'd', ...fields }];

test.each<[string, number, (size: number) => object]>([
  ['content', 2000, (n) => ({ content: x(n) })],
  ['buttons', 5, (n) => ({ components: [row(...times(n, (i) => button(i)))] })],
  ['custom_id', 100, (n) => ({ components: [row(button(x(n)))] })],
  ['label', 80, (n) => ({ components: [row(button(0, { label: x(n) }))] })],
  ['menu options', 25, (n) => ({ components: [row(menu(n))] })],
  ['embeds in all', 6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
  ['embed field', 1024, (n) => ({ embeds: [{ fields: [{ name: 'a', value: x(n) }] }] })],
  ['alt text', 1024, (n) => ({ attachments: [{ id: 0, description: x(n) }] })],
])('%s may reach %i and no more', (_, limit, make) => {
  replyForm(message(make(limit)), 'message');
  expect(() => replyForm(message(make(limit + 1)), 'message')).toThrow(DiscordApiError);
});

test.each<[string, object]>([
  ['unknown key contnet', message({ contnet: 'a' })],
  ['lacks allowed_mentions', { content: 'a' }],
  ['repeats the custom_id', message({ components: [row(button(1)), row(button(1))] })],
  ['shares its row', message({ components: [row(menu(1), button(1))] })],
  ['never both', message({ components: [row(button(1, { url: 'https://example.com' }))] })],
  ['is not an emoji', message({ components: [row(button(1, { emoji: { name: '⋯' } }))] })],
  ['both parses and lists', { allowed_mentions: { parse: ['users'], users: ['1'] } }],
  ['is empty', message({ embeds: [{ color: 1 }] })],
])('a message is refused: %s', (problem, body) => {
  expect(() => replyForm(body, 'message')).toThrow(
    expect.objectContaining({ violation: expect.stringContaining(problem) }),
  );
});

test.each<[string, number, (size: number) => object]>([
  ['commands', 100, (n) => times(n, (i) => ({ name: `c${i}`, description: 'd' }))],
  ['name', 32, (n) => command({ name: x(n) })],
  ['description', 100, (n) => command({ description: x(n) })],
  ['translation', 100, (n) => command({ description_localizations: { ru: x(n) } })],
  ['options', 25, (n) => command({ options: times(n, (i) => option(`o${i}`)) })],
  [
    'choices',
    25,
    (n) => command({ options: [option('o', { choices: times(n, (i) => ({ name: 'a', value: `${i}` })) })] }),
  ],
])('%s may reach %i in registration and no more', (_, limit, make) => {
  commandsForm(make(limit), 'commands');
  expect(() => commandsForm(make(limit + 1), 'commands')).toThrow(DiscordApiError);
});

const longChoices = times(25, (i) => ({ name: x(100), value: x(75 + i) }));

test.each<[string, object]>([
  ['not lower case', command({ name_localizations: { de: 'Zug' } })],
  ['does not match', command({ name: 'two words' })],
  ['unknown key es', command({ description_localizations: { es: 'd' } })],
  ['required option after', command({ options: [option('a'), option('b', { required: true })] })],
  ['repeats the name', command({ options: [option('a'), option('b', { name_localizations: { fr: 'a' } })] })],
  ['mixes subcommands', command({ options: [option('a', { type: 1 }), option('b')] })],
  ['over 8000', command({ options: times(2, (i) => option(`o${i}`, { choices: longChoices })) })],
])('a command is refused: %s', (problem, body) => {
  expect(() => commandsForm(body, 'c')).toThrow(
    expect.objectContaining({ violation: expect.stringContaining(problem) }),
  );
});

test('any JSON in any field is taken or refused, never a crash', () => {
  const keys = fc.constantFrom('content', 'embeds', 'components', 'attachments', 'allowed_mentions', 'options', 'name');
  const property = fc.property(keys, fc.jsonValue({ maxDepth: 3 }), (key, value) => {
    for (const check of [
      () => replyForm(message({ [key]: value }), ''),
      () => commandsForm(command({ [key]: value }), ''),
    ]) {
      try {
        check();
      } catch (error) {
        expect(error).toBeInstanceOf(DiscordApiError);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a refused request reaches discord.js with its code, and is recorded', async () => {
  const { discord, client, channel } = await connect();
  const send = (fields: object, files?: { name: string; data: Buffer }[]) =>
    client.rest.post(`/channels/${channel.id}/messages`, { body: message(fields), files });
  await expect(send({ content: x(2001) })).rejects.toMatchObject({ status: 400, code: 50035 });
  await expect(send({ content: ' ' })).rejects.toMatchObject({ code: 50006 });
  await expect(send({}, [{ name: 'big.bin', data: Buffer.alloc(10 * 2 ** 20 + 1) }])).rejects.toMatchObject({
    code: 40005,
  });
  await expect(client.rest.get('/voice/regions')).rejects.toMatchObject({ status: 404 });
  expect(discord.violations).toEqual([
    'createMessage: message.content has 2001 characters, over the limit of 2000',
    'createMessage: the message is empty',
    'createMessage: big.bin has 10485761 bytes, over 10 MiB',
    'unknown: GET /api/v10/voice/regions is not served',
  ]);
  expect(discord.messages(channel)).toEqual([]);
});

test('commands come back with ids and defaults, and with translations only on request', async () => {
  const { discord, client } = await connect();
  const [plain, translated] = await Promise.all(
    [false, true].map(async (withLocalizations) =>
      (await client.application?.commands.fetch({ withLocalizations }))?.first(),
    ),
  );
  expect(translated?.descriptionLocalizations).toEqual({ de: 'Wiederholt' });
  expect(plain?.id).toBe(discord.commands()[0].id);
  const path = `/applications/${discord.botUser.id}/commands` as const;
  const [listed] = (await client.rest.get(path)) as { options: object[] }[];
  expect(listed).toMatchObject({ default_member_permissions: null, nsfw: false, type: 1 });
  expect(listed).not.toHaveProperty('description_localizations');
  expect(listed.options[0]).not.toHaveProperty('required');
  expect(await client.rest.put(path, { body: COMMANDS })).toMatchObject([{ id: plain?.id }, {}]);
  expect((await client.application?.fetch())?.name).toBe('Bot');
});

test('a further check of bodies adds violations', async () => {
  const { discord } = await connect({ checkBody: (method, path) => `${method} ${path}` });
  expect(discord.violations).toEqual(['putCommands: PUT /applications/{application_id}/commands']);
});

describe.runIf(process.env.DISCORD_OPENAPI)("Discord's OpenAPI description", () => {
  test('tells a good body from a bad one', () => {
    const check = (body: object) =>
      openApiMismatch(String(process.env.DISCORD_OPENAPI), 'POST', '/channels/{channel_id}/messages', body);
    expect(check({ components: [row(button(1))] })).toBeUndefined();
    expect(check({ components: [row(button(1, { style: 9 }))] })).toContain('OpenAPI: body/components/0');
  });
});
