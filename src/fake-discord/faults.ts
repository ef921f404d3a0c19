import type { RouteName } from './routes.js';

export interface Fault {
  /**
   * - `rate-limit`: 429, to be retried after `ms`.
   * - `server-error`: `status`, with nothing applied. 401 is the answer to a bad token.
   * - `slow`: applied only after `ms`.
   * - `slow-response`: applied at once, answered after `ms`.
   * - `lost-request`: the socket dies with nothing applied.
   * - `lost-response`: applied, then the socket dies.
   * - `hang`: neither applied nor answered until the faults are cleared.
   */
  kind: 'rate-limit' | 'server-error' | 'slow' | 'slow-response' | 'lost-request' | 'lost-response' | 'hang';
  /** Every route, if left out. */
  route?: RouteName | RouteName[];
  /** How many requests it hits, up to `Infinity`. Unless given, a hang hits all and any other kind hits one. */
  times?: number;
  ms?: number;
  status?: number;
}

export interface ArmedFault extends Fault {
  times: number;
  ms: number;
  status: number;
  hits: number;
}

const LASTING: Fault['kind'][] = ['rate-limit', 'slow', 'slow-response'];

function hasHitsLeft({ hits, times }: ArmedFault): boolean {
  return hits < times;
}

export class Faults {
  private armed: ArmedFault[] = [];
  /** Each lets one hanging request go on. */
  private readonly held: (() => void)[] = [];
  /** Until when the faults that are no longer armed were felt, by `performance.now()`. */
  private feltUntil = -Infinity;

  inject(fault: Fault): ArmedFault {
    const armed = { times: fault.kind === 'hang' ? Infinity : 1, ms: 100, status: 500, hits: 0, ...fault };
    this.armed.push(armed);
    return armed;
  }

  clear(): void {
    if (this.active) this.feelFor(0);
    this.armed = [];
    for (const release of this.held.splice(0)) release();
  }

  /** Spends the oldest fault that fits this route. */
  take(route: RouteName): ArmedFault | undefined {
    this.armed = this.armed.filter(hasHitsLeft);
    const fault = this.armed.find((each) => [each.route ?? route].flat().includes(route));
    if (!fault) return undefined;
    fault.hits++;
    this.feelFor(LASTING.includes(fault.kind) ? fault.ms : 0);
    return fault;
  }

  /** Resolves when the faults are next cleared. */
  hold(): Promise<void> {
    return new Promise((resolve) => this.held.push(resolve));
  }

  /** Whether a fault was armed, or kept a request waiting, at any moment from `time` on. */
  activeSince(time: number): boolean {
    return this.active || this.feltUntil >= time;
  }

  private get active(): boolean {
    return this.held.length > 0 || this.armed.some(hasHitsLeft);
  }

  private feelFor(ms: number): void {
    this.feltUntil = Math.max(this.feltUntil, performance.now() + ms);
  }
}
