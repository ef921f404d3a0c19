import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { isLocal, listen, shutDown } from '../fake-discord/loopback.js';
import type { User } from '../fake-discord/model.js';
import { MAX_FILE_BYTES } from '../fake-discord/state.js';
import { act } from './act.js';
import type { Action } from './protocol.js';
import { streamUpdates } from './updates.js';
import { type DemoSetup, PICTURE_TYPE } from './view.js';

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Room for the largest file, in base64. */
const MAX_BODY_BYTES = 1.5 * MAX_FILE_BYTES;

const HEADERS = new Map([
  ['content-security-policy', "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

function staticFile(path: string): string | undefined {
  const inPackage = (file: string): string => fileURLToPath(new URL(`../../${file}`, import.meta.url));
  if (path === '/') return inPackage('assets/demo/index.html');
  if (path === '/markdown-it.js') return createRequire(import.meta.url).resolve('markdown-it/browser');
  if (/^\/[a-z]+\.(css|svg)$/.test(path)) return inPackage(`assets/demo${path}`);
  if (/^\/page\/[a-z-]+\.js$/.test(path)) return inPackage(`dist/demo${path}`);
  return undefined;
}

async function serveStatic(path: string, response: ServerResponse): Promise<void> {
  const file = staticFile(path);
  const bytes = file && (await readFile(file).catch(() => undefined));
  if (bytes) response.writeHead(200, { 'content-type': CONTENT_TYPES[extname(file)] }).end(bytes);
  else response.writeHead(404).end();
}

function serveAttachment({ discord }: DemoSetup, id: string, response: ServerResponse): void {
  const file = discord.files.get(id);
  const type = file?.contentType?.match(PICTURE_TYPE)?.[0] ?? 'application/octet-stream';
  if (file)
    response.writeHead(200, { 'content-type': type, 'cache-control': 'private, max-age=86400' }).end(file.bytes);
  else response.writeHead(404).end();
}

async function serveAction(
  demo: DemoSetup,
  user: User,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const fits = Number(request.headers['content-length']) <= MAX_BODY_BYTES;
  const outcome = fits ? await act(demo, user, (await json(request)) as Action) : { problem: 'That is too large.' };
  response.writeHead(fits ? 200 : 413, { 'content-type': 'application/json' }).end(JSON.stringify(outcome));
}

async function serve(demo: DemoSetup, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
  const player = demo.players.find(({ id }) => id === searchParams.get('player')) ?? demo.players[0];
  response.setHeaders(HEADERS);
  if (!isLocal(request)) response.writeHead(403).end('This page answers only to itself, on this computer.');
  else if (request.method === 'POST' && pathname === '/act') await serveAction(demo, player, request, response);
  else if (request.method !== 'GET') response.writeHead(405).end();
  else if (pathname === '/updates') streamUpdates(demo, player, response);
  else if (pathname.startsWith('/files/')) serveAttachment(demo, pathname.slice('/files/'.length), response);
  else await serveStatic(pathname, response);
}

/** Serves the chat page on loopback, at `port` or, if that is taken, at any other. */
export async function startSite(demo: DemoSetup, port = 0): Promise<Site> {
  const server = createServer((request, response) => {
    serve(demo, request, response).catch(() => response.writeHead(400).end());
  });
  const url = await listen(server, port).catch(() => listen(server, 0));
  return { url, close: () => shutDown(server) };
}
