import { ApplicationCommandType, ApplicationCommandOptionType as Type } from 'discord.js';
import { isOffered } from './commands.js';
import type { Channel, Command, CommandOption, Role, Upload, User } from './model.js';
import { demand } from './not-offered.js';
import { channelPayload, channelType, filePayload, memberPayload, rolePayloads, userPayload } from './payloads.js';
import { memberPermissions } from './permissions.js';
import { type State, storeFile } from './state.js';

/** A user, role or channel may also be given by its id. */
export type OptionValue = string | number | boolean | User | Role | Channel | Upload;
export type OptionValues = Record<string, OptionValue | undefined>;

export interface Invocation {
  user: User;
  channel: Channel;
  /** With any subcommand, as in `settings theme`. */
  name: string;
  values: OptionValues;
  /** The option being autocompleted. */
  focused?: string;
  /** Skips what Discord's app would check, as an admin's override or an outdated command list does. */
  unchecked?: boolean;
}

type Resolved = Partial<Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>>;

export function resolvedChannel(state: State, user: User, channel: Channel): object {
  return { ...channelPayload(state, channel), permissions: String(memberPermissions(user, channel.guild)) };
}

/** In a guild, each user who has not left comes as a member too. */
export function resolvedUsers(users: User[], { guild }: Channel): Pick<Resolved, 'users' | 'members'> {
  const byId = (some: User[], payload: (user: User) => object): Record<string, object> =>
    Object.fromEntries(some.map((user) => [user.id, payload(user)]));
  const members = users.filter((user) => !guild?.departed.has(user));
  return { users: byId(users, userPayload), members: guild && byId(members, (user) => memberPayload(user, guild)) };
}

/** Nothing, unless every id is a role's. A picker also offers the bot's own role and @everyone. */
export function resolvedRoles(state: State, ids: string[], { guild }: Channel): Resolved['roles'] {
  const all = guild ? rolePayloads(state, guild) : [];
  const picked = all.filter(({ id }) => ids.includes(id));
  return picked.length === ids.length ? Object.fromEntries(picked.map((role) => [role.id, role])) : undefined;
}

function checkPlainValue(option: CommandOption, value: OptionValue): void {
  const { name, type, choices } = option;
  if (choices) {
    const names = choices.map((choice) => choice.name).join(', ');
    demand(
      choices.some((choice) => choice.value === value),
      `${name} must be one of: ${names}.`,
    );
  } else if (type === Type.Boolean) {
    demand(typeof value === 'boolean', `${name} must be True or False.`);
  } else if (type === Type.Integer) {
    const { min_value = -Infinity, max_value = Infinity } = option;
    demand(typeof value === 'number' && Number.isSafeInteger(value), `${name} must be a whole number.`);
    demand(value >= min_value, `${name} must be at least ${min_value}.`);
    demand(value <= max_value, `${name} must be at most ${max_value}.`);
  } else {
    const { min_length = 1, max_length = 6000 } = option;
    const fits = typeof value === 'string' && value.length >= min_length && value.length <= max_length;
    demand(fits, `${name} must be ${min_length} to ${max_length} characters long.`);
  }
}

/** The value as Discord sends it. What an id stands for goes into `resolved`. */
function encode(
  state: State,
  call: Invocation,
  option: CommandOption,
  value: OptionValue,
  resolved: Resolved,
): unknown {
  const id = typeof value === 'object' && 'id' in value ? value.id : String(value);
  const { guild } = call.channel;
  switch (option.type) {
    case Type.User: {
      const user = state.users.get(id);
      demand(user, `${option.name} must be a user.`);
      const { users, members } = resolvedUsers([user], call.channel);
      resolved.users = { ...resolved.users, ...users };
      if (members) resolved.members = { ...resolved.members, ...members };
      return id;
    }
    case Type.Role: {
      const roles = resolvedRoles(state, [id], call.channel);
      demand(roles, `${option.name} must be a role of this server.`);
      resolved.roles = { ...resolved.roles, ...roles };
      return id;
    }
    case Type.Channel: {
      const channel = state.channels.get(id);
      demand(channel && channel.guild === guild, `${option.name} must be a channel of this server.`);
      demand(option.channel_types?.includes(channelType(channel)) ?? true, `${option.name} takes no ${channel.kind}.`);
      resolved.channels = { ...resolved.channels, [id]: resolvedChannel(state, call.user, channel) };
      return id;
    }
    case Type.Attachment: {
      demand(typeof value === 'object' && 'bytes' in value, `${option.name} must be a file.`);
      const file = storeFile(state, value, true);
      resolved.attachments = { ...resolved.attachments, [file.id]: { ...filePayload(file), ephemeral: true } };
      return file.id;
    }
    default:
      if (!call.unchecked) checkPlainValue(option, value);
      return value;
  }
}

function optionsData(state: State, call: Invocation, declared: CommandOption[], resolved: Resolved): object[] {
  for (const { name, required } of declared) {
    const excused = call.focused !== undefined || call.unchecked;
    demand(!required || excused || call.values[name] !== undefined, `/${call.name} needs ${name}.`);
  }
  return Object.entries(call.values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const option = declared.find((each) => each.name === name);
    demand(option, `/${call.name} has no option called ${name}.`);
    const { type } = option;
    if (name !== call.focused) return { name, type, value: encode(state, call, option, value, resolved) };
    demand(option.autocomplete, `${name} has no autocomplete.`);
    return { name, type, value: String(value), focused: true };
  });
}

/** The `data` of a command or autocomplete interaction. Throws what Discord's app would stop a person from sending. */
export function commandData(state: State, call: Invocation): { command: Command; data: object; focusedType?: Type } {
  const [name, ...subcommands] = call.name.split(' ');
  const command = state.commands.find((each) => each.name === name && each.type === ApplicationCommandType.ChatInput);
  demand(command, `There is no /${name} command.`);
  demand(call.unchecked || isOffered(command, call.user, call.channel), `${call.user.name} cannot use /${name} here.`);

  let declared = command.options ?? [];
  const path = subcommands.map((word) => {
    const step = declared.find((option) => option.name === word && option.type <= Type.SubcommandGroup);
    demand(step, `There is no /${call.name} command.`);
    declared = step.options ?? [];
    return step;
  });
  demand(!declared.some((option) => option.type <= Type.SubcommandGroup), `/${call.name} needs a subcommand.`);

  const resolved: Resolved = {};
  const options = path.reduceRight(
    (inner, step): object[] => [{ name: step.name, type: step.type, options: inner }],
    optionsData(state, call, declared, resolved),
  );
  const data = {
    id: command.id,
    name,
    type: command.type,
    ...(options.length > 0 && { options }),
    // Autocomplete gets bare ids.
    ...(Object.keys(resolved).length > 0 && call.focused === undefined && { resolved }),
  };
  return { command, data, focusedType: declared.find((option) => option.name === call.focused)?.type };
}

/** The `data` of a command on `target`'s context menu. */
export function userCommandData(
  state: State,
  { user, channel, name }: Pick<Invocation, 'user' | 'channel' | 'name'>,
  target: User,
): { command: Command; data: object } {
  const command = state.commands.find((each) => each.name === name && each.type === ApplicationCommandType.User);
  demand(command && isOffered(command, user, channel), `${user.name} has no ${name} on a member's menu here.`);
  const { id, type } = command;
  return { command, data: { id, name, type, target_id: target.id, resolved: resolvedUsers([target], channel) } };
}
