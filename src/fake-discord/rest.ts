import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordApiError } from './api-error.js';
import type { ArmedFault, Faults } from './faults.js';
import { type Call, HANDLERS } from './handlers.js';
import { isLocal } from './loopback.js';
import type { Upload } from './model.js';
import { findRoute, ROUTES, type RouteName } from './routes.js';
import { type LoggedRequest, reportViolation, type State } from './state.js';

interface Answer {
  status: number;
  json?: unknown;
  code?: number;
  headers?: Record<string, string>;
}

type Services = Pick<Call, 'state' | 'gateway' | 'places'>;
type Content = Pick<Call, 'body' | 'uploads'>;

const REQUESTS_PER_SECOND = 50;
const REFUSALS_BEFORE_BAN = 10_000;
const BAN_WINDOW_MS = 10 * 60_000;

/** Counts events in fixed windows of time. */
function tally(windowMs: number): () => { count: number; leftMs: number } {
  let ends = 0;
  let count = 0;
  return () => {
    const now = performance.now();
    if (now >= ends) [ends, count] = [now + windowMs, 0];
    return { count: ++count, leftMs: ends - now };
  };
}

function rateLimited(ms: number, global: boolean): Answer {
  const seconds = ms / 1000;
  const headers = {
    'retry-after': String(seconds),
    'x-ratelimit-scope': global ? 'global' : 'user',
    ...(global && { 'x-ratelimit-global': 'true' }),
  };
  return { status: 429, headers, json: { message: 'You are being rate limited.', retry_after: seconds, global } };
}

async function parseContent(bytes: Buffer<ArrayBuffer>, contentType = ''): Promise<Content> {
  const uploads = new Map<string, Upload>();
  try {
    if (!contentType.startsWith('multipart/'))
      return { body: bytes.length ? JSON.parse(String(bytes)) : undefined, uploads };
    const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
    for (const [field, part] of form) {
      if (typeof part === 'string') continue;
      const upload = { name: part.name, contentType: part.type, bytes: Buffer.from(await part.arrayBuffer()) };
      uploads.set(field.replace(/^files\[(\d+)]$/, '$1'), upload);
    }
    return { body: JSON.parse(String(form.get('payload_json'))), uploads };
  } catch {
    throw new DiscordApiError('invalidJson', 'the body could not be read');
  }
}

function serveFile(state: State, path: string, response: ServerResponse): void {
  const file = state.files.get(path.split('/')[2]);
  if (!file) response.writeHead(404).end();
  else response.writeHead(200, { 'content-type': file.contentType ?? 'application/octet-stream' }).end(file.bytes);
}

function write(response: ServerResponse, { status, json, headers }: Answer): void {
  if (json === undefined) response.writeHead(status, headers).end();
  else response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(json));
}

/** Discord's HTTP side. */
export function restHandler(
  services: Services,
  faults: Faults,
): (request: IncomingMessage, response: ServerResponse) => void {
  const { state } = services;
  const countRequest = tally(1000);
  const countRefusal = tally(BAN_WINDOW_MS);

  async function answer(request: IncomingMessage, name: RouteName, call: Call, fault?: ArmedFault): Promise<Answer> {
    const [method, path] = ROUTES[name];
    const mismatch = call.body !== undefined && state.settings.checkBody?.(method, path, call.body);
    if (mismatch) reportViolation(state, `${name}: ${mismatch}`);

    const byInteractionToken = path.includes('_token}');
    const interaction = byInteractionToken ? state.interactions.get(call.params[1]) : undefined;
    if (fault && interaction) interaction.excused = true;
    if (fault?.kind === 'rate-limit') return rateLimited(fault.ms, false);
    if (fault?.kind === 'server-error') return { status: fault.status, json: { code: 0, message: 'Server error' } };
    if (fault?.kind === 'lost-request') return { status: 0 };
    if (fault?.kind === 'slow') await sleep(fault.ms, undefined, { ref: false });

    if (!byInteractionToken) {
      if (request.headers.authorization !== `Bot ${state.token}`) throw new DiscordApiError('unauthorized');
      const { count, leftMs } = countRequest();
      if (count > REQUESTS_PER_SECOND) return rateLimited(leftMs, true);
    }
    try {
      const json = HANDLERS[name](call);
      return { status: json === undefined ? 204 : 200, json };
    } catch (error) {
      // A bot cannot answer in a channel that was locked or deleted under it.
      if (interaction && error instanceof DiscordApiError && !error.violation) interaction.excused = true;
      throw error;
    }
  }

  async function serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const { method = 'GET' } = request;
    const bytes = Buffer.concat(await request.toArray());
    const found = findRoute(method, url.pathname);
    const route = found?.name ?? 'unknown';
    const fault = found && faults.take(found.name);
    let content: Content | undefined;
    let result: Answer;
    try {
      if (!found) throw new DiscordApiError('notFound', `${method} ${url.pathname} is not served`);
      content = await parseContent(bytes, request.headers['content-type']);
      const call = { ...services, ...content, params: found.params, query: url.searchParams };
      result = await answer(request, found.name, call, fault);
    } catch (error) {
      if (!(error instanceof DiscordApiError)) throw error;
      if (error.violation) reportViolation(state, `${route}: ${error.violation}`);
      result = { status: error.status, code: error.code, json: error.body };
    }

    const { status, code } = result;
    if (!fault && [401, 403, 429].includes(status) && countRefusal().count === REFUSALS_BEFORE_BAN) {
      reportViolation(state, '10,000 refused requests in 10 minutes: Discord would ban this address');
    }
    const logged: LoggedRequest = {
      route,
      method,
      path: url.pathname,
      body: content?.body,
      status,
      code,
      fault: fault?.kind,
    };
    if (state.settings.history) state.requests.push(logged);
    state.events.emit('request', logged);
    state.events.emit('change');

    if (fault?.kind === 'slow-response') await sleep(fault.ms, undefined, { ref: false });
    if (fault?.kind.startsWith('lost-')) request.socket.resetAndDestroy();
    else write(response, result);
  }

  return (request, response) => {
    const url = URL.parse(request.url ?? '', state.address);
    if (!url || !isLocal(request)) response.writeHead(403).end();
    else if (url.pathname.startsWith('/attachments/')) serveFile(state, url.pathname, response);
    else {
      serve(request, response, url).catch((error) => {
        // A bot that is killed in mid-request has done nothing wrong.
        if (request.complete) reportViolation(state, `the stand-in failed: ${error}`);
        write(response, { status: 500 });
      });
    }
  };
}
