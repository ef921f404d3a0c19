import type { APIButtonComponent } from 'discord.js';
import { choicesOf } from '../../engine/draft.js';
import { currentPosition, type Game, outcomeOf } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { makeNotation } from '../../engine/notation.js';
import type { Color } from '../../engine/position.js';
import { numberedMove } from '../../engine/recordVariations.js';
import { linesAfter } from '../../engine/variations.js';
import type { Translator } from '../../locales/translator.js';
import { type Analysis, gameOnShow } from '../../model/analysis.js';
import type { Advice } from '../../play/analysis/advice.js';
import { isOnMainLine, pathAfter, type Step } from '../../play/analysis/lines.js';
import { aside, bold, code, dotted, lines, sentences } from '../markdown.js';
import { type Action, button, type File, type Message, type Row, row } from '../message.js';
import { bestMoveIn, describeRatings, openingSummary, opinionLines, ratingsOf } from './advice.js';
import { prompt } from './board.js';
import { endingLine } from './boardText.js';
import { boardFigure, themeIdOf } from './figure.js';
import { BACK_KEY, keyRows, MENU_KEY } from './keypad.js';
import { moveText } from './moveText.js';
import { colorName, STONES, sideOf } from './names.js';

export const STEP_KEYS = { start: '◀◀', back: '◀', next: '▶', end: '▶▶' } as const;

const ALTERNATIVES_SHOWN = 5;

/** An id that is good for this board as it now stands. */
export function actionOn({ id, revision }: Analysis, handler: string, ...values: (string | number)[]): Action {
  return [handler, id, revision, ...values];
}

/** The board with its keypad: the picture, the best lines, where it stands, and a row of buttons to step with. */
export function analysisView(analysis: Analysis, advice: Advice, theme: string, t: Translator): Message {
  const { rules, draft } = analysis;
  const game = gameOnShow(analysis);
  const outcome = outcomeOf(game);
  const middle =
    draft === NO_MOVE
      ? button(MENU_KEY, actionOn(analysis, 'analysisPage', 'tools'))
      : button(BACK_KEY, actionOn(analysis, 'analysisKey', 'back'));
  const actionOf = (point: string): Action => actionOn(analysis, 'analysisKey', point);
  return {
    isTall: true,
    file: figureOf(analysis, game, advice, theme, t),
    content: lines(
      ...(outcome ? [] : opinionLines(game, advice, t)),
      openingSummary(game, advice, t),
      ...statusLines(analysis, game, t),
    ),
    rows: [
      ...keyRows({ rules, position: currentPosition(game), draft, isWaiting: !!outcome, middle, actionOf }),
      stepRow(analysis, advice, t),
    ],
  };
}

export function figureOf(analysis: Analysis, game: Game, advice: Advice, theme: string, t: Translator): File {
  const { draft, page } = analysis;
  const outcome = outcomeOf(game);
  const choices = outcome || page.name !== 'keys' ? 0 : choicesOf(game.rules, currentPosition(game), draft);
  const ratings = ratingsOf(game, draft, advice);
  const scene = { game, draft, choices, ratings, theme: themeIdOf(theme), winner: outcome?.winner };
  return boardFigure(scene, t, describeRatings(game, ratings, t));
}

/** Where in its lines the board stands, and what to do. A phone has few lines to spare below the picture. */
export function statusLines(analysis: Analysis, game: Game, t: Translator): (string | false)[] {
  const [next, ...others] = new Set(linesAfter(analysis, analysis.path).map(([move]) => moveText(game, move)));
  const moves = others.slice(0, ALTERNATIVES_SHOWN).join(' ');
  return [
    others.length > 0 && aside(dotted(t('analysis.next', { move: next }), t('analysis.others', { moves }))),
    turnLine(analysis, game, t),
  ];
}

function turnLine(analysis: Analysis, game: Game, t: Translator): string {
  const { rules, draft, path, gameId } = analysis;
  const { turn } = currentPosition(game);
  const nameOf = (side: Color): string => bold(colorName(side, t));
  const outcome = outcomeOf(game);
  if (outcome) return endingLine({ reason: outcome.rule, winner: outcome.winner }, rules, nameOf, t);
  if (draft !== NO_MOVE) return `${STONES[turn]} ${prompt({ ...game, draft }, nameOf(turn), t)}`;
  const last = path.at(-1);
  const move = last !== undefined && code(numberedMove(game, path.length - 1, makeNotation(rules.board, last), true));
  const place = isOnMainLine(analysis) ? gameId !== null && `#${gameId}` : t('analysis.variation');
  return sentences(
    `${STONES[turn]} ${bold(t('position.toMove', { side: sideOf(turn) }))}`,
    dotted(move || t('analysis.bothSides'), place),
  );
}

/** In a variation, the first button leads back to the main line. */
function stepRow(analysis: Analysis, advice: Advice, t: Translator): Row {
  const stepButton = (step: Step, label: string): APIButtonComponent =>
    button(
      label,
      actionOn(analysis, 'analysisStep', step),
      'plain',
      pathAfter(analysis, step).length === analysis.path.length,
    );
  const best = bestMoveIn(advice);
  return row(
    isOnMainLine(analysis)
      ? stepButton('start', STEP_KEYS.start)
      : stepButton('main', t(analysis.gameId === null ? 'analysis.buttons.main' : 'analysis.buttons.game')),
    ...(['back', 'next', 'end'] as const).map((step) => stepButton(step, STEP_KEYS[step])),
    button(
      t('analysis.buttons.best'),
      actionOn(analysis, 'analysisMove', makeNotation(analysis.rules.board, best)),
      'plain',
      best === NO_MOVE,
    ),
  );
}
