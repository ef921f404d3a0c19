import { randomUUID } from 'node:crypto';
import {
  type ApplicationCommandOptionType,
  ApplicationIntegrationType,
  ComponentType,
  type InteractionResponseType,
  InteractionType,
} from 'discord.js';
import { contextOf, ownersOf } from './commands.js';
import type { Gateway } from './gateway.js';
import { visibleTo } from './messages.js';
import { submissionData } from './modals.js';
import type { Channel, Choice, FirstResponse, Interaction, Menu, Message, Modal, Role, User } from './model.js';
import { demand, NotOffered } from './not-offered.js';
import {
  commandData,
  type Invocation,
  type OptionValues,
  resolvedChannel,
  resolvedRoles,
  resolvedUsers,
  userCommandData,
} from './options.js';
import { featuresOf, memberPayload, messagePayload, userPayload } from './payloads.js';
import { appPermissions, canSee } from './permissions.js';
import { MAX_FILE_BYTES, remember, reportViolation, type State, waitFor } from './state.js';

export interface Reply {
  readonly type: InteractionResponseType;
  /** The new or updated message; after a deferred update or a modal, the pressed one. Throws if there is none. */
  readonly message: Message;
  readonly modal?: Modal;
  readonly latencyMs: number;
  /** The message once it is no longer "thinking". */
  settled(): Promise<Message>;
}

export interface Suggestions {
  readonly choices: Choice[];
  readonly latencyMs: number;
}

/** What people do. Each resolves on the bot's first response, and rejects with `NoResponse` at the deadline. */
export interface Actions {
  command(
    user: User,
    channel: Channel,
    name: string,
    values?: OptionValues,
    how?: { unchecked: boolean },
  ): Promise<Reply>;
  /** Picks a command from the context menu of `target`. */
  userCommand(user: User, channel: Channel, name: string, target: User): Promise<Reply>;
  /** The last of `values` is the one being typed, unless `focused` names another. */
  autocomplete(
    user: User,
    channel: Channel,
    name: string,
    values: OptionValues,
    focused?: string,
  ): Promise<Suggestions>;
  /** Presses a button of this snapshot of a message, however stale, by label or custom id. */
  press(user: User, message: Message, button: string | RegExp | { customId: string }): Promise<Reply>;
  /** Picks options by value or label, or users, roles or channels. `customId` settles which menu if several would fit. */
  select(user: User, message: Message, picks: (string | User | Role | Channel)[], customId?: string): Promise<Reply>;
  /** Submits the modal that `reply` opened, with text by each field's custom id. Other fields stay as they opened. */
  submit(user: User, reply: Reply, values?: Record<string, string>): Promise<Reply>;
}

/** What Discord shows as "The application did not respond". */
export class NoResponse extends Error {}

const TOKEN_LIFE_MS = 15 * 60_000;
const SETTLE_MS = 60_000;

interface Act {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  /** How to name it in an error. */
  label: string;
  owners: Partial<Record<ApplicationIntegrationType, string>>;
  command?: string;
  target?: User;
  message?: Message;
  focusedType?: ApplicationCommandOptionType;
}

type Timed = FirstResponse & { latencyMs: number; act: Act };

function payloadOf(state: State, act: Act, id: string, token: string): object {
  const { user, channel, message } = act;
  const { guild } = channel;
  const who = guild
    ? {
        guild_id: guild.id,
        guild: { id: guild.id, locale: guild.locale, features: featuresOf(guild) },
        guild_locale: guild.locale,
        member: { ...memberPayload(user, guild), user: userPayload(user) },
      }
    : { user: userPayload(user) };
  return {
    id,
    token,
    application_id: state.botUser.id,
    version: 1,
    type: act.type,
    data: act.data,
    ...who,
    channel_id: channel.id,
    channel: resolvedChannel(state, user, channel),
    message: message && messagePayload(state, message),
    app_permissions: String(appPermissions(channel)),
    locale: user.locale,
    entitlements: [],
    authorizing_integration_owners: act.owners,
    context: contextOf(channel),
    attachment_size_limit: MAX_FILE_BYTES,
  };
}

function perform(state: State, gateway: Gateway, act: Act): Promise<Timed> {
  const { type, user, channel, command, target, focusedType, label } = act;
  if (!state.channels.has(channel.id)) throw new NotOffered(`#${channel.name} has been deleted.`);
  demand(canSee(user, channel), `${user.name} cannot see #${channel.name}.`);
  const token = randomUUID();
  const interaction: Interaction = {
    id: state.newId(),
    type,
    user,
    channel,
    command,
    target,
    focusedType,
    permissions: appPermissions(channel),
    userInstalled: !(ApplicationIntegrationType.GuildInstall in act.owners),
    expiresAt: state.settings.now() + TOKEN_LIFE_MS,
    originalId: act.message?.id,
    followUps: 0,
    acknowledged: false,
    excused: false,
    uploading: false,
  };
  remember(state, state.interactions, token, interaction);
  const { breaks } = gateway;
  const sentAt = performance.now();
  const heard = gateway.dispatch(channel.guild, 'INTERACTION_CREATE', payloadOf(state, act, interaction.id, token));

  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => {
      interaction.settle = undefined;
      const disconnected = !heard || gateway.breaks !== breaks;
      interaction.excused ||= disconnected || interaction.uploading || state.faults.activeSince(sentAt);
      const problem = `${label} had no response within ${state.settings.deadlineMs} ms`;
      if (!interaction.excused) reportViolation(state, problem);
      reject(new NoResponse([problem, ...state.violations.slice(-3).filter((each) => each !== problem)].join('\n  ')));
    }, state.settings.deadlineMs);
    interaction.settle = (response) => {
      clearTimeout(deadline);
      interaction.settle = undefined;
      resolve({ ...response, act, latencyMs: performance.now() - sentAt });
    };
  });
}

