import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Context } from './context.js';

export type CommandData = RESTPostAPIChatInputApplicationCommandsJSONBody;
export type Suggestion = APIApplicationCommandOptionChoice<string>;

/** Handles a button or menu. `values` come from its id, and so from a message of any age: check them. */
export type ComponentHandler = (
  context: Context<MessageComponentInteraction>,
  values: readonly string[],
) => Promise<unknown>;

export interface Command {
  readonly data: CommandData;
  run(context: Context<ChatInputCommandInteraction>): Promise<unknown>;
  suggest?(context: Context<AutocompleteInteraction>): Suggestion[];
  /** Takes the command's form, once it is filled in. `values` are those that the form was opened with. */
  submit?(context: Context<ModalSubmitInteraction>, values: readonly string[]): Promise<unknown>;
  /** The buttons and menus that belong with the command, by the name in their ids. */
  readonly components?: Readonly<Record<string, ComponentHandler>>;
}
