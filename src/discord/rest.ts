import { randomUUID } from 'node:crypto';
import { type InternalRequest, REST, RESTEvents, type RESTOptions } from 'discord.js';
import FormData from 'form-data';
import { MINUTE, SECOND } from '../model/time.js';
import { isRejected, isUnauthorized } from './errors.js';

/** Discord takes no first response to an interaction after this. */
export const RESPONSE_DEADLINE = 3 * SECOND;
/** Short enough that a request caught in an outage does not hold its board up for long afterwards. */
const TIMEOUT = 10 * SECOND;

/** Only Discord sees it, so no user's text can hold it. */
const BOUNDARY = randomUUID();

export interface Credentials {
  readonly token: string;
  readonly apiUrl?: string;
}

export interface RestObserver {
  /** Nothing is sent until this resolves. */
  mayTell(): Promise<void>;
  /** Discord answered, if only to say no. */
  answered(withBotToken: boolean): void;
  unauthorized(): void;
  /** A 401, 403 or 429. Too many of them, and Discord bans the address. */
  refused(): void;
}

export interface RestClients {
  /** For what the bot does as itself. */
  readonly bot: REST;
  /** For what goes through an interaction's token. */
  readonly interactions: REST;
  /** The same, with time for a large file. */
  readonly uploads: REST;
  /** One quick try, to learn whether Discord answers. */
  readonly probe: REST;
}

/** discord.js keeps a queue for each channel and token, and by default sweeps the idle ones only once an hour. */
export function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 10 * SECOND };
}

export function makeRestClients(credentials: Credentials, observer: RestObserver): RestClients {
  const make = (options: Partial<RESTOptions>): REST =>
    new ObservedRest({ ...restOptions(credentials), timeout: TIMEOUT, ...options }, credentials.token, observer);
  const byToken: Partial<RESTOptions> = {
    // Discord exempts interaction tokens from the 50 requests a second, but discord.js counts their edits against it.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit: ({ route, retryAfter }) =>
      retryAfter > (route.endsWith('/callback') ? RESPONSE_DEADLINE : TIMEOUT),
  };
  const bot = make({
    // Below Discord's 50, since its second and ours need not begin together.
    globalRequestsPerSecond: 40,
    rejectOnRateLimit: ({ route, retryAfter }) => route.startsWith('/channels') && retryAfter > TIMEOUT,
  });
  return {
    bot,
    interactions: make(byToken),
    uploads: make({ ...byToken, timeout: 3 * MINUTE }),
    probe: make({ timeout: RESPONSE_DEADLINE, retries: 0, rejectOnRateLimit: () => true }),
  };
}

export function closeRestClients(clients: RestClients): void {
  for (const rest of Object.values(clients) as REST[]) {
    rest.clearHandlerSweeper();
    rest.clearHashSweeper();
  }
}

class ObservedRest extends REST {
  constructor(
    options: Partial<RESTOptions>,
    private readonly botToken: string,
    private readonly observer: RestObserver,
  ) {
    super({ ...options, invalidRequestWarningInterval: 1 });
    this.on(RESTEvents.InvalidRequestWarning, () => observer.refused());
  }

  override async request(request: InternalRequest): Promise<unknown> {
    await this.observer.mayTell();
    const withBotToken = request.auth !== false;
    // discord.js forgets the token at a single 401.
    if (withBotToken) this.setToken(this.botToken);
    try {
      const response = await super.request(await buffered(request));
      this.observer.answered(withBotToken);
      return response;
    } catch (error) {
      if (isRejected(error)) this.observer.answered(withBotToken);
      else if (withBotToken && isUnauthorized(error)) this.observer.unauthorized();
      throw error;
    }
  }
}

/** Makes an upload one buffer. discord.js would stream it through web streams, at a fifth of a move's CPU. */
async function buffered({ files, ...request }: InternalRequest): Promise<InternalRequest> {
  if (!files?.length) return request;
  const form = new FormData();
  form.setBoundary(BOUNDARY);
  form.append('payload_json', JSON.stringify(request.body));
  for (const [index, { name, contentType, data }] of files.entries()) {
    form.append(`files[${index}]`, data, { filename: name, contentType });
  }
  // `getBuffer` would copy the file three times.
  const parts: Buffer[] = [];
  form.on('data', (part: Buffer | string) => parts.push(typeof part === 'string' ? Buffer.from(part) : part));
  await new Promise((resolve) => form.on('end', resolve).resume());
  return { ...request, body: Buffer.concat(parts), headers: form.getHeaders(), passThroughBody: true };
}
