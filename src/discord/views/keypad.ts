import type { APIButtonComponent } from 'discord.js';
import { has, type Point, type PointSet } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import { awaitsRemoval, type Draft } from '../../engine/draft.js';
import { currentPosition } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { positionAfter } from '../../engine/moves.js';
import { opposite, type Position, piecesOf } from '../../engine/position.js';
import { tappablePoints } from '../../engine/taps.js';
import type { Rules } from '../../engine/variant.js';
import type { AnyGame } from '../../model/anyGame.js';
import { isComputerToMove } from '../../model/anyGame.js';
import { type Action, button, type Row, row, type Style } from '../message.js';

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

/** A position to move in, and what its keys do. */
export interface Keys {
  readonly rules: Rules;
  readonly position: Position;
  readonly draft: Draft;
  /** While the opponent is awaited, no point can be tapped, and the colours stay the player's. */
  readonly isWaiting?: boolean;
  /** The one key that is no point. */
  readonly middle: APIButtonComponent;
  actionOf(point: string): Action;
}

/** Green for the player's pieces, blue for free points, red for pieces to take, and grey for the opponent's others. */
export function keyRows({ rules, position, draft, isWaiting, middle, actionOf }: Keys): Row[] {
  const tappable = isWaiting ? 0 : tappablePoints(rules, position, draft);
  const shown = awaitsRemoval(draft) ? positionAfter(rules, position, draft) : position;
  const player = isWaiting ? opposite(position.turn) : position.turn;
  const [mine, theirs]: PointSet[] = [piecesOf(shown, player), piecesOf(shown, opposite(player))];

  return layOutKeys(rules.board, middle, (name, point) => {
    const isEnabled = has(tappable, point);
    const style: Style = has(mine, point) ? 'yes' : !has(theirs, point) ? 'main' : isEnabled ? 'danger' : 'plain';
    return button(name, actionOf(name), style, !isEnabled);
  });
}

export function layOutKeys(
  board: Board,
  middle: APIButtonComponent,
  keyOf: (name: string, point: Point) => APIButtonComponent,
): Row[] {
  const key = (name: string, place: string): APIButtonComponent => {
    if (name === GAP) return button(GAP, ['gap', place], 'plain', true);
    return name === MENU_KEY ? middle : keyOf(name, board.names.indexOf(name));
  };
  return LAYOUTS[board.size].map((names, y) => row(...names.map((name, x) => key(name, `${x}${y}`))));
}

export function keypad(game: AnyGame): Row[] {
  const { id, revision, rules, draft } = game;
  return keyRows({
    rules,
    position: currentPosition(game),
    draft,
    isWaiting: isComputerToMove(game),
    middle: draft === NO_MOVE ? button(MENU_KEY, ['menu', id, revision]) : button(BACK_KEY, ['back', id, revision]),
    actionOf: (point) => ['point', id, revision, point],
  });
}
