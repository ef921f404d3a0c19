import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { wordsOf } from './engine-input.js';
import type { EngineInput, EngineSetup } from './engine-worker.js';

/** Right from both `src` and `dist`, since a worker always runs compiled code. */
const WORKER_FILE = new URL('../../dist/cli/engine-worker.js', import.meta.url);

/** Answers UCI commands, one after another, until `quit` or the end of the input. */
export async function answerUci(
  lines: AsyncIterable<string> | Iterable<string>,
  say: (line: string) => void,
  cacheDirectory: string,
): Promise<void> {
  const stopBefore = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(WORKER_FILE, {
    workerData: { cacheDirectory, stopBefore } satisfies EngineSetup,
    execArgv: [],
  });
  const send = (input: EngineInput): void => worker.postMessage(input);
  worker.on('message', say);

  async function forward(): Promise<void> {
    let number = 0;
    let isEndless = false;
    const stop = (): void => {
      Atomics.store(stopBefore, 0, ++number);
      Atomics.notify(stopBefore, 0);
      isEndless = false;
    };
    for await (const line of lines) {
      const [name, ...words] = wordsOf(line);
      if (name === 'quit') break;
      if (name === 'stop') stop();
      if (name === 'isready' && isEndless) say('readyok');
      else send({ number: ++number, line });
      isEndless ||= name === 'go' && words.join() === 'infinite';
    }
    // A search with a limit is left to finish, so that a script can pipe its commands in.
    if (isEndless) stop();
    send(null);
  }

  await Promise.all([forward(), once(worker, 'exit')]);
}

export async function runEngine(cacheDirectory: string): Promise<void> {
  // Whoever was reading has gone, as `head` does or a closed GUI, so there is nobody to search for.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });
  await answerUci(createInterface({ input: process.stdin }), console.log, cacheDirectory);
  process.stdin.destroy();
}
