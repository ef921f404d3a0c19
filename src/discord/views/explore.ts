import type { APIButtonComponent } from 'discord.js';
import { currentPosition, type Game } from '../../engine/game.js';
import { makeFen } from '../../engine/notation.js';
import { ruleSetOf } from '../../engine/ruleSet.js';
import type { Translator } from '../../locales/translator.js';
import { button } from '../message.js';

/** Opens a private analysis board, in a new message, for a game, a record or a finished puzzle after so many plies. */
export function exploreButton(t: Translator, gameId: number, ply: number): APIButtonComponent {
  return button(t('buttons.explore'), ['explore', gameId, ply]);
}

/** The button holds the whole position, so it works for anybody and for ever. */
export function explorePositionButton(t: Translator, game: Game): APIButtonComponent {
  const position = makeFen(game.rules.board, currentPosition(game));
  return button(t('buttons.explore'), ['explorePosition', ruleSetOf(game.rules), position], 'main');
}
