import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitInteraction,
  TextInputStyle,
} from 'discord.js';
import { type Action, makeCustomId } from './message.js';

const FIELD = 'text';
const LONGEST_LINE = 100;

interface Question {
  readonly title: string;
  readonly label: string;
  readonly description: string;
  /** What the field holds at first. */
  readonly value?: string;
}

/** A form that asks for one line. It reaches the `forms` entry that `action` names. */
export function lineForm(
  action: Action,
  { title, label, description, value }: Question,
): APIModalInteractionResponseCallbackData {
  const { Label, TextInput } = ComponentType;
  return {
    custom_id: makeCustomId(action),
    title,
    components: [
      {
        type: Label,
        label,
        description,
        component: { type: TextInput, custom_id: FIELD, style: TextInputStyle.Short, value, max_length: LONGEST_LINE },
      },
    ],
  };
}

/** The answer to a `lineForm`. */
export function typedIn({ fields }: ModalSubmitInteraction): string {
  return fields.getTextInputValue(FIELD);
}
