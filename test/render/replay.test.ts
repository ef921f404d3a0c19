import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { gameAt } from '../../src/engine/game.js';
import { BLACK } from '../../src/engine/position.js';
import { VARIANTS } from '../../src/engine/variant.js';
import { renderBoard } from '../../src/render/board.js';
import { PANEL } from '../../src/render/layout.js';
import { renderReplay } from '../../src/render/replay.js';
import { decode, gameOf, greyAt, type Picture, randomGame } from './pictures.js';

/** What a viewer shows after each frame. */
function* framesOf(gif: Buffer): Generator<Picture> {
  const reader = new GifReader(gif);
  const { width, height } = reader;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, data);
    yield { width, height, data };
  }
}

const rows = ({ data, width }: Picture, top: number, count: number) =>
  Buffer.from(data.buffer, data.byteOffset + 4 * width * top, 4 * width * count);

test.each(VARIANTS)('each frame of %s is the board at that ply, and the last has the result', async (variant) => {
  const game = randomGame(variant, variant === 'nine' ? 40 : 8, 7);
  let ply = 0;
  for (const frame of framesOf(await renderReplay(game, 'wood', BLACK))) {
    const last = ply === game.moves.length;
    const board = decode(renderBoard({ game: gameAt(game, ply), theme: 'wood', winner: last ? BLACK : undefined }));
    // Until the end the trays differ, by the turn marker.
    const [top, count] = last ? [0, board.height] : [PANEL.y, PANEL.height];
    expect(rows(frame, top, count).equals(rows(board, top, count)), `ply ${ply}`).toBe(true);
    ply++;
  }
  expect(ply).toBe(game.moves.length + 1);
});

test('a game with no moves is one frame', async () => {
  expect([...framesOf(await renderReplay(gameOf(''), 'paper'))]).toHaveLength(1);
});

test('100 plies loop, rest on the end, and stay under 1 MB', async () => {
  const gif = await renderReplay(randomGame('nine', 100, 1, true), 'wood', null);
  const reader = new GifReader(gif);
  expect([reader.numFrames(), reader.loopCount()]).toEqual([101, 0]);
  expect(reader.frameInfo(100).delay).toBeGreaterThan(2 * reader.frameInfo(99).delay);
  expect(gif.length).toBeLessThan(1_000_000);
});

test('other pictures are drawn between its frames, and do not disturb it', async () => {
  const game = randomGame('nine', 20, 2);
  const alone = await renderReplay(game, 'slate');
  let [boards, finished] = [0, false];
  const interrupt = () => {
    renderBoard({ game: gameOf('d6'), theme: 'paper' });
    boards++;
    if (!finished) setImmediate(interrupt);
  };
  setImmediate(interrupt);
  const [together] = await Promise.all([renderReplay(game, 'slate'), renderReplay(randomGame('six', 9, 3), 'wood')]);
  finished = true;
  expect(boards).toBeGreaterThanOrEqual(20);
  expect(together.equals(alone)).toBe(true);
});

test('a very long game keeps every move, at half size and under 2 kB each', async () => {
  const game = randomGame('nine', 1001, 1, true);
  const gif = await renderReplay(game, 'wood', null);
  const frames = [...framesOf(gif)];
  expect(gif.length).toBeLessThan(2000 * 1001);
  expect([frames.length, frames[0].width, frames[0].height]).toEqual([1002, 300, 360]);

  const board = decode(renderBoard({ game, theme: 'wood', winner: null }));
  let worst = 0;
  for (let y = 0; y < 360; y++) {
    for (let x = 0; x < 300; x++) {
      const mean = (greyAt(board, 2 * x, 2 * y) + greyAt(board, 2 * x + 1, 2 * y + 1)) / 2;
      worst = Math.max(worst, Math.abs(greyAt(frames[1001], x, y) - mean));
    }
  }
  expect(worst).toBeLessThan(20);
});
