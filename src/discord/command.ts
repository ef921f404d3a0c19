import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RESTPostAPIContextMenuApplicationCommandsJSONBody,
  UserContextMenuCommandInteraction,
} from 'discord.js';
import type { Context } from './context.js';

export type CommandData = RESTPostAPIChatInputApplicationCommandsJSONBody;
export type MenuData = RESTPostAPIContextMenuApplicationCommandsJSONBody;
export type Suggestion = APIApplicationCommandOptionChoice;

/** Handles a button or menu. `values` come from its id, and so from a message of any age: check them. */
export type ComponentHandler = (
  context: Context<MessageComponentInteraction>,
  values: readonly string[],
) => Promise<unknown>;

/** Takes a form, once it is filled in. `values` come from its id, as a component's do. */
export type FormHandler = (context: Context<ModalSubmitInteraction>, values: readonly string[]) => Promise<unknown>;

/** Buttons, menus and forms, by the name in their ids. */
export interface Handlers {
  readonly components?: Readonly<Record<string, ComponentHandler>>;
  readonly forms?: Readonly<Record<string, FormHandler>>;
}

/** A way to a command from a member's context menu. */
export interface MemberMenu {
  readonly data: MenuData;
  run(context: Context<UserContextMenuCommandInteraction>): Promise<unknown>;
}

export interface Command extends Handlers {
  readonly data: CommandData;
  /** Refuses those who may not use it. Called before the command, and before each of its components and forms. */
  guard?(context: Context): void;
  run(context: Context<ChatInputCommandInteraction>): Promise<unknown>;
  suggest?(context: Context<AutocompleteInteraction>): Suggestion[];
  readonly memberMenu?: MemberMenu;
}

/** Joins sets of handlers, of which none may hide another. */
export function byName<Handler>(
  sets: readonly (Readonly<Record<string, Handler>> | undefined)[],
): Map<string, Handler> {
  const joined = new Map<string, Handler>();
  for (const [name, handler] of sets.flatMap((set) => Object.entries(set ?? {}))) {
    if (joined.has(name)) throw new Error(`Two handlers share the name "${name}".`);
    joined.set(name, handler);
  }
  return joined;
}
