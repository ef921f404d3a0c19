import { setImmediate } from 'node:timers/promises';
import type { Game } from '../engine/game.js';
import type { Color } from '../engine/position.js';
import { halve } from './bitmap.js';
import { drawFrame } from './board.js';
import { makeAnimation } from './gif.js';
import { HEIGHT, WIDTH } from './layout.js';
import { paletteOf } from './palette.js';
import { type ThemeId, themeOf } from './themes.js';

/** In hundredths of a second. */
const MOVE_DELAY = 90;
const END_DELAY = 400;

/** A longer game is shown at half size, so that every move of it still fits Discord's upload limit. */
const FULL_SIZE_PLIES = 1000;

/** The game as a looping GIF, one frame a position. It lets other work run between frames. */
export async function renderReplay(game: Game, theme: ThemeId, winner?: Color | null): Promise<Buffer> {
  const plies = game.moves.length;
  const shrink = plies > FULL_SIZE_PLIES ? 2 : 1;
  const animation = makeAnimation(paletteOf(themeOf(theme)), WIDTH / shrink, HEIGHT / shrink);
  for (let ply = 0; ply <= plies; ply++) {
    await setImmediate();
    const last = ply === plies;
    const frame = drawFrame({ game: lastMoveAt(game, ply), theme, winner: last ? winner : undefined });
    if (shrink === 2) halve(frame);
    animation.add(frame, last ? END_DELAY : MOVE_DELAY);
  }
  return animation.finish();
}

/** All that a board shows of the game at this ply. Unlike `gameAt`, it does not grow with the game. */
function lastMoveAt({ rules, moves, positions }: Game, ply: number): Game {
  const start = Math.max(0, ply - 1);
  return { rules, moves: moves.slice(start, ply), positions: positions.slice(start, ply + 1) };
}
