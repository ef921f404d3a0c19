// What the page and its server say to each other.
import type { Choice, CommandOption, Message, Modal } from '../fake-discord/model.js';

export interface Named {
  id: string;
  name: string;
}

/** A command to try, on the first screen, which shows it without its options. */
export interface Starter {
  line: string;
  about: string;
}

/** A command or subcommand that can be run, under its full name. */
export interface Runnable {
  name: string;
  description: string;
  options: CommandOption[];
}

export interface ShownChannel extends Named {
  type: number;
  /** Only a thread has one. */
  parentId?: string;
  archived: boolean;
}

/** The surroundings, as one player sees them. */
export interface Overview {
  viewerId: string;
  /** The viewer's Discord locale, and those to choose from. */
  locale: string;
  locales: string[];
  bot: Named;
  players: (Named & { manager: boolean })[];
  /** Everyone in the server, the bot too. */
  members: Named[];
  roles: Named[];
  /** Each channel is followed by its threads. */
  channels: ShownChannel[];
  commands: Runnable[];
  /** The commands on a member's menu. */
  userCommands: { name: string; label: string }[];
  starters: Starter[];
}

export interface ShownFile {
  name: string;
  url: string;
  description?: string;
  picture: boolean;
}

export interface ShownMessage
  extends Pick<
    Message,
    'id' | 'content' | 'embeds' | 'blocks' | 'flags' | 'ephemeral' | 'loading' | 'notified' | 'createdAt' | 'replyTo'
  > {
  channelId: string;
  edited: boolean;
  files: ShownFile[];
  usedBy?: Named & { command: string };
  /** Set on Discord's own line about a new thread, whose id it shares. */
  announcesThread?: boolean;
  /** Whether the demo can add computer players to what it offers. */
  takesEntrants?: boolean;
}

/** A stream opens with `start`. */
export type Update =
  | { kind: 'start'; overview: Overview; messages: ShownMessage[] }
  | { kind: 'overview'; overview: Overview }
  | { kind: 'message'; message: ShownMessage }
  | { kind: 'delete'; id: string };

export type SentValue = string | number | boolean | { name: string; contentType: string; base64: string };

export type Action =
  | { kind: 'command'; channelId: string; name: string; values: Record<string, SentValue> }
  | { kind: 'autocomplete'; channelId: string; name: string; values: Record<string, SentValue>; focused: string }
  | { kind: 'userCommand'; channelId: string; name: string; targetId: string }
  | { kind: 'addEntrants'; messageId: string; count: number }
  | { kind: 'press'; messageId: string; customId: string }
  | { kind: 'select'; messageId: string; customId: string; picks: string[] }
  | { kind: 'submit'; customId: string; values: Record<string, string> }
  | { kind: 'language'; locale: string };

export interface Outcome {
  problem?: string;
  choices?: Choice[];
  messageId?: string;
  modal?: Modal;
}
