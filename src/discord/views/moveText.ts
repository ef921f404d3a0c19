import { currentPosition, type Game } from '../../engine/game.js';
import { fromOf, type Move, makeMove, removalOf, takes, toOf } from '../../engine/move.js';
import { makeNotation } from '../../engine/notation.js';
import { opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { code } from '../markdown.js';
import { playerName } from './names.js';

export function moveText({ rules }: Game, move: Move): string {
  return code(makeNotation(rules.board, move));
}

export function lastMoveLine(snapshot: GameSnapshot, game: Game, t: Translator): string | undefined {
  return lastMoveBy(playerName(snapshot, opposite(currentPosition(game).turn), t), game, t);
}

export function lastMoveBy(name: string, game: Game, t: Translator): string | undefined {
  const last = game.moves.at(-1);
  if (last === undefined) return undefined;
  const move = moveText(game, makeMove(fromOf(last), toOf(last)));
  if (!takes(last)) return t('board.played', { name, move });
  return t('board.playedAndTook', { name, move, point: code(game.rules.board.names[removalOf(last)]) });
}
