import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { rulesView } from '../discord/views/lessons.js';
import { VARIANTS, type VariantId } from '../engine/variant.js';
import { settingsOf } from '../play/servers/settings.js';
import { command } from './definitions.js';
import { oneOf, parseInteger, variantOf, variantOption } from './inputs.js';

function showLesson(context: Context, variant: VariantId, page: number): Promise<void> {
  const { theme } = settingsOf(context.play, context.actor);
  return context.showPage((t) => rulesView(variant, page, theme, t));
}

export const rules: Command = {
  data: command('rules', variantOption),
  run: (context) => showLesson(context, variantOf(context), 0),
  components: {
    rules: (context, [variant, page]) => showLesson(context, oneOf(VARIANTS, variant), parseInteger(page)),
  },
};
