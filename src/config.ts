import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';

export const ENV_FILE = '.env';
/** Left over from the example, it would hide a value given above it. */
const EMPTY_SETTING = /^\w+=[ \t]*$/gm;

/** Something that the host must put right. The message is one plain sentence. */
export class HostError extends Error {}

export interface Config {
  readonly token: string | undefined;
  readonly databasePath: string;
  readonly apiUrl: string | undefined;
}

/** The text of `.env`, or nothing if there is none. */
export function readEnvFile(): string {
  try {
    return legacyHookDecode(readFileSync(ENV_FILE));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw new HostError(`${ENV_FILE} cannot be read: ${(error as Error).message}.`);
  }
}

/** The environment wins over `.env`. An empty setting counts as missing. */
export function readConfig(): Config {
  const saved = Object.entries(parse(readEnvFile().replace(EMPTY_SETTING, '')));
  const setting = (name: string): string | undefined =>
    process.env[name]?.trim() || saved.findLast(([key]) => key.toUpperCase() === name)?.[1].trim() || undefined;
  return {
    token: setting('DISCORD_TOKEN'),
    databasePath: setting('DATABASE_PATH')?.replace(/^~(?=[\\/])/, homedir) ?? 'data/merels.db',
    apiUrl: setting('DISCORD_API_URL'),
  };
}

/** Takes a token as people paste it: in quotes, or after "Bot". Never repeats it in a message. */
export function cleanToken(pasted: string): string {
  const token = pasted
    .trim()
    .replace(/^["'“<]|["'”>]$/g, '')
    .replace(/^Bot\s+/i, '');
  if (/^[\x21-\x7e]+$/.test(token)) return token;
  throw new HostError(
    'DISCORD_TOKEN holds a space or an unusual character: copy it again from the Bot page of your application.',
  );
}

export function cleanApiUrl(address: string): string {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new HostError('DISCORD_API_URL must be an http or https address, such as http://127.0.0.1:8080/api.');
  }
  // discord.js adds the version itself.
  return address.replace(/(?:\/v10)?\/*$/, '');
}
