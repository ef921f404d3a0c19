import { bit, has, NO_POINT, type Point, pointsOf } from '../engine/bits.js';
import { type Board, millsThrough } from '../engine/board.js';
import { awaitsRemoval } from '../engine/draft.js';
import { currentPosition } from '../engine/game.js';
import { fromOf, type Move, NO_MOVE, removalOf, toOf } from '../engine/move.js';
import { positionAfter } from '../engine/moves.js';
import { COLORS, opposite, type Position, piecesOf } from '../engine/position.js';
import { type Bitmap, type Sprite, STRIDE, type Stamp, stamp } from './bitmap.js';
import { HEIGHT, type Spot } from './layout.js';
import * as marks from './marks.js';
import { ratingStamp } from './ratings.js';
import type { Scene } from './scene.js';
import { type SpriteCache, spriteCacheOf } from './spriteCache.js';
import { encodeInTiles } from './tiles.js';
import { stampTrays } from './trays.js';

/** A picture in the making. */
interface Picture {
  readonly stamps: Stamp[];
  readonly cache: SpriteCache;
  readonly board: Board;
  /** The position on show, and the move that led to it. */
  readonly position: Position;
  readonly move: Move;
}

const pixels = new Uint8Array(STRIDE * HEIGHT);

/** The scene as a PNG. */
export function renderBoard(scene: Scene): Buffer {
  const { cache, stamps } = layOut(scene, true);
  return encodeInTiles(cache, stamps, pixels);
}

/** The scene as a frame of a replay. The next call draws over the same pixels. */
export function drawFrame(scene: Scene): Bitmap {
  // A turn marker would flicker, and stretch every frame's changes from one tray to the other.
  const { cache, stamps } = layOut(scene, false);
  const bitmap = { palette: cache.backdrop.palette, pixels };
  pixels.set(cache.backdrop.pixels);
  for (const each of stamps) stamp(bitmap, each);
  return bitmap;
}

/** Lists what goes on the empty board, layer on layer. */
function layOut(scene: Scene, marksTurn: boolean): Picture {
  const { game, draft = NO_MOVE, played = NO_MOVE, suggestion = NO_MOVE } = scene;
  const { rules } = game;
  const cache = spriteCacheOf(scene.theme)(rules.board);
  const current = currentPosition(game);
  const lastMove = played === NO_MOVE ? (game.moves.at(-1) ?? NO_MOVE) : NO_MOVE;
  const [position, move] = awaitsRemoval(draft) ? [positionAfter(rules, current, draft), draft] : [current, lastMove];
  const picture: Picture = { stamps: [], cache, board: rules.board, position, move };

  stampMove(picture);
  stampArrow(picture, 'bad', played);
  stampArrow(picture, 'good', suggestion);
  for (const next of scene.followUp ?? []) stampArrow(picture, 'lastMove', next);
  stampPoints(picture, scene);
  stampProposals(picture, played, suggestion);
  stampFollowUp(picture, played === NO_MOVE ? suggestion : played, scene.followUp ?? []);
  stampTrays(picture.stamps, cache, rules.pieces, position, marksTurn ? current.turn : undefined, scene.winner);
  for (const rating of scene.ratings ?? []) picture.stamps.push(ratingStamp(cache, rating));
  return picture;
}

function put({ stamps, cache }: Picture, sprite: Sprite, point: Point): void {
  if (point !== NO_POINT) stamps.push({ sprite, spot: cache.spots[point] });
}

function span({ spots }: SpriteCache, from: Point, to: Point): Spot {
  return { x: spots[to].x - spots[from].x, y: spots[to].y - spots[from].y };
}

/** What the move leaves beneath the pieces: its mills, its trail and the piece that it took. */
function stampMove(picture: Picture): void {
  const { cache, board, position, move } = picture;
  const [from, to] = [fromOf(move), toOf(move)];
  if (to === NO_POINT) return;
  const mills = millsThrough(board, position.foe, to).map(pointsOf);
  for (const [first, , last] of mills) put(picture, marks.millMark(cache, span(cache, first, last)), first);
  if (mills.length === 0) put(picture, marks.arrivalMark(cache), to);
  stampArrow(picture, 'lastMove', move);
  put(picture, marks.departureMark(cache), from);
  put(picture, marks.removedMark(cache, position.turn), removalOf(move));
}

/** The pieces, and the labels of the points on offer. */
function stampPoints(picture: Picture, { game, draft = NO_MOVE, choices = 0 }: Scene): void {
  const { cache, board, position, move } = picture;
  const { turn } = currentPosition(game);
  for (const color of COLORS) {
    for (const point of pointsOf(piecesOf(position, color))) {
      const offered = has(choices, point);
      put(picture, marks.shadowMark(cache), point);
      put(picture, marks.pieceMark(cache, color, offered ? board.names[point] : ''), point);
      if (offered && color !== turn) put(picture, marks.sightMark(cache, 'bad'), point);
    }
  }
  for (const point of pointsOf(choices & ~position.own & ~position.foe)) {
    put(picture, marks.chipMark(cache, board.names[point]), point);
    // The chip hides the removed piece's cross.
    if (point === removalOf(move)) put(picture, marks.badgeMark(cache, 'bad'), point);
  }
  if (!has(choices, toOf(move))) put(picture, marks.gemMark(cache, opposite(position.turn)), toOf(move));
  if (!awaitsRemoval(draft)) put(picture, marks.liftedMark(cache, turn), fromOf(draft));
}

function stampArrow(picture: Picture, kind: marks.ArrowKind, move: Move): void {
  const [from, to] = [fromOf(move), toOf(move)];
  if (from === NO_POINT || to === NO_POINT) return;
  put(picture, marks.arrowMark(picture.cache, kind, span(picture.cache, from, to)), from);
}

/** The moves that are only shown: where each lands and what it takes, with a cross or a tick. */
function stampProposals(picture: Picture, played: Move, suggestion: Move): void {
  const { cache, board, position } = picture;
  const proposals = [['bad', played, suggestion] as const, ['good', suggestion, played] as const];
  for (const [verdict, move] of proposals) {
    if (toOf(move) === NO_POINT) continue;
    // A hinted mill may have been closed already, and wait only for its removal.
    if (!has(position.foe, toOf(move)))
      put(picture, marks.landingMark(cache, verdict, board.names[toOf(move)]), toOf(move));
    put(picture, marks.sightMark(cache, verdict), removalOf(move));
  }
  for (const [verdict, move, other] of proposals) {
    if (move === NO_MOVE) continue;
    // Badges go where the two moves differ.
    const [from, to, removal] = [fromOf, toOf, removalOf].map((part) =>
      part(move) === part(other) ? NO_POINT : part(move),
    );
    const points = [to === NO_POINT ? from : to, removal].filter((point) => point !== NO_POINT);
    for (const point of points.length > 0 ? points : [toOf(move)]) put(picture, marks.badgeMark(cache, verdict), point);
  }
}

/** Each move's number where it lands, in its mover's colour, and a sight on what it takes. */
function stampFollowUp(picture: Picture, first: Move, moves: readonly Move[]): void {
  const { cache, position } = picture;
  for (const move of moves) put(picture, marks.sightMark(cache, 'bad'), removalOf(move));
  for (const [index, move] of moves.entries()) {
    const color = index % 2 === 0 ? opposite(position.turn) : position.turn;
    const isTaken = has(position.own | position.foe | bit(toOf(first)), toOf(move));
    const earlier = moves.slice(0, index).filter((other) => toOf(other) === toOf(move)).length;
    put(picture, marks.numberMark(cache, color, index + 1, earlier + Number(isTaken)), toOf(move));
  }
}
