import {
  type APIGuildScheduledEvent,
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  type REST,
  Routes,
} from 'discord.js';
import { undelivered } from './errors.js';

export interface ScheduledEvent {
  readonly name: string;
  readonly description: string;
  readonly location: string;
  readonly startsAt: number;
  readonly endsAt: number;
}

/** Entries in a server's list of events. Discord starts and ends them by itself. */
export class ScheduledEvents {
  constructor(private readonly rest: REST) {}

  /** Returns the new event's id. */
  async add(serverId: string, { name, description, location, startsAt, endsAt }: ScheduledEvent): Promise<string> {
    const body = {
      name,
      description,
      entity_type: GuildScheduledEventEntityType.External,
      entity_metadata: { location },
      privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
      scheduled_start_time: new Date(startsAt).toISOString(),
      scheduled_end_time: new Date(endsAt).toISOString(),
    };
    const event = await this.rest.post(Routes.guildScheduledEvents(serverId), { body }).catch(undelivered);
    return (event as APIGuildScheduledEvent).id;
  }

  async remove(serverId: string, eventId: string): Promise<void> {
    await this.rest.delete(Routes.guildScheduledEvent(serverId, eventId)).catch(undelivered);
  }
}
