import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type CanvasRenderingContext2D, createCanvas, FontFace, fonts } from 'canvas';
import { HEIGHT, type Rect, WIDTH } from './layout.js';
import type { Ink } from './themes.js';

export type Pen = CanvasRenderingContext2D;
export type Drawing = (pen: Pen) => void;

// A name of our own, which no installed font can answer to.
const FAMILY = 'MerelsNunito';
const FONT_FILE = '@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf';
fonts.add(new FontFace(FAMILY, readFileSync(createRequire(import.meta.url).resolve(FONT_FILE))));

// One canvas serves every drawing: the garbage collector is slow to free native memory.
const sharedPen = createCanvas(WIDTH, HEIGHT).getContext('2d');

/** The RGBA pixels of this area of a drawing. It may be as large as a board. */
export function paint({ x, y, width, height }: Rect, draw: Drawing): Uint8ClampedArray {
  const pen = sharedPen;
  pen.clearRect(0, 0, width, height);
  pen.save();
  try {
    pen.translate(-x, -y);
    pen.antialias = 'gray';
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    draw(pen);
  } finally {
    pen.restore();
  }
  return pen.getImageData(0, 0, width, height).data;
}

export function fill(pen: Pen, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill();
}

export function stroke(pen: Pen, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke();
}

/** Like `box` and `path`, this starts a shape for `fill` or `stroke`. */
export function circle(pen: Pen, radius: number, x = 0, y = 0): Pen {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  return pen;
}

export function box(pen: Pen, { x, y, width, height }: Rect, radius: number | number[]): Pen {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  return pen;
}

/** Each line is a run of coordinates: x, y, x, y… */
export function path(pen: Pen, ...lines: (readonly number[])[]): Pen {
  pen.beginPath();
  for (const line of lines) {
    pen.moveTo(line[0], line[1]);
    for (let index = 2; index < line.length; index += 2) pen.lineTo(line[index], line[index + 1]);
  }
  return pen;
}

/** Writes text with its digits centred on the spot. */
export function write(pen: Pen, text: string, ink: Ink, size: number, x = 0, y = 0): void {
  pen.font = `${size}px ${FAMILY}`;
  pen.textAlign = 'center';
  pen.fillStyle = ink;
  pen.fillText(text, x, y + 0.355 * size);
}

/** Writes from the origin rightwards, cut short with an ellipsis if it is wider than the room. */
export function writeWithin(pen: Pen, text: string, ink: Ink, size: number, room: number): void {
  pen.font = `${size}px ${FAMILY}`;
  let [shown, kept, width] = [text, text.length, pen.measureText(text).width];
  while (width > room && kept > 0) {
    kept = Math.floor((kept * room) / width);
    shown = `${text.slice(0, kept).trimEnd()}…`;
    width = pen.measureText(shown).width;
  }
  write(pen, shown, ink, size, width / 2);
}

/** Draws with the origin moved to a spot, and scaled about it. */
export function drawAt(pen: Pen, x: number, y: number, scale: number, draw: Drawing): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw(pen);
  pen.restore();
}
