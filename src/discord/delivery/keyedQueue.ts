/** An interaction must be answered within three seconds, however slow the update before it is. */
const LONGEST_WAIT_MS = 1200;

interface Queue {
  last: Promise<unknown>;
  pending: number;
  overtaken: boolean;
}

/** Runs the jobs of each key in order, unless the one before takes too long. */
export class KeyedQueue {
  readonly #queues = new Map<number, Queue>();

  /** `onOvertaken` is called once a key's queue has emptied, if its jobs may have taken effect out of order. */
  constructor(private readonly onOvertaken: (key: number) => void) {}

  isBusy(key: number): boolean {
    return this.#queues.has(key);
  }

  async run<Value>(key: number, job: () => Promise<Value>): Promise<Value> {
    const busy = this.#queues.get(key);
    const queue = busy ?? { last: Promise.resolve(), pending: 0, overtaken: false };
    this.#queues.set(key, queue);
    queue.pending++;
    const result = busy ? waitForTurn(queue).then(job) : job();
    queue.last = result.catch(() => undefined);
    try {
      return await result;
    } finally {
      if (--queue.pending === 0) {
        this.#queues.delete(key);
        if (queue.overtaken) this.onOvertaken(key);
      }
    }
  }
}

function waitForTurn(queue: Queue): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      queue.overtaken = true;
      resolve();
    }, LONGEST_WAIT_MS);
    void queue.last.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
