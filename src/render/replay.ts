import { setImmediate } from 'node:timers/promises';
import { GifWriter } from 'omggif';
import type { Game } from '../engine/game.js';
import type { Color } from '../engine/position.js';
import { composeBoard } from './board.js';
import { HEIGHT, type Rect, WIDTH } from './layout.js';
import { paletteOf, UNUSED } from './palette.js';
import { type ThemeId, themeOf } from './themes.js';

/** In hundredths of a second. */
const MOVE_DELAY = 90;
const END_DELAY = 400;
const KEEP_FRAME = 1;

/** The game as a looping GIF, one frame a position. It lets other work run between frames. */
export async function renderReplay(game: Game, theme: ThemeId, winner?: Color | null): Promise<Buffer> {
  const output = Buffer.alloc(2 * WIDTH * HEIGHT);
  const gif = new GifWriter(output, WIDTH, HEIGHT, { palette: [...paletteOf(themeOf(theme)).colors], loop: 0 });
  const chunks: Buffer[] = [];
  const flush = (end: number): void => {
    chunks.push(Buffer.from(output.subarray(0, end)));
    gif.setOutputBufferPosition(0);
  };
  let shown = new Uint8Array(WIDTH * HEIGHT).fill(UNUSED);
  let next = new Uint8Array(WIDTH * HEIGHT);
  for (let ply = 0; ply <= game.moves.length; ply++) {
    const last = ply === game.moves.length;
    composeBoard({ game: lastMoveAt(game, ply), theme, winner: last ? winner : undefined }, next, false);
    const area = changedArea(shown, next);
    cutPatch(shown, next, area);
    const options = { delay: last ? END_DELAY : MOVE_DELAY, disposal: KEEP_FRAME, transparent: UNUSED };
    flush(
      gif.addFrame(
        area.x,
        area.y,
        area.width,
        area.height,
        shown.subarray(0, area.width * area.height) as unknown as number[],
        options,
      ),
    );
    [shown, next] = [next, shown];
    await setImmediate();
  }
  flush(gif.end());
  return Buffer.concat(chunks);
}

/** All that a board shows of the game at this ply. Unlike `gameAt`, it does not grow with the game. */
function lastMoveAt({ rules, moves, positions }: Game, ply: number): Game {
  const start = Math.max(0, ply - 1);
  return { rules, moves: moves.slice(start, ply), positions: positions.slice(start, ply + 1) };
}

/** A rectangle round every pixel that differs, found four pixels at a time. Every move changes some. */
function changedArea(before: Uint8Array, after: Uint8Array): Rect {
  const [old, fresh] = [new Int32Array(before.buffer), new Int32Array(after.buffer)];
  const columns = WIDTH / 4;
  let [left, right, top, bottom] = [columns, 0, HEIGHT, 0];
  for (let at = 0; at < old.length; at++) {
    if (old[at] === fresh[at]) continue;
    left = Math.min(left, at % columns);
    right = Math.max(right, at % columns);
    bottom = Math.floor(at / columns);
    top = Math.min(top, bottom);
  }
  return { x: 4 * left, y: top, width: 4 * (right - left + 1), height: bottom - top + 1 };
}

function cutPatch(before: Uint8Array, after: Uint8Array, { x, y, width, height }: Rect): void {
  let end = 0;
  for (let row = y; row < y + height; row++) {
    for (let at = row * WIDTH + x, stop = at + width; at < stop; at++)
      before[end++] = before[at] === after[at] ? UNUSED : after[at];
  }
}
