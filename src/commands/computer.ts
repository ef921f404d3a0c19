import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { VARIANTS } from '../engine/variant.js';
import { playComputer, termsFor, type Wishes } from '../play/starting.js';
import { choice, command } from './definitions.js';
import { colorOption, flyingOption, oneOf, positionOption, variantOption, wishesOf } from './inputs.js';
import { openGame } from './opening.js';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export function startComputerGame(context: Context, wishes: Wishes, level: number | null = null): Promise<void> {
  const { club, actor } = context;
  const terms = termsFor(club, actor, { ...wishes, rated: false });
  return openGame(context, playComputer(club, actor, terms, level), 'below');
}

export const computer: Command = {
  data: command(
    'computer',
    choice('level', LEVELS, (level, t) => `${level} · ${t(`levels.${level}`)}`),
    variantOption,
    colorOption,
    flyingOption,
    positionOption,
  ),
  run: (context) => startComputerGame(context, wishesOf(context), context.interaction.options.getInteger('level')),
  controls: {
    computer: (context, [variant]) => startComputerGame(context, { variant: oneOf(VARIANTS, variant) }),
  },
};
