import { playLevels } from '../bench/support/levelGames.js';
import type { Evaluation } from '../src/computer/evaluation.js';
import type { Random } from '../src/computer/random.js';
import { SOLVED_RULES as RULES } from '../src/computer/solution/solved.js';
import { DRAWN, type Value, type Values } from '../src/computer/values.js';
import { currentPosition } from '../src/engine/game.js';
import { NO_MOVE } from '../src/engine/move.js';
import { advance, generateMoves, isBeaten, MAX_MOVES, positionAfter } from '../src/engine/moves.js';
import { makePosition, type Position, WHITE } from '../src/engine/position.js';

const LEVELS = [3, 4, 5, 5, 6, 6];
/** Most errors are made while placing, by searches that look into the first slides. */
const PLACING_WALKS = 8;
const SLIDING_WALKS = 3;
const WALK_PLIES = 14;
/** The opening's values cover the plies before. */
const FIRST_PLY = 5;
/** How far below the best a walk's move may look, from a careful walk to a careless one. */
const LEAST_NOISE = 6;
const MOST_NOISE = 45;
/** Nearly every position that looks this one-sided is, and teaches little. */
const ONE_SIDED = 300;
const ONE_SIDED_SHARE = 0.3;
/** The same goes for a game that has long been decided. */
const DECIDED_PLIES = 10;
const DECIDED_SHARE = 0.15;

/** Positions with their exact values, in two words each. */
export class Samples {
  size = 0;
  readonly words: Int32Array;

  constructor(readonly capacity: number) {
    this.words = new Int32Array(2 * capacity);
  }

  add({ own, foe, ownHand, foeHand }: Position, value: Value): void {
    if (this.size === this.capacity) return;
    this.words[2 * this.size] = own | (ownHand << 24) | (value << 28);
    this.words[2 * this.size++ + 1] = foe | (foeHand << 24);
  }

  /** Writes the position into `into`, and returns its value. */
  read(index: number, into: Position): Value {
    const first = this.words[2 * index];
    const second = this.words[2 * index + 1];
    into.own = first & 0xffffff;
    into.ownHand = (first >> 24) & 15;
    into.foe = second & 0xffffff;
    into.foeHand = second >> 24;
    return (first >> 28) as Value;
  }
}

const moves = new Uint16Array(MAX_MOVES);
const next = makePosition(WHITE, 0, 0, 0, 0);

/** The positions after the two moves that look best, through the noise. None if the game ends here or with a move. */
function likeliest(position: Position, guide: Evaluation, noise: number, random: Random): Position[] {
  const end = generateMoves(RULES, position, moves, 0);
  let [first, second] = [NO_MOVE, NO_MOVE];
  let [most, secondMost] = [-Infinity, -Infinity];
  for (let index = 0; index < end; index++) {
    advance(RULES, position, moves[index], next);
    if (isBeaten(RULES, next)) return [];
    const liking = -guide(next) - noise * Math.log(-Math.log(random()));
    if (liking <= secondMost) continue;
    second = liking > most ? first : moves[index];
    secondMost = Math.min(liking, most);
    if (liking > most) first = moves[index];
    most = Math.max(liking, most);
  }
  return [first, second].filter((move) => move !== NO_MOVE).map((move) => positionAfter(RULES, position, move));
}

function walk(samples: Samples, start: Position, values: Values, guide: Evaluation, random: Random): void {
  const noise = LEAST_NOISE * (MOST_NOISE / LEAST_NOISE) ** random();
  for (let ply = 0, position = start; ply < WALK_PLIES; ply++) {
    const choices = likeliest(position, guide, ply === 0 ? MOST_NOISE : noise, random);
    for (const choice of choices) samples.add(choice, values.valueOf(choice) as Value);
    if (choices.length === 0) return;
    [position] = choices;
    if (Math.abs(guide(position)) > ONE_SIDED && random() > ONE_SIDED_SHARE) return;
  }
}

/**
 * Plays one game between weak levels, and walks away from each of its positions by moves that the guide likes.
 * So the samples are the positions that a search would weigh, the guide's own errors among them.
 */
export function sampleGame(samples: Samples, values: Values, guide: Evaluation, random: Random): void {
  let decided = 0;
  for (const game of playLevels(RULES, LEVELS, random)) {
    const position = currentPosition(game);
    decided = values.valueOf(position) === DRAWN ? 0 : decided + 1;
    if (game.moves.length < FIRST_PLY || (decided > DECIDED_PLIES && random() > DECIDED_SHARE)) continue;
    for (let left = position.ownHand > 0 ? PLACING_WALKS : SLIDING_WALKS; left > 0; left--) {
      walk(samples, position, values, guide, random);
    }
  }
}
