import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { rulesView } from '../discord/views/lessons.js';
import { VARIANTS, type VariantId } from '../engine/variant.js';
import { settingsOf } from '../play/servers.js';
import { command } from './definitions.js';
import { oneOf, variantOf, variantOption, whole } from './inputs.js';

function showLesson(context: Context, variant: VariantId, page: number): Promise<void> {
  const { theme } = settingsOf(context.club, context.actor);
  return context.page((t) => rulesView(variant, page, theme, t));
}

export const rules: Command = {
  data: command('rules', variantOption),
  run: (context) => showLesson(context, variantOf(context), 0),
  controls: { rules: (context, [variant, page]) => showLesson(context, oneOf(VARIANTS, variant), whole(page)) },
};
