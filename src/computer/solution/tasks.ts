import type { RuleSet } from '../../engine/ruleSet.js';
import type { FileSpec } from './file.js';
import type { Memory } from './memory.js';
import type { Stage } from './stage.js';

/** A plane's place in the shared memory. */
export type Plane = number;

/** Every thread gets the same task, and they share out its rows or blocks. Only `pack` is for one thread. */
export type Task =
  | { kind: 'start'; ruleSet: RuleSet; pieces: number; memory: Memory }
  | { kind: 'wins'; stage: Stage; placed: boolean; losses: Plane; lossesAfterRemoval: Plane; wins: Plane }
  | { kind: 'losses'; stage: Stage; wins: Plane; losses: Plane }
  | { kind: 'sweep'; stage: Stage; sweep: number; losses: Plane; wins: Plane }
  | { kind: 'read'; file: FileSpec; into: Plane | undefined }
  | { kind: 'pack'; plane: Plane; first: number; end: number };

export interface Answers {
  start: undefined;
  wins: undefined;
  losses: undefined;
  /** Whether anything changed. */
  sweep: boolean;
  /** What is wrong with the file, if anything. */
  read: string | undefined;
  pack: { lengths: number[]; bytes: Uint8Array };
}
