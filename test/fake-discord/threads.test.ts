import { ChannelType, type NewsChannel, Routes, type VoiceChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { connect, inChannel, postTo } from './harness.js';

test('threads start, archive and lock', async () => {
  const { discord, text } = await inChannel();
  const opener = await text.send('opener');
  const thread = await opener.startThread({ name: 'From a message' });
  expect(thread.id).toBe(opener.id);
  expect((await text.threads.create({ name: 'Alone' })).parentId).toBe(text.id);
  const place = await discord.waitFor(() => discord.channels.get(thread.id));
  const sent = await thread.send('a');
  discord.archive(place);
  await expect(sent.edit('b')).rejects.toMatchObject({ code: 50083 });
  await thread.send('opens it again');
  await sent.edit('b');
  discord.archive(place, { locked: true });
  await expect(sent.edit('c')).rejects.toMatchObject({ code: 160005 });
  await expect(thread.send('c')).rejects.toMatchObject({ code: 160005 });
  expect(discord.violations).toEqual([]);
});

test("a voice channel's chat takes messages and no threads", async () => {
  const { discord, client, guild, next } = await connect();
  discord.addChannel(guild, 'voice', 'voice');
  const voice = await next<VoiceChannel>('channelCreate');
  expect(voice.type).toBe(ChannelType.GuildVoice);
  const { id } = await voice.send('a');
  for (const route of [Routes.threads(voice.id), Routes.threads(voice.id, id)]) {
    await expect(client.rest.post(route, { body: { name: 'No' } })).rejects.toMatchObject({ code: 50024 });
  }
});

test("an announcement channel's threads have their own type", async () => {
  const { discord, guild, next } = await connect();
  discord.addChannel(guild, 'news', 'announcement');
  const news = await next<NewsChannel>('channelCreate');
  const threads = [await news.threads.create({ name: 'A' }), await (await news.send('a')).startThread({ name: 'B' })];
  expect([news, ...threads].map(({ type }) => type)).toEqual([
    ChannelType.GuildAnnouncement,
    ChannelType.AnnouncementThread,
    ChannelType.AnnouncementThread,
  ]);
  expect(discord.violations).toEqual([]);
});

test('only active threads count towards the cap', async () => {
  const { discord, guild, channel, text } = await inChannel();
  discord.limitThreads(guild, { active: 1 });
  const first = discord.addThread(channel);
  await expect(text.threads.create({ name: 'Two' })).rejects.toMatchObject({ status: 400, code: 160006 });
  discord.archive(first);
  await text.threads.create({ name: 'Two' });
  expect(discord.violations).toEqual([]);
});

test('the gateway tells what befalls a thread, but not that it went with its channel', async () => {
  const { discord, client, guild, channel, next } = await connect();
  const events: { t: string }[] = [];
  client.on('raw', (event) => events.push(event));
  const [thread, orphan] = [discord.addThread(channel), discord.addThread(channel)];
  discord.archive(thread);
  await postTo(client, thread);
  discord.archive(thread, { archived: false, locked: true });
  discord.deleteChannel(thread);
  discord.deleteChannel(channel);
  await next('channelDelete');

  const ids = { id: thread.id, guild_id: guild.id, parent_id: channel.id };
  const update = (archived: boolean, locked: boolean) => ({
    t: 'THREAD_UPDATE',
    d: { ...ids, thread_metadata: { archived, locked } },
  });
  expect(events.filter(({ t }) => /_(UPDATE|DELETE)$/.test(t))).toMatchObject([
    update(true, false),
    update(false, false),
    update(false, true),
    { t: 'THREAD_DELETE', d: { ...ids, type: ChannelType.PublicThread } },
    { t: 'CHANNEL_DELETE', d: { id: channel.id, guild_id: guild.id, parent_id: null } },
  ]);
  await expect(postTo(client, orphan)).rejects.toMatchObject({ code: 10003 });
});

test('the bot may rename and archive its own threads, but only open those of others', async () => {
  const { discord, client, channel, text } = await inChannel();
  const [own, other] = [await text.threads.create({ name: 'Own' }), discord.addThread(channel)];
  const change = ({ id }, body) => client.rest.patch(Routes.channel(id), { body });
  await own.edit({ name: 'Done', archived: true });
  expect(discord.channels.get(own.id)).toMatchObject({ name: 'Done', archived: true });
  await expect(change(own, { name: 'Again' })).rejects.toMatchObject({ code: 50083 });
  await expect(change(own, { archived: false, locked: true })).rejects.toMatchObject({ code: 50013 });
  await expect(change(other, { archived: true })).rejects.toMatchObject({ code: 50013 });
  discord.archive(other);
  await change(other, { archived: false });
  expect([other.archived, discord.violations]).toEqual([false, []]);
});
