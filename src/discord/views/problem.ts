import { channelMention } from 'discord.js';
import { awaitsRemoval, type Refusal } from '../../engine/draft.js';
import type { FenError } from '../../engine/notation.js';
import type { Translator } from '../../locales/translator.js';
import type { AnyGame } from '../../model/anyGame.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import type { Problem } from '../../play/problem.js';
import { IMPORTS_KEPT } from '../../play/training/records.js';
import { code, lines, relativeTime, sentences } from '../markdown.js';
import type { Message } from '../message.js';
import { button, buttonRows } from '../message.js';
import { boardView } from './board.js';
import { boardText } from './boardText.js';
import { gameLines } from './games.js';
import { moveOptions } from './moveOptions.js';

export function problemView(
  problem: Problem,
  scopeId: string,
  snapshotOf: (game: AnyGame) => GameSnapshot,
  t: Translator,
): Message {
  switch (problem.reason) {
    case 'notYourTurn':
    case 'gameOver': {
      // With the whole board, in case the move that led here was saved but never shown.
      const board = boardView(snapshotOf(problem.game), t);
      return { content: lines(t(`trouble.${problem.reason}`), board.content), file: board.file };
    }
    case 'illegal': {
      const { game, refusal } = problem;
      const snapshot = snapshotOf(game);
      const content = lines(boardText(snapshot, t).header[0], refusalText(refusal, t), legalText(game, refusal, t));
      return { content, file: boardView(snapshot, t).file };
    }
    case 'ambiguous':
    case 'allWaiting':
      return { content: lines(t(`trouble.${problem.reason}`), ...gameLines(scopeId, problem.games, t)) };
    case 'wrongChannel':
      return { content: t('trouble.wrongChannel', { channels: problem.channels.map(channelMention).join(', ') }) };
    case 'badPosition':
      return { content: badPositionText(problem.error, t) };
    case 'tooManyGames':
    case 'opponentBusy':
      return { content: t(`trouble.${problem.reason}`, { limit: problem.limit }) };
    case 'tooManyImports':
      return {
        content: t('trouble.tooManyImports', { limit: problem.limit, kept: IMPORTS_KEPT }),
        rows: buttonRows(button(t('buttons.makeRoom'), ['makeRoom'], 'danger')),
      };
    case 'askedTooOften':
    case 'tooManyUnaccepted':
    case 'tooManyAborts':
    case 'opponentAborts':
    case 'tooManyChallenges':
    case 'slowDown':
      return { content: t(`trouble.${problem.reason}`, { limit: problem.limit, when: relativeTime(problem.retryAt) }) };
    default:
      return { content: t(`problems.${problem.reason}`) };
  }
}

export function refusalText({ reason, at }: Refusal, t: Translator): string {
  return t(`refusals.${reason}`, { at: code(at) });
}

export function badPositionText(error: FenError, t: Translator): string {
  return sentences(t('badPosition.intro'), t(`badPosition.${error}`));
}

/** The legal moves nearest to what was tried. */
function legalText(game: AnyGame, { reason, at }: Refusal, t: Translator): string {
  const near = moveOptions(game, reason === 'whereTo' || reason === 'whichPiece' ? at : '');
  const options = near.length > 0 ? near : moveOptions(game, '');
  const list = (texts: string[]): string => texts.map(code).join(' ');
  if (awaitsRemoval(game.draft) && options[0].startsWith('x'))
    return t('legal.removals', { points: list(options.map((text) => text.slice(1))) });
  if (options.every((text) => text.endsWith('-')))
    return t('legal.pieces', { points: list(options.map((text) => text.slice(0, -1))) });
  return t('legal.moves', { moves: list(options) });
}
