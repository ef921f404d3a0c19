import { Worker } from 'node:worker_threads';

/** The work was given up because the program is shutting down. */
export class Closed extends Error {
  override readonly name = 'Closed';

  constructor() {
    super('The computer was shut down.');
  }
}

export interface ThreadOptions {
  readonly file: URL;
  /** A worker that has not answered by then is taken to hang. */
  readonly patienceMs: number;
  /** An idle worker ends after this long, which frees its memory. */
  readonly lingerMs: number;
}

/** A worker that answers one message at a time. It starts when needed, and afresh after any failure. */
export class Thread {
  private worker: Worker | undefined;
  private waiter: { resolve(answer: unknown): void; reject(error: unknown): void } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: ThreadOptions) {}

  get running(): boolean {
    return this.worker !== undefined;
  }

  ask(message: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage(message);
      this.worker.ref();
      this.waiter = { resolve, reject };
      this.stopAfter(this.options.patienceMs);
    });
  }

  /** Ends the worker even in the middle of a job, which then fails with `reason`. */
  async stop(reason: unknown): Promise<void> {
    const { worker, waiter } = this;
    clearTimeout(this.timer);
    this.worker = undefined;
    this.waiter = undefined;
    waiter?.reject(reason);
    await worker?.terminate();
  }

  private start(): Worker {
    // It needs none of the program's flags or settings, and a search makes next to no garbage.
    const worker = new Worker(this.options.file, {
      execArgv: [],
      env: {},
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const fail = (error: unknown): void => {
      if (worker === this.worker) void this.stop(error);
    };
    worker.on('error', fail);
    worker.on('exit', (code) => fail(new Error(`A worker thread ended with code ${code}.`)));
    worker.on('message', (answer) => {
      if (worker !== this.worker) return;
      this.waiter?.resolve(answer);
      this.waiter = undefined;
      worker.unref();
      this.stopAfter(this.options.lingerMs);
    });
    return worker;
  }

  private stopAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.stop(new Error(`A worker thread gave no answer in ${ms} ms.`)), ms).unref();
  }
}
