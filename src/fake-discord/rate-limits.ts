import type { RouteName } from './routes.js';
import { reportViolation, type State } from './state.js';

type HeaderValues = Record<string, string>;

const OLD_MESSAGE_MS = 60 * 60_000;
const OLD_EDITS = { code: 30046, message: 'Maximum number of edits to messages older than 1 hour reached.' };

/** A 429. */
export class RateLimitError extends Error {
  readonly status = 429;
  readonly code?: number;
  readonly body: object;
  readonly headers: HeaderValues;

  constructor(
    waitMs: number,
    {
      global = false,
      code,
      message = 'You are being rate limited.',
    }: { global?: boolean; code?: number; message?: string } = {},
  ) {
    super(message);
    const seconds = Math.ceil(waitMs) / 1000;
    this.code = code;
    this.body = { message, retry_after: seconds, global, code };
    this.headers = {
      'retry-after': String(seconds),
      'x-ratelimit-scope': global ? 'global' : 'user',
      ...(global && { 'x-ratelimit-global': 'true' }),
    };
  }
}

/** Counts events by key, in fixed windows of real time. */
class Bucket {
  private readonly windows = new Map<string, { count: number; endsAt: number }>();

  constructor(
    readonly limit: number,
    private readonly windowMs: number,
  ) {}

  /** Counts one more. `remaining` is negative once the limit is passed. */
  take(key = ''): { remaining: number; leftMs: number } {
    const now = performance.now();
    const open = this.windows.get(key);
    const window = open && now < open.endsAt ? open : { count: 0, endsAt: now + this.windowMs };
    this.windows.set(key, window);
    return { remaining: this.limit - ++window.count, leftMs: window.endsAt - now };
  }
}

/** The limits on a bot's own token. Discord publishes only the global one; the others are as bot authors report them. */
export class RateLimits {
  private readonly global = new Bucket(50, 1000);
  private readonly refusals = new Bucket(10_000, 10 * 60_000);
  private readonly oldEdits = new Bucket(3, 6000);
  /** Each is counted by channel. */
  private readonly routes: Partial<Record<RouteName, Bucket>> = {
    createMessage: new Bucket(5, 5000),
    editMessage: new Bucket(5, 5000),
    deleteMessage: new Bucket(5, 1000),
  };

  constructor(private readonly state: State) {}

  /** Counts a request, and throws if it is one too many. Either way, its route's bucket is told to `setHeaders`. */
  admit(route: RouteName, [channelId, messageId]: string[], setHeaders: (headers: HeaderValues) => void): void {
    const overall = this.global.take();
    if (overall.remaining < 0) throw new RateLimitError(overall.leftMs, { global: true });
    const bucket = this.routes[route];
    if (!bucket || !this.state.settings.routeLimits) return;
    const { remaining, leftMs } = bucket.take(channelId);
    setHeaders({
      'x-ratelimit-limit': String(bucket.limit),
      'x-ratelimit-remaining': String(Math.max(0, remaining)),
      'x-ratelimit-reset': String(Math.ceil(Date.now() + leftMs) / 1000),
      'x-ratelimit-reset-after': String(Math.ceil(leftMs) / 1000),
      'x-ratelimit-bucket': route,
    });
    if (remaining < 0) throw new RateLimitError(leftMs);
    if (route === 'editMessage') this.admitEdit(channelId, messageId);
  }

  countRefusal(): void {
    if (this.refusals.take().remaining !== 0) return;
    reportViolation(this.state, '10,000 refused requests in 10 minutes: Discord would ban this address');
  }

  /** No header warns of this limit. */
  private admitEdit(channelId: string, messageId: string): void {
    const message = this.state.messages.get(messageId);
    if (!message || this.state.settings.now() - message.createdAt <= OLD_MESSAGE_MS) return;
    const { remaining, leftMs } = this.oldEdits.take(channelId);
    if (remaining < 0) throw new RateLimitError(leftMs, OLD_EDITS);
  }
}
