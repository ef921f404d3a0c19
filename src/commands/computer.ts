import type { AutocompleteInteraction } from 'discord.js';
import type { Command, Suggestion } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import type { LevelChoice } from '../discord/views/analysisTools.js';
import { RULE_SETS, rulesFor } from '../engine/ruleSet.js';
import { type Rules, VARIANTS } from '../engine/variant.js';
import type { Translator } from '../locales/translator.js';
import type { PlayContext } from '../play/context.js';
import { highestLevelFor, startComputerGame } from '../play/lobby/computerGames.js';
import type { GameOptions } from '../play/lobby/terms.js';
import { termsFor } from '../play/lobby/terms.js';
import { between, command, option, suggested } from './definitions.js';
import { showFirstBoard } from './firstBoard.js';
import {
  colorOption,
  flyingOption,
  gameOptionsOf,
  oneOf,
  parseInteger,
  positionOption,
  quietOption,
  variantOption,
} from './inputs.js';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** The levels that this host has, for these rules if they are known. */
export function levelChoices(play: PlayContext, t: Translator, rules?: Rules): LevelChoice[] {
  const highest = rules ? highestLevelFor(play, rules) : play.computer.highestLevel();
  return LEVELS.slice(0, highest).map((level) => ({ name: `${level} · ${t(`levels.${level}`)}`, value: level }));
}

/** Suggestions rather than fixed choices, since level 9 comes with the solution. */
function suggestLevels({ play, interaction, t }: Context<AutocompleteInteraction>): Suggestion[] {
  const typed = interaction.options.getFocused().trim().toLowerCase();
  return levelChoices(play, t).filter(({ name }) => name.toLowerCase().includes(typed));
}

export function playComputer(context: Context, options: GameOptions, level: number | null = null): Promise<void> {
  const { play, actor } = context;
  const terms = termsFor(play, actor, { ...options, rated: false });
  return showFirstBoard(context, startComputerGame(play, actor, terms, level), 'below');
}

export const computer: Command = {
  data: command(
    'computer',
    between(suggested(option('Integer', 'level')), 1, LEVELS.length),
    variantOption,
    colorOption,
    flyingOption,
    positionOption,
    quietOption,
  ),
  run: (context) => playComputer(context, gameOptionsOf(context), context.interaction.options.getInteger('level')),
  suggest: suggestLevels,
  components: {
    /** From a Play panel; from the help, with a variant; or after a win, with that game's rule set and the next level. */
    computer(context, [name, level]) {
      if (name === undefined) return playComputer(context, {});
      if (level === undefined) return playComputer(context, { variant: oneOf(VARIANTS, name) });
      const { variant, flying, quietMoves } = rulesFor(oneOf(RULE_SETS, name));
      return playComputer(context, { variant, flying, quietMoves }, parseInteger(level));
    },
  },
};
