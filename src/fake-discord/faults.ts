import type { RouteName } from './routes.js';

export interface Fault {
  /**
   * - `rate-limit`: 429, to be retried after `ms`.
   * - `server-error`: `status`, with nothing applied.
   * - `slow`: applied only after `ms`.
   * - `slow-response`: applied at once, answered after `ms`.
   * - `lost-request`: the socket dies with nothing applied.
   * - `lost-response`: applied, then the socket dies.
   */
  kind: 'rate-limit' | 'server-error' | 'slow' | 'slow-response' | 'lost-request' | 'lost-response';
  /** Every route, if left out. */
  route?: RouteName | RouteName[];
  /** How many requests it hits: 1 unless given, and `Infinity` is fine. */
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

export class Faults {
  private armed: ArmedFault[] = [];

  inject(fault: Fault): ArmedFault {
    const armed = { times: 1, ms: 100, status: 500, hits: 0, ...fault };
    this.armed.push(armed);
    return armed;
  }

  clear(): void {
    this.armed = [];
  }

  /** Spends the oldest fault that fits this route. */
  take(route: RouteName): ArmedFault | undefined {
    this.armed = this.armed.filter((fault) => fault.hits < fault.times);
    const fault = this.armed.find((each) => [each.route ?? route].flat().includes(route));
    if (fault) fault.hits++;
    return fault;
  }
}
