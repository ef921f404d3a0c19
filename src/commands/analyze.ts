import type { Command } from '../discord/command.js';
import { parseFen, parseNotation } from '../engine/notation.js';
import { RULE_SETS, rulesFor } from '../engine/ruleSet.js';
import { VARIANTS } from '../engine/variant.js';
import { analyzeGame, analyzePosition, analyzeTyped } from '../play/analysis/boards.js';
import { pathAfter, STEPS, takeBackTap, tryMove, tryPoint } from '../play/analysis/lines.js';
import { refuse } from '../play/problem.js';
import { changeBoard, onBoard, openBoard } from './analysisBoard.js';
import { ANALYSIS_TOOLS } from './analysisTools.js';
import { command, describedAs } from './definitions.js';
import {
  chosen,
  gameChoice,
  gameFromButton,
  gameOption,
  oneOf,
  parseInteger,
  parsePoint,
  positionOption,
  studiedGameFromOption,
  suggestStudied,
  variantOption,
} from './inputs.js';

export const analyze: Command = {
  data: command(
    'analyze',
    describedAs(gameOption, (t) => t('analysis.gameOption')),
    positionOption,
    variantOption,
  ),

  run(context) {
    const { play, actor, interaction } = context;
    const position = interaction.options.getString('position');
    if (!gameChoice(context)) {
      return openBoard(context, analyzeTyped(play, actor, position, chosen(context, 'variant', VARIANTS)));
    }
    if (position) refuse('gameAndPosition');
    return openBoard(context, analyzeGame(play, actor, studiedGameFromOption(context)));
  },

  suggest: suggestStudied,

  components: {
    explore: (context, [id, ply]) =>
      openBoard(context, analyzeGame(context.play, context.actor, gameFromButton(context, id), parseInteger(ply))),

    explorePosition(context, [ruleSet, text = '']) {
      const rules = rulesFor(oneOf(RULE_SETS, ruleSet));
      const position = parseFen(rules, text);
      if (!position.ok) refuse('unknownButton');
      return openBoard(context, analyzePosition(context.play, context.actor, rules, position.value));
    },

    analysisKey: onBoard((context, analysis, key) => {
      const change = key === 'back' ? takeBackTap(analysis) : tryPoint(analysis, parsePoint(analysis.rules.board, key));
      return changeBoard(context, analysis, change);
    }),

    analysisStep: onBoard((context, analysis, step) =>
      changeBoard(context, analysis, { path: pathAfter(analysis, oneOf(STEPS, step)) }),
    ),

    analysisMove: onBoard((context, analysis, text) => {
      const move = parseNotation(analysis.rules.board, text) ?? refuse('unknownButton');
      return changeBoard(context, analysis, tryMove(analysis, move));
    }),

    ...ANALYSIS_TOOLS,
  },
};
