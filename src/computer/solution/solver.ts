import { mkdirSync } from 'node:fs';
import type { Rules } from '../../engine/variant.js';
import { Crew } from './crew.js';
import { folderOf } from './file.js';
import type { Rows } from './rows.js';
import { afterRemoval, afterRound, isStored, nameOf, type Stage, storedStages } from './stage.js';
import type { Plane } from './tasks.js';

// Measured on `nine`, and used only to tell the progress.
const SLIDING_COST = 6;
const SWEEPS_TO_HALFWAY = 4;

export interface SolveOptions {
  readonly threads: number;
  /** Told first which stages are still to be solved. It may throw, to refuse the work. */
  readonly onPlan?: (stages: readonly Stage[]) => void;
  /** Told now and then, with the share of this run's work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Solves whatever the directory lacks of a game's solution. The caller sees that no other solve runs there. */
export async function solve(rules: Rules, directory: string, options: SolveOptions): Promise<void> {
  mkdirSync(folderOf(rules, directory), { recursive: true });
  await Crew.hire(rules, directory, options.threads, async (crew) => {
    const stages = await crew.unreadable(storedStages(rules));
    options.onPlan?.(stages);
    const solver = new Solver(crew);
    const total = stages.reduce((sum, stage) => sum + workOf(crew.rows, stage), 0);
    let done = 0;
    for (const stage of stages) {
      const work = workOf(crew.rows, stage);
      const report = (share: number): void => options.onProgress?.((done + share * work) / total);
      report(0);
      const plane = await solver.solve(stage, (sweeps) => report(sweeps / (sweeps + SWEEPS_TO_HALFWAY)));
      await crew.save(stage, plane);
      report(1);
      done += work;
    }
  });
}

/** The stages whose files are missing or damaged. It reads every block. */
export function unreadableStages(rules: Rules, directory: string, threads: number): Promise<Stage[]> {
  return Crew.hire(rules, directory, threads, (crew) => crew.unreadable(storedStages(rules)));
}

/** An estimate, in words that are worked back over one round. */
function workOf(rows: Rows, stage: Stage): number {
  if (stage.hand === 0) return SLIDING_COST * rows.wordsInPlane(stage.pieces);
  const next = afterRound(stage);
  return rows.wordsInPlane(next.pieces) + (isStored(next.hand) ? 0 : workOf(rows, next));
}

/** Runs the passes of one stage after another, in three planes. */
class Solver {
  /** The plane that still holds a stage's losses, which the next stage mostly needs as those after a removal. */
  private held: { name: string; plane: Plane } | undefined;

  constructor(private readonly crew: Crew) {}

  /** Returns the plane that holds the stage's losses. */
  async solve(stage: Stage, onSweep: (sweeps: number) => void): Promise<Plane> {
    const next = afterRound(stage);
    const fewer = afterRemoval(next);
    const kept = fewer && this.held?.name === nameOf(fewer) ? this.held.plane : undefined;
    const [first, second, third] = [0, 1, 2].map((step) => ((kept ?? 0) + step) % 3);
    if (fewer && kept === undefined) await this.fetch(fewer, first, third);
    this.held = { name: nameOf(next), plane: second };
    if (stage.hand === 0) {
      await this.slide(stage, second, first, third, onSweep);
      return second;
    }
    await this.fetch(next, second, third);
    await this.place(stage, second, first, third);
    return first;
  }

  /** Gets a stage's losses from its file or, if it is not stored, from the files of the round after it. */
  private async fetch(stage: Stage, into: Plane, spare: Plane): Promise<void> {
    if (isStored(stage.hand)) return this.crew.load(stage, into);
    const next = afterRound(stage);
    const fewer = afterRemoval(next);
    await this.crew.load(next, spare);
    if (fewer) await this.crew.load(fewer, into);
    await this.place(stage, spare, into, spare);
  }

  /** Works back over one round. The stage's losses replace those after a removal. */
  private async place(stage: Stage, losses: Plane, lossesAfterRemoval: Plane, wins: Plane): Promise<void> {
    const placed = stage.attackerHand > 0;
    await this.crew.run({ kind: 'wins', stage: afterRound(stage), placed, losses, lossesAfterRemoval, wins });
    await this.crew.run({ kind: 'losses', stage, wins, losses: lossesAfterRemoval });
  }

  /** Starts from the wins by a removal, and sweeps until nothing changes. */
  private async slide(
    stage: Stage,
    losses: Plane,
    lossesAfterRemoval: Plane,
    wins: Plane,
    onSweep: (sweeps: number) => void,
  ): Promise<void> {
    const { crew } = this;
    crew.memory.planes[losses].fill(0, 0, crew.rows.wordsInPlane(stage.pieces));
    await crew.run({ kind: 'wins', stage, placed: false, losses, lossesAfterRemoval, wins });
    for (let sweep = 0, changed = true; changed; sweep++) {
      onSweep(sweep);
      changed = (await crew.run({ kind: 'sweep', stage, sweep, losses, wins })).includes(true);
    }
  }
}
