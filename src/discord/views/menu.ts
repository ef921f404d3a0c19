import type { Color } from '../../engine/position.js';
import { makeRecord } from '../../engine/record.js';
import type { Translator } from '../../locales/translator.js';
import type { AnyGame } from '../../model/anyGame.js';
import type { PuzzleAttempt } from '../../model/puzzle.js';
import type { Playable } from '../../play/games/guards.js';
import { mayUndo } from '../../play/games/offers.js';
import { handlersOf } from '../../play/moves.js';
import { allowsHints } from '../../play/training/hints.js';
import { aside, code, codeBlock, lines, sentences } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { solutionAction } from './puzzle.js';

/** About as many as fit a message. */
const MOVES_LISTED = 60;

/** A bystander, who has no colour, gets only what is there to read. */
export function menuView(game: Playable, color: Color | undefined, t: Translator): Message {
  const { id, revision } = game;
  const { allowsUndo, mayOfferDraw, wouldAbort } = handlersOf(game);
  const leaving = wouldAbort(game) ? 'buttons.abort' : 'buttons.resign';
  const plays = color !== undefined;
  return {
    content: t('menu.title'),
    rows: [
      ...buttonRows(
        plays && allowsHints(game) && button(t('buttons.hint'), ['hint', id], 'main'),
        plays && allowsUndo(game) && mayUndo(game, color) && button(t('buttons.undo'), ['offer', id, revision, 'undo']),
        plays && mayOfferDraw(game) && button(t('buttons.draw'), ['offer', id, revision, 'draw']),
      ),
      ...buttonRows(
        game.moves.length > 0 && button(t('buttons.moves'), ['moves', id]),
        button(t('buttons.rules'), ['rules', game.rules.variant, 0, game.rules.quietMoves]),
        plays && button(t(game.kind === 'puzzle' ? 'puzzle.buttons.solution' : leaving), ['leave', id], 'danger'),
      ),
    ],
  };
}

export function confirmView(
  question: string,
  label: string,
  action: Action,
  t: Translator,
  refusal: string = t('buttons.cancel'),
): Message {
  return {
    content: question,
    rows: buttonRows(button(label, action, 'danger'), button(refusal, ['dismiss'])),
  };
}

export function moveListView(game: AnyGame, t: Translator): Message {
  const moves = makeRecord(game, {}, '*')
    .split('\n')
    .filter((line) => /^\d/.test(line));
  const listed = codeBlock(moves.slice(-MOVES_LISTED).join('\n'));
  return {
    content: lines(
      listed,
      moves.length > MOVES_LISTED && aside(`${t('menu.earlierMoves')} ${code(`game: #${game.id}`)}`),
    ),
  };
}

/** Seeing the solution ends the puzzle, so it is asked about as resigning is. */
export function giveUpView(attempt: PuzzleAttempt, t: Translator): Message {
  const question = sentences(t('puzzle.confirm'), attempt.puzzle.day !== null && t('puzzle.confirmDaily'));
  return confirmView(question, t('puzzle.buttons.solution'), solutionAction(attempt), t);
}
