import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { inChannel, postTo } from './harness.js';

test('a message is sent, edited and deleted', async () => {
  const { discord, channel, text } = await inChannel();
  const sent = await text.send('one');
  await sent.edit('two');
  await sent.reply('answer');
  expect(discord.messages(channel)).toMatchObject([{ content: 'two' }, { replyTo: sent.id }]);
  await sent.delete();
  await expect(sent.edit('three')).rejects.toMatchObject({ code: 10008 });
  discord.deleteChannel(channel);
  await expect(text.send('four')).rejects.toMatchObject({ code: 10003 });
  expect(discord.violations).toEqual([]);
});

test('permissions are enforced, and discord.js learns of a change', async () => {
  const { discord, channel, text, next } = await inChannel();
  discord.revoke(channel, 'AttachFiles');
  await next('channelUpdate');
  expect(text.permissionsFor(discord.botUser.id)?.missing(['AttachFiles', 'SendMessages'])).toEqual(['AttachFiles']);
  const files = [{ attachment: Buffer.from('a'), name: 'a.png' }];
  await expect(text.send({ files })).rejects.toMatchObject({ code: 50013 });
  discord.grant(channel, 'AttachFiles');
  await text.send({ files });
  discord.revoke(channel, 'ViewChannel');
  await expect(text.send('a')).rejects.toMatchObject({ code: 50001 });
});

test('a lost response doubles a message, unless it has a nonce', async () => {
  const { discord, channel, text } = await inChannel();
  discord.inject({ kind: 'lost-response' });
  await text.send('twice');
  discord.inject({ kind: 'lost-response' });
  await text.send({ content: 'once', nonce: 'n', enforceNonce: true });
  expect(discord.messages(channel).map((message) => message.content)).toEqual(['twice', 'twice', 'once']);
});

test('a nonce counts only where it is enforced, and only for a few minutes', async () => {
  let now = Date.now();
  const { text } = await inChannel({ now: () => now });
  const send = async (enforceNonce: boolean) => (await text.send({ content: 'a', nonce: 'n', enforceNonce })).id;
  const first = await send(true);
  expect(await send(true)).toBe(first);
  expect(await send(false)).not.toBe(first);
  now += 5 * 60_000;
  expect(await send(true)).not.toBe(first);
});

test('a forum takes no message of its own', async () => {
  const { discord, client, guild } = await inChannel();
  const forum = discord.addChannel(guild, 'forum', 'forum');
  await expect(postTo(client, forum)).rejects.toMatchObject({ status: 400, code: 50008 });
  await postTo(client, discord.addThread(forum));
  expect(discord.violations).toEqual([]);
});

test('the bot can look itself up, and each request is logged with its time', async () => {
  const { discord, client } = await inChannel({ now: () => 0 });
  const before = performance.now();
  expect(await client.rest.get(Routes.user())).toMatchObject({ id: discord.botUser.id, bot: true });
  const logged = discord.requests.at(-1);
  expect(logged).toMatchObject({ route: 'getUser', status: 200 });
  expect(logged?.at).toBeGreaterThan(before);
  expect(logged?.at).toBeLessThan(performance.now());
});
