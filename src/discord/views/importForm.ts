import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import type { VariantId } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import { makeCustomId } from '../message.js';

export const RECORD_FIELD = 'record';

/** A command's option holds one line, and a record has many. */
export function importForm(variant: VariantId | null, t: Translator): APIModalInteractionResponseCallbackData {
  return {
    custom_id: makeCustomId(variant ? ['import', variant] : ['import']),
    title: t('record.form.title'),
    components: [
      {
        type: ComponentType.Label,
        label: t('record.form.label'),
        description: t('record.form.description'),
        component: {
          type: ComponentType.TextInput,
          custom_id: RECORD_FIELD,
          style: TextInputStyle.Paragraph,
          placeholder: '1. d6 f4 2. b4 g4',
        },
      },
    ],
  };
}
