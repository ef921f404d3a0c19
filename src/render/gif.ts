import { GifWriter } from 'omggif';
import { type Bitmap, offsetOf } from './bitmap.js';
import type { Rect } from './layout.js';
import { type Palette, UNUSED } from './palette.js';

const KEEP_FRAME = 1;

export interface Animation {
  /** Shows the bitmap's upper left, which must differ from the last frame, for this many hundredths of a second. */
  add(frame: Bitmap, delay: number): void;
  finish(): Buffer;
}

/** A looping GIF. Each frame holds only the rectangle that changed, and is transparent where that did not. */
export function makeAnimation(palette: Palette, width: number, height: number): Animation {
  // Room for any one frame. It is emptied after each, so that memory follows the output.
  const output = Buffer.alloc(2 * width * height);
  const writer = new GifWriter(output, width, height, { palette: [...palette.colors], loop: 0 });
  const chunks: Buffer[] = [];
  const shown = new Uint8Array(offsetOf(0, height)).fill(UNUSED);
  const patch = new Uint8Array(width * height);
  const flush = (end: number): void => {
    chunks.push(Buffer.from(output.subarray(0, end)));
    writer.setOutputBufferPosition(0);
  };
  return {
    add({ pixels }: Bitmap, delay: number): void {
      const area = changedArea(shown, pixels, width, height);
      cutPatch(shown, pixels, area, patch);
      // omggif takes any array of indices, though its types name only one kind.
      const indices = patch.subarray(0, area.width * area.height) as unknown as number[];
      const options = { delay, disposal: KEEP_FRAME, transparent: UNUSED };
      flush(writer.addFrame(area.x, area.y, area.width, area.height, indices, options));
    },
    finish(): Buffer {
      flush(writer.end());
      return Buffer.concat(chunks);
    },
  };
}

/** A rectangle round every pixel that differs, found four pixels at a time. */
function changedArea(shown: Uint8Array, next: Uint8Array, width: number, height: number): Rect {
  const [before, after] = [new DataView(shown.buffer), new DataView(next.buffer)];
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = offsetOf(0, y); x < width; x += 4, at += 4) {
      if (before.getInt32(at, true) === after.getInt32(at, true)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 4);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Writes the area's changes into `patch`, and brings `shown` up to date. */
function cutPatch(shown: Uint8Array, next: Uint8Array, { x, y, width, height }: Rect, patch: Uint8Array): void {
  patch.fill(UNUSED, 0, width * height);
  let end = 0;
  for (let row = y; row < y + height; row++) {
    for (let at = offsetOf(x, row), stop = at + width; at < stop; at++, end++) {
      if (shown[at] === next[at]) continue;
      patch[end] = next[at];
      shown[at] = next[at];
    }
  }
}
