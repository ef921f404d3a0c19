// The entry of the solver's threads.
import { parentPort } from 'node:worker_threads';
import { rulesFor } from '../../engine/ruleSet.js';
import type { Rules } from '../../engine/variant.js';
import { BLOCK_WORDS, type FileSpec, packBlock, StageReader, spreadBlock, Unreadable } from './file.js';
import { type Memory, NEXT_ROW } from './memory.js';
import { Passes } from './passes.js';
import { Rows } from './rows.js';
import { nameOf, type Stage } from './stage.js';
import type { Answers, Task } from './tasks.js';

/** Threads take this much at a time, so that neighbouring rows meet in one core's cache. */
const BATCH_WORDS = 1 << 16;

let rules: Rules;
let rows: Rows;
let memory: Memory;
let latest: { name: string; passes: Passes } | undefined;

function shareOut(count: number, wordsEach: number, work: (index: number) => void): void {
  const batch = Math.ceil(BATCH_WORDS / wordsEach);
  for (;;) {
    const first = Atomics.add(memory.counters, NEXT_ROW, batch);
    if (first >= count) return;
    for (let index = first; index < Math.min(first + batch, count); index++) work(index);
  }
}

function forRows(stage: Stage, placed: boolean, work: (passes: Passes, index: number) => void): undefined {
  const name = `${nameOf(stage)} ${placed}`;
  if (latest?.name !== name) latest = { name, passes: new Passes(rules, rows, memory, stage, placed) };
  const { passes } = latest;
  shareOut(rows.keysOf(stage.pieces).length, rows.wordsInRow(stage.pieces), (index) => work(passes, index));
}

function read(file: FileSpec, into: Int32Array | undefined): string | undefined {
  let reader: StageReader | undefined;
  try {
    const opened = new StageReader(file);
    reader = opened;
    shareOut(file.blocks, BLOCK_WORDS, (block) => {
      const words = opened.read(block);
      if (into) spreadBlock(words, into, block);
    });
    return undefined;
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  } finally {
    reader?.close();
  }
}

function answer(task: Task): Answers[Task['kind']] {
  if (task.kind === 'start') {
    rules = { ...rulesFor(task.ruleSet), pieces: task.pieces };
    rows = new Rows(rules.board);
    memory = task.memory;
    return undefined;
  }
  const { planes } = memory;
  switch (task.kind) {
    case 'wins':
      return forRows(task.stage, task.placed, (passes, index) =>
        passes.findWins(index, planes[task.losses], planes[task.lossesAfterRemoval], planes[task.wins]),
      );
    case 'losses':
      return forRows(task.stage, false, (passes, index) =>
        passes.findLosses(index, planes[task.wins], planes[task.losses]),
      );
    case 'sweep': {
      const last = rows.keysOf(task.stage.pieces).length - 1;
      let changed = false;
      forRows(task.stage, false, (passes, index) => {
        // Every other sweep goes backwards, so that news travels fast in both directions.
        const row = task.sweep & 1 ? last - index : index;
        if (passes.revisit(row, task.sweep, planes[task.losses], planes[task.wins])) changed = true;
      });
      return changed;
    }
    case 'read':
      return read(task.file, task.into === undefined ? undefined : planes[task.into]);
    case 'pack': {
      const { plane, first, end } = task;
      const blocks = Array.from({ length: end - first }, (_, at) => packBlock(planes[plane], first + at));
      return { lengths: blocks.map(({ length }) => length), bytes: Buffer.concat(blocks) };
    }
  }
}

parentPort?.on('message', (task: Task) => parentPort?.postMessage(answer(task)));
