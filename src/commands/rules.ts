import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { rulesView } from '../discord/views/lessons.js';
import { parseQuietMoves, type QuietMoves, rulesOf, VARIANTS, type VariantId } from '../engine/variant.js';
import { settingsOf } from '../play/servers/settings.js';
import { command } from './definitions.js';
import { oneOf, parseInteger, variantOf, variantOption } from './inputs.js';

function showLesson(context: Context, variant: VariantId, page: number, count?: QuietMoves): Promise<void> {
  const { theme, quietMoves } = settingsOf(context.play, context.actor);
  const taught = rulesOf(variant, undefined, count ?? quietMoves);
  return context.showPage((t) => rulesView(taught, page, theme, t));
}

export const rules: Command = {
  data: command('rules', variantOption),
  run: (context) => showLesson(context, variantOf(context), 0),
  components: {
    /** From a game's menu, it carries that game's count of quiet moves. */
    rules: (context, [variant, page, count]) =>
      showLesson(context, oneOf(VARIANTS, variant), parseInteger(page), parseQuietMoves(count)),
  },
};
