// A guild's scheduled events. Only the external type is served, and the bot made them all.
import {
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  GuildScheduledEventStatus as Status,
} from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { insist, integer, oneOf, refined, shape, text } from './form.js';
import type { Guild, Permission, ScheduledEvent } from './model.js';
import { allows } from './permissions.js';
import type { State } from './state.js';

interface EventBody {
  name: string;
  description?: string | null;
  entity_metadata: { location: string };
  scheduled_start_time: string;
  scheduled_end_time: string;
  status?: Status;
}

const MAX_UNFINISHED = 100;
/** A finished event has no next status. */
const NEXT: Partial<Record<Status, Status[]>> = {
  [Status.Scheduled]: [Status.Scheduled, Status.Active, Status.Canceled],
  [Status.Active]: [Status.Active, Status.Completed],
};

const time = refined<string>(text(1, 40, /^\d{4}-\d\d-\d\dT/), (value, path) =>
  insist(Date.parse(value), path, 'is not a time'),
);
const needed = {
  name: text(1, 100),
  privacy_level: oneOf(GuildScheduledEventPrivacyLevel.GuildOnly),
  entity_type: oneOf(GuildScheduledEventEntityType.External),
  entity_metadata: shape({ location: text(1, 100) }),
  scheduled_start_time: time,
  scheduled_end_time: time,
};
const optional = { description: text(0, 1000), channel_id: oneOf(null) };
const creationForm = shape(needed, optional);
const changeForm = shape({}, { ...needed, ...optional, status: integer(1, 4) });

function requireAny(guild: Guild, ...permissions: Permission[]): void {
  if (!permissions.some((each) => allows(guild.permissions, each))) throw new DiscordApiError('missingPermissions');
}

/** An external event begins and ends by itself. */
function asOfNow({ settings }: State, event: ScheduledEvent): ScheduledEvent {
  if (!NEXT[event.status] || settings.now() < event.startsAt) return event;
  return { ...event, status: settings.now() < event.endsAt ? Status.Active : Status.Completed };
}

export function eventsOf(state: State, guild: Guild): ScheduledEvent[] {
  return [...guild.scheduledEvents.values()].map((event) => asOfNow(state, event));
}

function eventAt(guild: Guild, id: string): ScheduledEvent {
  requireAny(guild, 'CreateEvents', 'ManageEvents');
  const event = guild.scheduledEvents.get(id);
  if (!event) throw new DiscordApiError('unknownEvent');
  return event;
}

function save(state: State, event: ScheduledEvent, before?: ScheduledEvent): ScheduledEvent {
  insist(event.endsAt > event.startsAt, 'scheduled_end_time', 'is not after the start');
  // Not a violation: the start can pass while the request is on its way.
  if (event.startsAt !== before?.startsAt && event.startsAt <= state.settings.now())
    throw new DiscordApiError('invalidForm');
  event.guild.scheduledEvents.set(event.id, event);
  return event;
}

export function createEvent(state: State, guild: Guild, json: unknown): ScheduledEvent {
  creationForm(json, 'event');
  requireAny(guild, 'CreateEvents');
  const unfinished = eventsOf(state, guild).filter(({ status }) => NEXT[status]);
  if (unfinished.length >= MAX_UNFINISHED) throw new DiscordApiError('tooManyEvents');
  const body = json as EventBody;
  return save(state, {
    id: state.newId(),
    guild,
    name: body.name,
    description: body.description ?? undefined,
    location: body.entity_metadata.location,
    startsAt: Date.parse(body.scheduled_start_time),
    endsAt: Date.parse(body.scheduled_end_time),
    status: Status.Scheduled,
  });
}

export function editEvent(state: State, guild: Guild, id: string, json: unknown): ScheduledEvent {
  changeForm(json, 'event');
  const before = asOfNow(state, eventAt(guild, id));
  const body = json as Partial<EventBody>;
  const status = body.status ?? before.status;
  const allowed = NEXT[before.status];
  if (!allowed) throw new DiscordApiError('eventFinished');
  // Not a violation: the event may have begun a moment ago.
  if (!allowed.includes(status)) throw new DiscordApiError('invalidForm');
  const after = {
    ...before,
    status,
    name: body.name ?? before.name,
    description: body.description === undefined ? before.description : (body.description ?? undefined),
    location: body.entity_metadata?.location ?? before.location,
    startsAt: body.scheduled_start_time ? Date.parse(body.scheduled_start_time) : before.startsAt,
    endsAt: body.scheduled_end_time ? Date.parse(body.scheduled_end_time) : before.endsAt,
  };
  return save(state, after, before);
}

export function deleteEvent(guild: Guild, id: string): void {
  guild.scheduledEvents.delete(eventAt(guild, id).id);
}
