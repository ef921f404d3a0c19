import { inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { choicesOf, currentPosition, gameAt, NO_MOVE, VARIANTS } from '../../src/engine/index.js';
import { STRIDE } from '../../src/render/bitmap.js';
import { drawFrame, renderBoard } from '../../src/render/board.js';
import { PANEL } from '../../src/render/layout.js';
import { THEMES } from '../../src/render/themes.js';
import { decisiveGame } from '../support/games.js';

/** zlib checks the sum. */
function pixelsOf(png) {
  const at = png.indexOf('IDAT');
  return inflateSync(png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4)));
}

// A frame differs only in its trays, which mark no turn.
const panelOf = (pixels) => Buffer.from(pixels.subarray(PANEL.y * STRIDE, (PANEL.y + PANEL.height) * STRIDE));

it.each(VARIANTS)('joins kept and new tiles of %s into the picture that drawing it whole gives', (variant) => {
  const whole = decisiveGame(variant);
  for (let ply = 0; ply < 2 * whole.moves.length; ply++) {
    const game = gameAt(whole, ply % whole.moves.length);
    const scene = { game, theme: THEMES[ply % 2], choices: choicesOf(game.rules, currentPosition(game), NO_MOVE) };
    expect(panelOf(pixelsOf(renderBoard(scene))).equals(panelOf(drawFrame(scene).pixels)), `ply ${ply}`).toBe(true);
  }
});
