import { choicesOf, type Draft, shortenDraft } from '../../engine/draft.js';
import { gameAt } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { Moment, Review, Trial } from '../../model/review.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { aside, lines, sentences } from '../markdown.js';
import { button, buttonRows, type Message, type Row } from '../message.js';
import { prompt } from './board.js';
import { exploreButton } from './explore.js';
import { boardFigure, themeIdOf } from './figure.js';
import { BACK_KEY, keyRows } from './keypad.js';
import { moveText } from './moveText.js';
import { colorName, STONES, sideOf } from './names.js';
import { FIRST_PLACE, lineScene, momentAction, pageRows } from './review.js';
import { gainText, lineText, reasonText } from './reviewText.js';

/** The position of a moment on the keypad. The half-made turn is in the buttons, so nothing is stored. */
export function retryView(snapshot: GameSnapshot, moment: Moment, draft: Draft, t: Translator): Message {
  const { game } = snapshot;
  const position = game.positions[moment.ply];
  const before = gameAt(game, moment.ply);
  const choices = choicesOf(game.rules, position, draft);
  return {
    content: lines(
      t('review.task', { move: moveText(game, game.moves[moment.ply]), side: sideOf(position.turn) }),
      aside(t('review.backKey', { key: BACK_KEY })),
      `${STONES[position.turn]} ${prompt({ ...before, draft }, colorName(position.turn, t), t)}`,
    ),
    file: boardFigure({ game: before, draft, choices, theme: themeIdOf(snapshot.theme) }, t),
    rows: retryKeys(snapshot, moment, draft),
  };
}

/** After a wrong move the keys stay, for another try. */
export function trialView(
  snapshot: GameSnapshot,
  review: Review,
  moment: Moment,
  trial: Trial,
  t: Translator,
): Message {
  const { game } = snapshot;
  const { verdict, played, better } = trial;
  const player = game.positions[moment.ply].turn;
  const isRight = verdict === 'right';
  const line = isRight ? better : played;
  const move = moveText(game, line.moves[0]);
  const said = line.moves[0] === game.moves[moment.ply] ? t('review.sameMove', { move }) : verdictText(trial, move, t);
  const scene = lineScene(snapshot, moment.ply, line, { ...FIRST_PLACE, line: isRight ? 'better' : 'played' });
  return {
    content: lines(
      sentences(isRight ? '✅' : '❌', said, !isRight && reasonText(trial, player, t)),
      line.moves.length > 1 && lineText(game, line, t),
      gainText(game, line, isRight ? player : opposite(player), t),
      !isRight && aside(t('review.tryAnother', { key: BACK_KEY })),
    ),
    file: boardFigure(scene, t),
    rows: isRight
      ? [
          ...buttonRows(
            button(t('review.buttons.showPlayed'), momentAction(game.id, moment)),
            exploreButton(t, game.id, moment.ply),
          ),
          ...pageRows(game.id, review, t),
        ]
      : retryKeys(snapshot, moment, NO_MOVE),
  };
}

function verdictText({ verdict, isProven }: Trial, move: string, t: Translator): string {
  if (verdict === 'partly') return t('review.onlyDraws', { move });
  return t(`review.${isProven ? 'verdicts' : 'likelyVerdicts'}.${verdict}`, { move });
}

function retryKeys({ game }: GameSnapshot, moment: Moment, draft: Draft): Row[] {
  const { id, rules } = game;
  const { ply } = moment;
  return keyRows({
    rules,
    position: game.positions[ply],
    draft,
    middle: button(BACK_KEY, draft === NO_MOVE ? momentAction(id, moment) : ['retry', id, ply, shortenDraft(draft)]),
    actionOf: (point) => ['retryPoint', id, ply, point, draft],
  });
}
