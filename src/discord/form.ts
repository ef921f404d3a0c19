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
  readonly placeholder?: string;
  /** Whether it takes many lines. */
  readonly isLong?: boolean;
}

/** A form that asks one question. It reaches the `forms` entry that `action` names. */
export function textForm(
  action: Action,
  { title, label, description, value, placeholder, isLong }: Question,
): APIModalInteractionResponseCallbackData {
  const { Label, TextInput } = ComponentType;
  const size = isLong ? { style: TextInputStyle.Paragraph } : { style: TextInputStyle.Short, max_length: LONGEST_LINE };
  return {
    custom_id: makeCustomId(action),
    title,
    components: [
      {
        type: Label,
        label,
        description,
        component: { type: TextInput, custom_id: FIELD, value, placeholder, ...size },
      },
    ],
  };
}

/** The answer to a `textForm`. */
export function typedIn({ fields }: ModalSubmitInteraction): string {
  return fields.getTextInputValue(FIELD);
}
