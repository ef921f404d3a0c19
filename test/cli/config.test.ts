import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { cleanApiUrl, cleanToken, readConfig } from '../../src/config.js';
import { scratchDirectory } from '../support/testBot.js';

beforeEach(() => {
  const before = process.cwd();
  process.chdir(scratchDirectory());
  for (const name of ['DISCORD_TOKEN', 'DATABASE_PATH', 'DISCORD_API_URL']) vi.stubEnv(name, undefined);
  return () => process.chdir(before);
});

const CLEAN = 'DISCORD_TOKEN=a.b-c\nDATABASE_PATH=Mühle/games.db\n';

it.each([
  ['as the example has it', CLEAN],
  ['with Windows line ends and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['as UTF-16, from PowerShell', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['as for a shell', 'export DISCORD_TOKEN="a.b-c" # mine\nexport DATABASE_PATH=\'Mühle/games.db\''],
  ['in lower case, with spaces', 'My bot\n\n discord_token = a.b-c \n database_path: Mühle/games.db'],
  ['with the token added under the example', `DISCORD_TOKEN=\n${CLEAN}`],
  ['with the token added above the example', `${CLEAN}DISCORD_TOKEN=\n`],
])('reads .env %s', (_, bytes) => {
  writeFileSync('.env', bytes);
  expect(readConfig()).toEqual({ token: 'a.b-c', databasePath: 'Mühle/games.db', apiUrl: undefined });
});

it('prefers the environment, unless it is empty, and knows the home directory', () => {
  expect(readConfig().databasePath).toBe('data/merels.db');
  writeFileSync('.env', CLEAN);
  vi.stubEnv('DISCORD_TOKEN', ' ');
  vi.stubEnv('DATABASE_PATH', '~/merels.db');
  expect(readConfig()).toMatchObject({ token: 'a.b-c', databasePath: join(homedir(), 'merels.db') });
});

it('names an unreadable .env', () => {
  mkdirSync('.env');
  expect(readConfig).toThrow(/^\.env cannot be read: EISDIR/);
});

it('takes a token and an address as people paste them', () => {
  for (const pasted of [' a.b-c\n', '"a.b-c"', '<a.b-c>', 'Bot a.b-c', '“a.b-c”'])
    expect(cleanToken(pasted)).toBe('a.b-c');
  for (const end of ['', '/', '/v10', '/v10/'])
    expect(cleanApiUrl(`http://127.0.0.1/api${end}`)).toBe('http://127.0.0.1/api');
});
