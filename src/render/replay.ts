import { setImmediate } from 'node:timers/promises';
import { GifWriter } from 'omggif';
import { type Game, gameAt } from '../engine/game.js';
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
  const shown = new Uint8Array(WIDTH * HEIGHT).fill(UNUSED);
  const next = new Uint8Array(WIDTH * HEIGHT);
  for (let ply = 0; ply <= game.moves.length; ply++) {
    const last = ply === game.moves.length;
    composeBoard({ game: gameAt(game, ply), theme, winner: last ? winner : undefined }, next);
    const area: Rect = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
    const patch = next.map((index, at) => (index === shown[at] ? UNUSED : index));
    shown.set(next);
    const options = { delay: last ? END_DELAY : MOVE_DELAY, disposal: KEEP_FRAME, transparent: UNUSED };
    flush(gif.addFrame(area.x, area.y, area.width, area.height, patch as unknown as number[], options));
    await setImmediate();
  }
  flush(gif.end());
  return Buffer.concat(chunks);
}