function customIdOf({ buttons }: Message, wanted: string | RegExp): string {
  const button = buttons.find(({ label, customId }) =>
    typeof wanted === 'string' ? label === wanted || customId === wanted : wanted.test(label),
  );
  if (button?.customId && !button.disabled) return button.customId;
  const labels = buttons.filter((each) => each.customId && !each.disabled).map((each) => each.label);
  throw new NotOffered(`No button "${wanted}" can be pressed. The message has: ${labels.join(', ') || 'none'}.`);
}

/** What Discord sends for these picks, unless the menu does not offer them all. */
function pickedIn(state: State, user: User, channel: Channel, menu: Menu, picks: string[]): object | false {
  switch (menu.type) {
    case ComponentType.StringSelect: {
      const values = picks.map(
        (pick) => menu.options.find(({ value, label }) => value === pick || label === pick)?.value,
      );
      return !values.includes(undefined) && { values };
    }
    case ComponentType.UserSelect: {
      const users = picks.flatMap((id) => state.users.get(id) ?? []);
      return users.length === picks.length && { values: picks, resolved: resolvedUsers(users, channel) };
    }
    case ComponentType.RoleSelect: {
      const roles = resolvedRoles(state, picks, channel);
      return roles !== undefined && { values: picks, resolved: { roles } };
    }
    case ComponentType.ChannelSelect: {
      const channels = picks.flatMap((id) => state.channels.get(id) ?? []);
      const entries = channels.map((each) => [each.id, resolvedChannel(state, user, each)]);
      return channels.length === picks.length && { values: picks, resolved: { channels: Object.fromEntries(entries) } };
    }
  }
}

function selectionData(state: State, user: User, message: Message, picks: string[], customId?: string): object {
  for (const menu of message.menus) {
    const { type, custom_id, disabled, min_values = 1, max_values = 1 } = menu;
    if (disabled || (customId ?? custom_id) !== custom_id) continue;
    if (picks.length < min_values || picks.length > max_values) continue;
    const picked = pickedIn(state, user, message.channel, menu, picks);
    if (picked) return { component_type: type, custom_id, ...picked };
  }
  throw new NotOffered(`No menu on the message takes: ${picks.join(', ') || 'nothing'}.`);
}

export function actionsOf(state: State, gateway: Gateway): Actions {
  /** What opened each modal. */
  const openers = new WeakMap<Modal, Act>();

  function invoke(type: InteractionType, call: Invocation): Promise<Timed> {
    const { user, channel, name } = call;
    const { command, data, focusedType } = commandData(state, call);
    const owners = ownersOf(user, channel, command);
    return perform(state, gateway, {
      type,
      user,
      channel,
      data,
      focusedType,
      owners,
      command: name,
      label: `/${name}`,
    });
  }

  function operate(user: User, message: Message, label: string, data: object): Promise<Timed> {
    if (!visibleTo(message, user.id)) throw new NotOffered(`${user.name} cannot see that private message.`);
    const { channel, origin } = message;
    // A component runs on the installation that posted it, whoever presses.
    const owners = ownersOf(origin?.user ?? user, channel);
    return perform(state, gateway, {
      type: InteractionType.MessageComponent,
      user,
      channel,
      data,
      message,
      owners,
      label,
    });
  }

  function replyOf({ type, latencyMs, act, modal, message = act.message }: Timed): Reply {
    if (modal) openers.set(modal, act);
    function answer(): Message {
      if (!message) throw new Error(`${act.label} opened a modal, so its reply has no message.`);
      return message;
    }
    function finished(): Message | false {
      const current = state.messages.get(answer().id) ?? answer();
      return !current.loading && current;
    }
    return {
      type,
      latencyMs,
      modal,
      get message() {
        return answer();
      },
      settled: () => waitFor(state, finished, SETTLE_MS),
    };
  }

  return {
    async command(user, channel, name, values = {}, how) {
      return replyOf(await invoke(InteractionType.ApplicationCommand, { user, channel, name, values, ...how }));
    },
    async userCommand(user, channel, name, target) {
      const { command, data } = userCommandData(state, { user, channel, name }, target);
      const act = { user, channel, data, target, command: name, label: name, owners: ownersOf(user, channel, command) };
      return replyOf(await perform(state, gateway, { ...act, type: InteractionType.ApplicationCommand }));
    },
    async autocomplete(user, channel, name, values, focused = Object.keys(values).at(-1)) {
      const call = { user, channel, name, values, focused };
      const { choices = [], latencyMs } = await invoke(InteractionType.ApplicationCommandAutocomplete, call);
      return { choices, latencyMs };
    },
    async press(user, message, button) {
      const custom_id =
        typeof button === 'object' && 'customId' in button ? button.customId : customIdOf(message, button);
      return replyOf(
        await operate(user, message, `Button ${custom_id}`, { component_type: ComponentType.Button, custom_id }),
      );
    },
    async select(user, message, picks, customId) {
      const values = picks.map((pick) => (typeof pick === 'string' ? pick : pick.id));
      return replyOf(await operate(user, message, 'A menu', selectionData(state, user, message, values, customId)));
    },
    async submit(user, { modal }, values = {}) {
      const opener = modal && openers.get(modal);
      demand(modal && opener?.user === user, `That reply opened no modal for ${user.name}.`);
      const { channel, owners, message: pressed } = opener;
      const message = pressed && (state.messages.get(pressed.id) ?? pressed);
      const act = { user, channel, owners, message, data: submissionData(modal, values) };
      const label = `Modal ${modal.customId}`;
      return replyOf(await perform(state, gateway, { ...act, type: InteractionType.ModalSubmit, label }));
    },
  };
}
