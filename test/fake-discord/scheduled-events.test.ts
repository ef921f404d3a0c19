import { GuildScheduledEventStatus as Status } from 'discord.js';
import { expect, test } from 'vitest';
import { connect } from './harness.js';

const HOUR = 3_600_000;

async function withEvents() {
  const clock = { time: Date.UTC(2026, 0, 1) };
  const setup = await connect({ now: () => clock.time });
  const events = setup.client.guilds.cache.get(setup.guild.id).scheduledEvents;
  const times = { scheduledStartTime: clock.time + HOUR, scheduledEndTime: clock.time + 2 * HOUR };
  const create = (fields = {}) =>
    events.create({
      name: 'Cup',
      privacyLevel: 2,
      entityType: 3,
      entityMetadata: { location: '#games' },
      ...times,
      ...fields,
    });
  setup.discord.grant(setup.guild, 'CreateEvents');
  return { ...setup, clock, create };
}

test('an event is made, changed and deleted', async () => {
  const { discord, guild, clock, create } = await withEvents();
  const event = await create();
  await event.edit({ name: 'Final', status: Status.Canceled });
  expect(discord.scheduledEvents(guild)).toMatchObject([
    { name: 'Final', location: '#games', startsAt: clock.time + HOUR, status: Status.Canceled },
  ]);
  await event.delete();
  await expect(event.delete()).rejects.toMatchObject({ code: 10070 });
  expect([discord.scheduledEvents(guild), discord.violations]).toEqual([[], []]);
});

test('an event needs Create Events, a start in the future and an end after it', async () => {
  const { discord, guild, clock, create } = await withEvents();
  for (const fields of [
    { scheduledStartTime: clock.time },
    { scheduledEndTime: clock.time },
    { scheduledEndTime: undefined },
  ]) {
    await expect(create(fields)).rejects.toMatchObject({ code: 50035 });
  }
  discord.revoke(guild, 'CreateEvents');
  discord.grant(guild, 'ManageEvents');
  await expect(create()).rejects.toMatchObject({ code: 50013 });
});

test('an event begins and ends by itself', async () => {
  const { discord, guild, clock, create } = await withEvents();
  const event = await create();
  clock.time += HOUR;
  await expect(event.setStatus(Status.Canceled)).rejects.toMatchObject({ code: 50035 });
  clock.time += HOUR;
  expect(discord.scheduledEvents(guild)[0].status).toBe(Status.Completed);
  await expect(event.setName('Late')).rejects.toMatchObject({ code: 180000 });
});
