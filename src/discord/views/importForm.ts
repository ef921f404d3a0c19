import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import type { VariantId } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import { textForm } from '../form.js';

/** A command's option holds one line, and a record has many. */
export function importForm(variant: VariantId | null, t: Translator): APIModalInteractionResponseCallbackData {
  return textForm(variant ? ['import', variant] : ['import'], {
    title: t('record.form.title'),
    label: t('record.form.label'),
    description: t('record.form.description'),
    placeholder: '1. d6 f4 2. b4 g4',
    isLong: true,
  });
}
