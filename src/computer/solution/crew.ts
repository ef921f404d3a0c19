import { ruleSetOf } from '../../engine/ruleSet.js';
import type { Rules } from '../../engine/variant.js';
import { Closed, Thread } from '../thread.js';
import { BLOCK_WORDS, type FileSpec, StageWriter, specOf, Unreadable } from './file.js';
import { type Memory, makeMemory, NEXT_ROW } from './memory.js';
import { Rows } from './rows.js';
import type { Stage } from './stage.js';
import type { Answers, Plane, Task } from './tasks.js';

/** Right from both `src` and `dist`, since a worker always runs compiled code. */
const WORKER_FILE = new URL('../../../dist/computer/solution/worker.js', import.meta.url);
/** The longest that a timer can wait. A solve may be suspended for days and go on. */
const FOREVER_MS = 2 ** 31 - 1;
const BLOCKS_PER_PACK = 256;

/** The solver's threads and their memory, with the stage files that they read and write. */
export class Crew {
  readonly rows: Rows;
  readonly memory: Memory;
  private readonly threads: Thread[];

  private constructor(
    private readonly rules: Rules,
    private readonly directory: string,
    threadCount: number,
  ) {
    this.rows = new Rows(rules.board);
    this.memory = makeMemory(rules, this.rows);
    const options = { file: WORKER_FILE, patienceMs: FOREVER_MS, lingerMs: FOREVER_MS };
    this.threads = Array.from({ length: threadCount }, () => new Thread(options));
  }

  /** Lends a crew to `work`, and ends its threads afterwards. */
  static async hire<Value>(
    rules: Rules,
    directory: string,
    threadCount: number,
    work: (crew: Crew) => Promise<Value>,
  ): Promise<Value> {
    const crew = new Crew(rules, directory, threadCount);
    try {
      await crew.run({ kind: 'start', ruleSet: ruleSetOf(rules), pieces: rules.pieces, memory: crew.memory });
      return await work(crew);
    } finally {
      await Promise.all(crew.threads.map((thread) => thread.stop(new Closed())));
    }
  }

  run<Kind extends Task['kind']>(task: Task & { kind: Kind }): Promise<Answers[Kind][]> {
    Atomics.store(this.memory.counters, NEXT_ROW, 0);
    return Promise.all(this.threads.map((thread) => thread.ask(task) as Promise<Answers[Kind]>));
  }

  /** The stages whose files are missing, or damaged anywhere. */
  async unreadable(stages: readonly Stage[]): Promise<Stage[]> {
    const found: Stage[] = [];
    for (const stage of stages) if (await this.read(stage, undefined)) found.push(stage);
    return found;
  }

  async load(stage: Stage, into: Plane): Promise<void> {
    const fault = await this.read(stage, into);
    if (fault) throw new Unreadable(fault);
  }

  async save(stage: Stage, plane: Plane): Promise<void> {
    const file = this.specOf(stage);
    this.memory.planes[plane].fill(0, this.rows.wordsInPlane(stage.pieces), file.blocks * BLOCK_WORDS);
    const writer = new StageWriter(file);
    let next = 0;
    const pack = async (thread: Thread): Promise<void> => {
      while (next < file.blocks) {
        const first = next;
        next = Math.min(first + BLOCKS_PER_PACK, file.blocks);
        const { lengths, bytes } = (await thread.ask({ kind: 'pack', plane, first, end: next })) as Answers['pack'];
        writer.add(first, lengths, bytes);
      }
    };
    try {
      // All must have stopped writing before the file is closed.
      const results = await Promise.allSettled(this.threads.map(pack));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
      writer.finish();
    } finally {
      writer.close();
    }
  }

  private async read(stage: Stage, into: Plane | undefined): Promise<string | undefined> {
    return (await this.run({ kind: 'read', file: this.specOf(stage), into })).find(Boolean);
  }

  private specOf(stage: Stage): FileSpec {
    return specOf(this.rules, this.directory, stage, this.rows.wordsInPlane(stage.pieces));
  }
}
