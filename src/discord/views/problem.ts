import { channelMention } from 'discord.js';
import { awaitsRemoval, type Refusal } from '../../engine/draft.js';
import { currentPosition } from '../../engine/game.js';
import { legalMoves } from '../../engine/moves.js';
import type { FenError } from '../../engine/notation.js';
import { makeNotation } from '../../engine/notation.js';
import type { Translator } from '../../locales/translator.js';
import type { AnyGame } from '../../model/anyGame.js';
import { hasPrivateBoard } from '../../model/anyGame.js';
import { CLOCK_LIMITS } from '../../model/clock.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import type { Problem } from '../../play/problem.js';
import { IMPORTS_KEPT } from '../../play/training/records.js';
import { aside, code, lines, relativeTime, sentences } from '../markdown.js';
import type { Message } from '../message.js';
import { button, buttonRows } from '../message.js';
import { boardText } from './boardText.js';
import { gameButtons, gameLines, pairingLines } from './games.js';
import { gameLink } from './links.js';
import { moveOptions } from './moveOptions.js';

export function problemView(
  problem: Problem,
  scopeId: string,
  snapshotOf: (game: AnyGame) => GameSnapshot,
  t: Translator,
): Message {
  switch (problem.reason) {
    // Words only: a second picture would push the board off a phone's screen.
    case 'notYourTurn':
      return { content: t('trouble.notYourTurn') };
    case 'gameOver': {
      const snapshot = snapshotOf(problem.game);
      const result = boardText(snapshot, t).end?.lines[0];
      return {
        content: sentences(t('trouble.gameOver'), result, !hasPrivateBoard(problem.game) && gameLink(snapshot, t)),
      };
    }
    case 'illegal': {
      const { game, refusal } = problem;
      return { content: lines(refusalText(refusal, exampleFor(game, refusal), t), legalText(game, refusal, t)) };
    }
    case 'ambiguous':
    case 'justEnded':
    case 'elsewhere':
    case 'allWaiting': {
      const { reason, games, pending } = problem;
      return {
        content: lines(
          t(`trouble.${reason}`),
          ...gameLines(scopeId, games, t),
          pending && pending !== 'look' && aside(t('trouble.tapToConfirm', { command: code(`/${pending.join(' ')}`) })),
        ),
        rows:
          pending &&
          gameButtons(games, ({ id, revision }) =>
            pending === 'look' ? ['board', id] : ['confirm', id, revision, ...pending],
          ),
      };
    }
    case 'whichToWatch':
      return {
        content: lines(t('trouble.ambiguous'), ...pairingLines(problem.games, t)),
        rows: gameButtons(problem.games, ({ id }) => ['board', id]),
      };
    case 'longReason':
      return { content: t('arbiter.longReason', { limit: problem.limit }) };
    case 'tournament':
      return { content: t(`tournament.problems.${problem.why}`, { limit: problem.limit }) };
    case 'wrongChannel':
      return { content: t('trouble.wrongChannel', { channels: problem.channels.map(channelMention).join(', ') }) };
    case 'badPosition':
      return { content: badPositionText(problem.error, t) };
    case 'unreadableClock':
    case 'clockOutOfRange':
      return { content: sentences(t(`clocks.${problem.reason}`), t('clocks.help', CLOCK_LIMITS)) };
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

export function refusalText({ reason, at }: Refusal, example: string, t: Translator): string {
  return t(`refusals.${reason}`, { at: code(at), example: code(example) });
}

/** A whole move that could be played now, as near as may be to what was tried. */
function exampleFor(game: AnyGame, { at }: Refusal): string {
  const legal = legalMoves(game.rules, currentPosition(game)).map((move) => makeNotation(game.rules.board, move));
  return legal.find((text) => text.split('x')[0].includes(at)) ?? legal[0];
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
