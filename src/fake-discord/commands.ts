import { ApplicationCommandType, ApplicationIntegrationType as Install, InteractionContextType } from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { commandsForm } from './command-form.js';
import type { Channel, Command, User } from './model.js';
import { allows, botIsIn, memberPermissions } from './permissions.js';
import type { State } from './state.js';

const CREATIONS_PER_DAY = 200;

/** Discord does not echo an empty list, a null, or a false `required` or `autocomplete`. */
function withoutDefaults(key: string, value: unknown): unknown {
  const empty = key !== '' && Array.isArray(value) && value.length === 0;
  return value === null || value === false || empty ? undefined : value;
}

type Wanted = Pick<Command, 'name'> & Partial<Command>;

/** Commands of different types may share a name. */
function keyOf({ type = ApplicationCommandType.ChatInput, name }: Wanted): string {
  return `${type} ${name}`;
}

export function overwriteCommands(state: State, body: unknown): void {
  commandsForm(body, 'commands');
  const wanted = JSON.parse(JSON.stringify(body, withoutDefaults)) as Wanted[];
  const ids = new Map(state.commands.map((command) => [keyOf(command), command.id]));
  const created = state.commandsCreated + wanted.filter((command) => !ids.has(keyOf(command))).length;
  if (created > CREATIONS_PER_DAY) throw new DiscordApiError('tooManyCreations', 'over 200 commands were created');
  state.commandsCreated = created;
  state.commands = wanted.map((command) => ({
    application_id: state.botUser.id,
    type: ApplicationCommandType.ChatInput,
    description: '',
    name_localizations: null,
    description_localizations: null,
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [Install.GuildInstall],
    nsfw: false,
    ...command,
    id: ids.get(keyOf(command)) ?? state.newId(),
    version: state.newId(),
  }));
}

export function listCommands({ commands }: State, withLocalizations: boolean): unknown {
  if (withLocalizations) return commands;
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}

export function contextOf({ guild, kind }: Channel): InteractionContextType {
  if (guild) return InteractionContextType.Guild;
  return kind === 'bot-dm' ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

/** An interaction's `authorizing_integration_owners`: the installations that reach this place. */
export function ownersOf(user: User, channel: Channel, command?: Command): Partial<Record<Install, string>> {
  const supports = (install: Install): boolean => command?.integration_types.includes(install) ?? true;
  const installedHere = channel.guild?.hasCommands ?? botIsIn(channel);
  return {
    ...(installedHere && supports(Install.GuildInstall) && { [Install.GuildInstall]: channel.guild?.id ?? '0' }),
    ...(user.installed && supports(Install.UserInstall) && { [Install.UserInstall]: user.id }),
  };
}

/** Whether the command is in this user's picker here. */
export function isOffered(command: Command, user: User, channel: Channel): boolean {
  const needed = command.default_member_permissions;
  const held = memberPermissions(user, channel.guild);
  // "0" means administrators only.
  const permitted = needed === '0' ? allows(held, 'Administrator') : (BigInt(needed ?? 0) & ~held) === 0n;
  return (
    (permitted || !channel.guild) &&
    (command.contexts?.includes(contextOf(channel)) ?? true) &&
    Object.keys(ownersOf(user, channel, command)).length > 0
  );
}
