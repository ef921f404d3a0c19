import type {
  APIActionRowComponent,
  APIChannelSelectComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIMediaGalleryComponent,
  APIRoleSelectComponent,
  APIStringSelectComponent,
  APITextDisplayComponent,
  APIUserSelectComponent,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ButtonStyle,
  GuildScheduledEventStatus,
  InteractionResponseType,
  InteractionType,
  LocalizationMap,
  PermissionFlagsBits,
} from 'discord.js';

export type Permission = keyof typeof PermissionFlagsBits;

export interface User {
  readonly id: string;
  name: string;
  locale: string;
  readonly bot: boolean;
  /** Has Manage Server, in every guild. */
  manager: boolean;
  /** What else they may do in every guild, without a role. */
  permissions: readonly Permission[];
  /** Has added the app to their own account, which makes it usable where the bot is not. */
  installed: boolean;
  /** Nicknames by guild id. */
  readonly nicks: Record<string, string>;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Only a Community chooses it: every other guild reports `en-US`. */
  readonly locale: string;
  readonly community: boolean;
  hasBot: boolean;
  /** The guild has installed the app's commands, which it can do without the bot user. */
  hasCommands: boolean;
  available: boolean;
  /** What the bot's role allows. */
  permissions: bigint;
  readonly botRoleId: string;
  /** All but @everyone and the bot's own. */
  readonly roles: Map<string, Role>;
  /** Everyone else is a member. */
  readonly departed: Set<User>;
  readonly scheduledEvents: Map<string, ScheduledEvent>;
  /** Without Use External Apps, a user-installed app can only answer privately. */
  readonly externalApps: boolean;
  readonly channels: Set<Channel>;
  /** What AutoMod refuses, in lower case. */
  readonly blockedWords: string[];
  threadLimits: ThreadLimits;
  /** When the bot last started a thread, by `performance.now()`. */
  threadStartedAt: number;
}

export interface Role {
  readonly id: string;
  readonly guild: Guild;
  readonly name: string;
  readonly mentionable: boolean;
  /** Belongs to an integration, so that nobody can give it. */
  readonly managed: boolean;
  /** Ranks above the bot's role, so that the bot cannot give it. */
  readonly aboveBot: boolean;
  readonly permissions: bigint;
  readonly members: Set<User>;
}

/** An event of the external type, with its times in milliseconds. */
export interface ScheduledEvent {
  readonly id: string;
  readonly guild: Guild;
  readonly name: string;
  readonly description?: string;
  readonly location: string;
  readonly startsAt: number;
  readonly endsAt: number;
  readonly status: GuildScheduledEventStatus;
}

export interface ThreadLimits {
  /** How many threads may be unarchived at once. */
  readonly active: number;
  /** How long the bot must wait after it starts one. */
  readonly cooldownMs: number;
}

export type GuildChannelKind = 'text' | 'voice' | 'announcement' | 'forum';
export type ChannelKind = GuildChannelKind | 'thread' | 'dm' | 'group-dm' | 'bot-dm';

export interface Channel {
  readonly id: string;
  name: string;
  readonly kind: ChannelKind;
  readonly guild?: Guild;
  readonly parent?: Channel;
  readonly recipients: User[];
  /** Permissions that this channel takes from the bot. */
  denied: bigint;
  /** Overwrites of View Channel, by the id of a user, a role or the guild (@everyone). In a thread, its members. */
  readonly viewers: Map<string, boolean>;
  /** A thread that only its members see. */
  private: boolean;
  /** How the bot started this thread, if it did. */
  readonly started?: 'alone' | 'from-message';
  archived: boolean;
  locked: boolean;
}

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly contentType?: string;
}

export interface StoredFile extends Upload {
  readonly id: string;
  readonly size: number;
  readonly url: string;
  /** The alt text. */
  readonly description?: string;
}

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
/** A part of a message. All but rows need Components V2. */
export type Block = Row | APITextDisplayComponent | APIMediaGalleryComponent;
export type Menu =
  APIStringSelectComponent | APIUserSelectComponent | APIRoleSelectComponent | APIChannelSelectComponent;

export interface Button {
  readonly label: string;
  readonly style: ButtonStyle;
  readonly disabled: boolean;
  readonly customId?: string;
  readonly url?: string;
}

/** A message as it was at one moment. An edit makes a new object with the same id. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly content: string;
  readonly embeds: APIEmbed[];
  /** Every component, in order. */
  readonly blocks: Block[];
  /** Of those, the rows. */
  readonly components: Row[];
  readonly buttons: Button[];
  readonly menus: Menu[];
  readonly files: StoredFile[];
  /** The content, the text displays and the words of every embed, a line each. */
  readonly text: string;
  readonly flags: number;
  readonly ephemeral: boolean;
  /** True from a deferred reply until its first edit. */
  readonly loading: boolean;
  /** Ids of the users and roles whom this version notified, and `everyone`. Empty after an edit. */
  readonly pinged: string[];
  /** Ids of the users whom that reached, by name or through a role. */
  readonly notified: string[];
  readonly createdAt: number;
  readonly editedAt?: number;
  /** The interaction that this message answers. Only its user sees an ephemeral message. */
  readonly origin?: Origin;
  readonly replyTo?: string;
}

export interface Origin {
  readonly id: string;
  readonly type: InteractionType;
  readonly user: User;
  /** The command's full name, unless a button, menu or modal was used. */
  readonly command?: string;
  /** The user whose context menu the command came from. */
  readonly target?: User;
}

export interface Choice {
  name: string;
  name_localizations?: LocalizationMap | null;
  value: string | number;
}

interface Described {
  name: string;
  name_localizations?: LocalizationMap | null;
  description: string;
  description_localizations?: LocalizationMap | null;
  options?: CommandOption[];
}

export interface CommandOption extends Described {
  type: ApplicationCommandOptionType;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  channel_types?: number[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export interface Command extends Described {
  id: string;
  type: ApplicationCommandType;
  version: string;
  default_member_permissions: string | null;
  contexts: number[] | null;
  integration_types: number[];
}

/** A text input, with the label around it. */
export interface ModalField {
  readonly customId: string;
  readonly label: string;
  readonly description?: string;
  readonly paragraph: boolean;
  readonly required: boolean;
  readonly minLength: number;
  readonly maxLength: number;
  /** What it holds when the modal opens. */
  readonly value: string;
  readonly placeholder: string;
}

export interface Modal {
  readonly customId: string;
  readonly title: string;
  readonly fields: ModalField[];
}

/** The bot's first response. */
export interface FirstResponse {
  type: InteractionResponseType;
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

export interface Interaction extends Origin {
  readonly channel: Channel;
  readonly permissions: bigint;
  /** No guild installation stands behind it. */
  readonly userInstalled: boolean;
  readonly focusedType?: ApplicationCommandOptionType;
  expiresAt: number;
  /** The message that `@original` names: at first the one that was pressed. */
  originalId?: string;
  followUps: number;
  acknowledged: boolean;
  /** An injected fault got in the way, so a late or repeated response is not the bot's doing. */
  excused: boolean;
  /** A first response is on its way up, so it is the line that is late. */
  uploading: boolean;
  /** Present until the first response or the deadline. */
  settle?: (response: FirstResponse) => void;
}
