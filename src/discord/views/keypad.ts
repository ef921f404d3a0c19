import type { APIButtonComponent } from 'discord.js';
import { has, type PointSet } from '../../engine/bits.js';
import { awaitsRemoval } from '../../engine/draft.js';
import { currentPosition } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { positionAfter } from '../../engine/moves.js';
import { opposite, piecesOf } from '../../engine/position.js';
import { tappablePoints } from '../../engine/taps.js';
import type { AnyGame } from '../../model/anyGame.js';
import { isComputerToMove } from '../../model/anyGame.js';
import { button, type Row, row, type Style } from '../message.js';

export const MENU_KEY = '⋯';
export const BACK_KEY = '↩';
const GAP = '·';

/** By the board's width. Each point keeps its key for the whole game, near where it lies. */
const LAYOUTS: Record<number, string[][]> = {
  7: keysOf(`
    a7 b6 d7 d6 g7
    b4 c5 d5 e5 f6
    a4 c4 ⋯  e4 g4
    b2 c3 d3 e3 f4
    a1 d2 d1 f2 g1`),
  5: keysOf(`
    a5 ·  c5 ·  e5
    ·  b4 c4 d4 ·
    a3 b3 ⋯  d3 e3
    ·  b2 c2 d2 ·
    a1 ·  c1 ·  e1`),
  3: keysOf(`
    a3 b3 c3
    a2 b2 c2
    a1 b1 c1
    ·  ⋯  ·`),
};

function keysOf(layout: string): string[][] {
  return layout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
}

/** Green for the player's pieces, blue for free points, red for pieces to take, and grey for the opponent's others. */
export function keypad(game: AnyGame): Row[] {
  const { id, revision, rules, draft } = game;
  const position = currentPosition(game);
  const isOpen = !isComputerToMove(game);
  const tappable = isOpen ? tappablePoints(rules, position, draft) : 0;
  const shown = awaitsRemoval(draft) ? positionAfter(rules, position, draft) : position;
  // While the computer thinks, the colours stay the player's.
  const player = isOpen ? position.turn : opposite(position.turn);
  const [mine, theirs]: PointSet[] = [piecesOf(shown, player), piecesOf(shown, opposite(player))];

  const key = (name: string, place: string): APIButtonComponent => {
    if (name === GAP) return button(GAP, ['gap', place], 'plain', true);
    if (name === MENU_KEY) {
      return draft === NO_MOVE ? button(MENU_KEY, ['menu', id, revision]) : button(BACK_KEY, ['back', id, revision]);
    }
    const point = rules.board.names.indexOf(name);
    const isEnabled = has(tappable, point);
    const style: Style = has(mine, point) ? 'yes' : !has(theirs, point) ? 'main' : isEnabled ? 'danger' : 'plain';
    return button(name, ['point', id, revision, name], style, !isEnabled);
  };
  return LAYOUTS[rules.board.size].map((names, y) => row(...names.map((name, x) => key(name, `${x}${y}`))));
}
