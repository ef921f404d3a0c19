// The form that a bot opens, and what a person sends back with it.
import { type APITextInputComponent, ComponentType, TextInputStyle } from 'discord.js';
import { flag, insist, insistDistinct, integer, list, oneOf, refined, shape, text } from './form.js';
import { componentId, customId } from './message-form.js';
import type { Modal, ModalField } from './model.js';
import { demand } from './not-offered.js';

const MAX_TEXT = 4000;

interface ModalBody {
  custom_id: string;
  title: string;
  components: { label: string; description?: string; component: APITextInputComponent }[];
}

// Inside a Label, an input may not have a `label` of its own.
const textInput = shape(
  {
    type: oneOf(ComponentType.TextInput),
    custom_id: customId,
    style: oneOf(TextInputStyle.Short, TextInputStyle.Paragraph),
  },
  {
    id: componentId,
    min_length: integer(0, MAX_TEXT),
    max_length: integer(1, MAX_TEXT),
    required: flag,
    value: text(0, MAX_TEXT),
    placeholder: text(0, 100),
  },
);

const label = shape(
  { type: oneOf(ComponentType.Label), label: text(1, 45), component: textInput },
  { id: componentId, description: text(1, 100) },
);

const modalForm = refined<ModalBody>(
  shape({ custom_id: customId, title: text(1, 45), components: list(label, 1, 5) }),
  ({ components }, path) =>
    insistDistinct(
      components.map(({ component }) => component.custom_id),
      path,
      'custom_id',
    ),
);

function fits({ minLength, maxLength }: ModalField, value: string): boolean {
  return value.length >= minLength && value.length <= maxLength;
}

function fieldOf({ label, description, component }: ModalBody['components'][number], index: number): ModalField {
  const field = {
    customId: component.custom_id,
    label,
    description,
    paragraph: component.style === TextInputStyle.Paragraph,
    required: component.required ?? true,
    minLength: component.min_length ?? 0,
    maxLength: component.max_length ?? MAX_TEXT,
    value: component.value ?? '',
    placeholder: component.placeholder ?? '',
  };
  const path = `data.components.${index}.component`;
  insist(field.minLength <= field.maxLength, path, 'has a min_length over its max_length');
  insist(!field.value || fits(field, field.value), path, 'has a value outside its own limits');
  return field;
}

export function modalOf(data: unknown): Modal {
  modalForm(data, 'data');
  const { custom_id, title, components } = data as ModalBody;
  return { customId: custom_id, title, fields: components.map(fieldOf) };
}

/** The `data` of a modal's submission. Throws what Discord's app would stop a person from sending. */
export function submissionData({ customId, fields }: Modal, values: Record<string, string>): object {
  const typed = new Map(Object.entries(values));
  for (const id of typed.keys()) {
    demand(
      fields.some((field) => field.customId === id),
      `The form has no field called ${id}.`,
    );
  }
  const components = fields.map((field, index) => {
    const { label, minLength, maxLength } = field;
    const value = typed.get(field.customId) ?? field.value;
    demand(value || !field.required, `${label} must be filled in.`);
    demand(!value || fits(field, value), `${label} must be ${minLength} to ${maxLength} characters long.`);
    demand(field.paragraph || !value.includes('\n'), `${label} takes one line.`);
    const component = { type: ComponentType.TextInput, id: 2 * index + 2, custom_id: field.customId, value };
    return { type: ComponentType.Label, id: 2 * index + 1, component };
  });
  return { custom_id: customId, components };
}
