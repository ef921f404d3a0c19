import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordApiError } from './api-error.js';
import type { ArmedFault } from './faults.js';
import { type Call, HANDLERS } from './handlers.js';
import { isLocal } from './loopback.js';
import type { Interaction } from './model.js';
import { RateLimitError, RateLimits } from './rate-limits.js';
import { parseBody } from './request-body.js';
import { findRoute, ROUTES, type RouteName } from './routes.js';
import { type LoggedRequest, reportViolation, type State } from './state.js';

interface Answer {
  status: number;
  body?: unknown;
  code?: number;
  headers?: Record<string, string>;
}

type Services = Pick<Call, 'state' | 'gateway' | 'places'>;

/** A request that has been read, and whose route is served. */
interface Received {
  route: RouteName;
  call: Call;
  size: number;
  authorization?: string;
  fault?: ArmedFault;
}

/** A wait that does not keep the process alive. */
function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}

function serveFile(state: State, path: string, response: ServerResponse): void {
  const file = state.files.get(path.split('/')[2]);
  if (!file) response.writeHead(404).end();
  else response.writeHead(200, { 'content-type': file.contentType ?? 'application/octet-stream' }).end(file.bytes);
}

function write(response: ServerResponse, { status, body, headers }: Answer): void {
  if (body === undefined) response.writeHead(status, headers).end();
  else response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** The answer of a fault that keeps its request from being applied. */
function failureOf({ kind, ms, status }: ArmedFault): Answer | undefined {
  if (kind === 'rate-limit') return new RateLimitError(ms);
  if (kind === 'lost-request') return { status: 0 };
  if (kind !== 'server-error') return undefined;
  return status === 401 ? new DiscordApiError('unauthorized') : { status, body: { code: 0, message: 'Server error' } };
}

/** Takes as long as the bytes would. `answering` is the interaction whose first response they are. */
async function upload(state: State, size: number, answering?: Interaction): Promise<void> {
  const ms = (1000 * size) / state.uploadSpeed;
  if (!ms) return;
  if (answering) answering.uploading = true;
  await pause(ms);
  if (answering) answering.uploading = false;
}

/** Discord's HTTP side. */
export function restHandler(services: Services): (request: IncomingMessage, response: ServerResponse) => void {
  const { state } = services;
  const limits = new RateLimits(state);

  async function answer(
    { route, call, size, authorization, fault }: Received,
    response: ServerResponse,
  ): Promise<Answer> {
    const [method, path] = ROUTES[route];
    const mismatch = call.body !== undefined && state.settings.checkBody?.(method, path, call.body);
    if (mismatch) reportViolation(state, `${route}: ${mismatch}`);

    const byInteractionToken = path.includes('_token}');
    const interaction = byInteractionToken ? state.interactions.get(call.params[1]) : undefined;
    if (fault && interaction) interaction.excused = true;
    if (fault?.kind === 'hang') {
      const released = state.faults.hold();
      state.events.emit('change');
      await released;
    }
    await upload(state, size, route === 'callback' ? interaction : undefined);
    const failure = fault && failureOf(fault);
    if (failure) return failure;
    if (fault?.kind === 'slow') await pause(fault.ms);

    if (!byInteractionToken) {
      if (authorization !== `Bot ${state.token}`) throw new DiscordApiError('unauthorized');
      limits.admit(route, call.params, (headers) => response.setHeaders(new Headers(headers)));
    }
    try {
      const body = HANDLERS[route](call);
      return { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      // A bot cannot answer in a channel that was locked or deleted under it, nor foresee AutoMod.
      if (interaction && error instanceof DiscordApiError && !error.violation) interaction.excused = true;
      throw error;
    }
  }

  async function serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const { method = 'GET', headers } = request;
    const { pathname: path, searchParams: query } = url;
    const bytes = Buffer.concat(await request.toArray());
    const found = findRoute(method, path);
    const route = found?.name ?? 'unknown';
    let received: Received | undefined;
    let result: Answer;
    try {
      if (!found) throw new DiscordApiError('notFound', `${method} ${path} is not served`);
      const call = { ...services, ...(await parseBody(bytes, headers['content-type'])), params: found.params, query };
      // Taken after the last wait, so that clearing the faults cannot slip in before a hang holds its request.
      const fault = state.faults.take(found.name);
      received = { route: found.name, call, size: bytes.length, authorization: headers.authorization, fault };
      result = await answer(received, response);
    } catch (error) {
      if (!(error instanceof DiscordApiError || error instanceof RateLimitError)) throw error;
      if (error instanceof DiscordApiError && error.violation) reportViolation(state, `${route}: ${error.violation}`);
      result = error;
    }

    const { status, code } = result;
    const fault = received?.fault;
    if (!fault && [401, 403, 429].includes(status)) limits.countRefusal();
    const at = performance.now();
    const logged: LoggedRequest = {
      route,
      method,
      path,
      body: received?.call.body,
      status,
      code,
      fault: fault?.kind,
      at,
    };
    if (state.settings.history) state.requests.push(logged);
    state.events.emit('request', logged);
    state.events.emit('change');

    if (fault?.kind === 'slow-response') await pause(fault.ms);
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
