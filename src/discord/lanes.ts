/** An interaction must be answered within three seconds, however slow the update before it is. */
const PATIENCE_MS = 1200;

interface Lane {
  last: Promise<unknown>;
  pending: number;
  overtaken: boolean;
}

/** Sends each game's updates in order. */
export class Lanes {
  readonly #lanes = new Map<number, Lane>();

  /** `onOvertaken` is called once a lane has emptied, if its updates may have arrived out of order. */
  constructor(private readonly onOvertaken: (id: number) => void) {}

  isBusy(id: number): boolean {
    return this.#lanes.has(id);
  }

  async run<Value>(id: number, update: () => Promise<Value>): Promise<Value> {
    const busy = this.#lanes.get(id);
    const lane = busy ?? { last: Promise.resolve(), pending: 0, overtaken: false };
    this.#lanes.set(id, lane);
    lane.pending++;
    const result = busy ? waitForTurn(lane).then(update) : update();
    lane.last = result.catch(() => undefined);
    try {
      return await result;
    } finally {
      if (--lane.pending === 0) {
        this.#lanes.delete(id);
        if (lane.overtaken) this.onOvertaken(id);
      }
    }
  }
}

function waitForTurn(lane: Lane): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      lane.overtaken = true;
      resolve();
    }, PATIENCE_MS);
    void lane.last.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
