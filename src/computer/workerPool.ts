import { FairQueue } from './queue.js';
import { Closed, Thread, type ThreadOptions } from './thread.js';

/** Someone is waiting at the board for `urgent` work. `background` work comes in short slices. */
export type Priority = 'urgent' | 'background';

export interface WorkerPoolOptions extends ThreadOptions {
  readonly threads: number;
  /** Hears of each failure that is followed by another attempt. The last one rejects the job. */
  onError(error: unknown): void;
}

interface Task {
  /** Called as late as possible, so that the message can suit the load. */
  message(): unknown;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

const ATTEMPTS = 3;

/** How long urgent work may keep every background slice waiting. */
export const URGENT_SPELL_MS = 300;

/** A few threads that share two fair queues. */
export class WorkerPool {
  private readonly threads: readonly Thread[];
  private readonly busy = new Set<Thread>();
  private readonly queues = { urgent: new FairQueue<Task>(), background: new FairQueue<Task>() };
  private backgroundDue = 0;
  private closed = false;

  constructor(private readonly options: WorkerPoolOptions) {
    this.threads = Array.from({ length: options.threads }, () => new Thread(options));
  }

  /** Urgent jobs that wait, for each thread. */
  get backlog(): number {
    return this.queues.urgent.size / this.threads.length;
  }

  run(owner: string, priority: Priority, message: () => unknown): Promise<unknown> {
    if (this.closed) return Promise.reject(new Closed());
    return new Promise((resolve, reject) => {
      this.queues[priority].push(owner, { message, resolve, reject });
      const idle = this.threads.filter((thread) => !this.busy.has(thread));
      const thread = idle.find(({ running }) => running) ?? idle.at(0);
      if (thread) void this.work(thread);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const priority of Object.values(this.queues)) while (priority.size > 0) priority.shift()?.reject(new Closed());
    await Promise.all(this.threads.map((thread) => thread.stop(new Closed())));
  }

  private async work(thread: Thread): Promise<void> {
    const { urgent, background } = this.queues;
    this.busy.add(thread);
    while (urgent.size + background.size > 0) {
      const inBackground = background.size > 0 && (urgent.size === 0 || performance.now() >= this.backgroundDue);
      const task = (inBackground ? background : urgent).shift() as Task;
      if (inBackground) this.backgroundDue = Number.POSITIVE_INFINITY;
      try {
        task.resolve(await this.attempt(thread, task));
      } catch (error) {
        task.reject(error);
      }
      if (inBackground) this.backgroundDue = performance.now() + URGENT_SPELL_MS;
    }
    this.busy.delete(thread);
  }

  private async attempt(thread: Thread, task: Task): Promise<unknown> {
    for (let attempt = 1; !this.closed; attempt++) {
      try {
        return await thread.ask(task.message());
      } catch (error) {
        if (this.closed || attempt === ATTEMPTS) throw error;
        this.options.onError(error);
      }
    }
    throw new Closed();
  }
}
