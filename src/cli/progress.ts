import { MINUTE } from '../model/time.js';

/** A log gets a line this often. A terminal has one line, which is redrawn. */
const LOG_EVERY_MS = 30_000;

export interface Progress {
  /** The first call starts the clock. */
  update(share: number): void;
  end(): void;
}

export function showProgress(
  out: NodeJS.WriteStream = process.stdout,
  now = (): number => performance.now(),
): Progress {
  let started: number | undefined;
  let logged = -Infinity;
  return {
    update(share) {
      started ??= now();
      const line = progressLine(share, now() - started);
      if (out.isTTY) out.write(`\r${line}\x1b[K`);
      else if (now() - logged >= LOG_EVERY_MS) {
        logged = now();
        out.write(`${line}\n`);
      }
    },
    end() {
      if (out.isTTY && started !== undefined) out.write('\n');
    },
  };
}

function progressLine(share: number, elapsedMs: number): string {
  const done = `${Math.floor(100 * share)}% done`;
  if (share === 0) return done;
  return `${done}, about ${Math.max(1, Math.round((elapsedMs * (1 - share)) / share / MINUTE))} min left`;
}
