// Commands are carried out on this thread, so that the main one can hear `stop` during a search.
import { parentPort, workerData } from 'node:worker_threads';
import { type Stop, startSession } from './engine-session.js';

export interface EngineSetup {
  readonly cacheDirectory: string;
  /** One shared number: the searches of all lines before that one are to stop. */
  readonly stopBefore: Int32Array;
}

/** A numbered line, or `null` after the last. */
export type EngineInput = { readonly number: number; readonly line: string } | null;

const { cacheDirectory, stopBefore } = workerData as EngineSetup;
const answer = startSession(cacheDirectory, (line) => parentPort?.postMessage(line));

function stopFor(number: number): Stop {
  return {
    isAsked: () => Atomics.load(stopBefore, 0) > number,
    wait() {
      for (let seen = 0; seen <= number; seen = Atomics.load(stopBefore, 0)) Atomics.wait(stopBefore, 0, seen);
    },
  };
}

parentPort?.on('message', (input: EngineInput) =>
  input ? answer(input.line, stopFor(input.number)) : parentPort?.close(),
);
