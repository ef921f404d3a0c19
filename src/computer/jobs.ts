import { type Game, makeGame } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import { type RuleSet, ruleSetOf, rulesFor } from '../engine/ruleSet.js';
import type { Appraisal } from '../model/analysis.js';
import type { Explanation, Trial } from '../model/review.js';
import type { Assessment } from './review/assess.js';
import type { Value } from './values.js';

/** Right from both `src` and `dist`, since a worker always runs compiled code. */
export const WORKER_FILE = new URL('../../dist/computer/worker.js', import.meta.url);

/** A game in a form that crosses threads. Rules go by name, since equal rules must be the same object. */
export interface PackedGame {
  readonly ruleSet: RuleSet;
  readonly start: Position;
  readonly moves: readonly Move[];
}

export function packGame({ rules, positions, moves }: Game): PackedGame {
  return { ruleSet: ruleSetOf(rules), start: positions[0], moves };
}

export function unpackGame({ ruleSet, start, moves }: PackedGame): Game {
  return makeGame(rulesFor(ruleSet), start, moves);
}

export type Request =
  | { readonly kind: 'appraise'; readonly ms: number; readonly stop: Int32Array }
  | { readonly kind: 'move'; readonly level: number; readonly ms: number; readonly seed: number }
  | { readonly kind: 'assess'; readonly plies: readonly number[]; readonly nodesEach: number }
  | { readonly kind: 'explain'; readonly ply: number; readonly better: Move }
  | { readonly kind: 'try'; readonly ply: number; readonly move: Move; readonly better: Move }
  | { readonly kind: 'build' };

/** A move, with what is certain about it. */
export interface Choice {
  readonly move: Move;
  /** If every move's value is known. */
  readonly value: Value | undefined;
  /** As `provenPlies` gives them. */
  readonly plies: number | undefined;
}

export interface Answers {
  move: Choice;
  appraise: Appraisal;
  assess: Assessment[];
  explain: Explanation;
  try: Trial;
  /** Whether the tables are now in the cache. */
  build: boolean;
}

export type Job = Request & {
  readonly game: PackedGame;
  readonly cacheDirectory: string;
  /** The builder is done with this game's tables, so a worker that missed them before should look again. */
  readonly tablesBuilt: boolean;
};
