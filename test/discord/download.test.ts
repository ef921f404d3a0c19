import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { downloadText } from '../../src/discord/download.js';

const TEXT = '[White "Jürgen"] 1. d6';
const FILES: Record<string, Buffer> = {
  '/utf8': Buffer.from(TEXT),
  '/utf8-bom': Buffer.from(`\ufeff${TEXT}`),
  '/utf16le': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
  '/utf16be': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
};
const requested: string[] = [];

const server = createServer(({ url = '' }, response) => {
  requested.push(url);
  if (url in FILES) response.end(FILES[url]);
  else if (url === '/moved') response.writeHead(302, { location: '/elsewhere' }).end();
  else if (url === '/endless') response.write(Buffer.alloc(2000));
  else if (url === '/cut') response.writeHead(200, { 'content-length': 99 }).write('1. d6', () => response.destroy());
  else response.writeHead(404).end('Not found');
});

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());

function download(path: string, maxBytes = 1000, size = 1) {
  return downloadText({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, size }, maxBytes);
}

test.each(Object.keys(FILES))('decodes %s, up to the very limit', async (path) => {
  expect(await download(path, FILES[path].length)).toEqual({ ok: true, value: TEXT });
});

test('refuses a file that is said to be too large, without fetching it', async () => {
  expect(await download('/large', 1000, 1001)).toEqual({ ok: false, error: 'tooLarge' });
  expect(requested).not.toContain('/large');
});

test('stops reading past the limit, whatever size was stated', async () => {
  expect(await download('/endless')).toEqual({ ok: false, error: 'tooLarge' });
});

test.each(['/missing', '/cut', '/moved'])('%s is unavailable', async (path) => {
  expect(await download(path)).toEqual({ ok: false, error: 'unavailable' });
  expect(requested).not.toContain('/elsewhere');
});
