import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { cleanToken, ENV_FILE, HostError, readEnvFile } from '../config.js';

const ADVICE = `Merels needs a bot token, and DISCORD_TOKEN is not set. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.
To try Merels without one, run: npm run demo`;

/** Asks for the token without showing it. */
export async function askForToken(): Promise<string> {
  if (!process.stdin.isTTY) {
    throw new HostError(`${ADVICE}\nThen put DISCORD_TOKEN=<the token> in the environment or in ${ENV_FILE}.`);
  }
  console.log(ADVICE);
  const { default: password } = await import('@inquirer/password');
  const pasted = await password({ message: 'Paste the token:', validate: (text) => text.trim() !== '' }).catch(() => {
    throw new HostError('No token was given.');
  });
  return cleanToken(pasted);
}

/** Keeps the file's other settings, and lets only its owner read it. */
export function saveToken(token: string): void {
  const others = readEnvFile().replace(/^[ \t]*(?:export )?DISCORD_TOKEN[ \t]*=.*\r?\n?/gim, '');
  try {
    if (existsSync(ENV_FILE)) chmodSync(ENV_FILE, 0o600);
    writeFileSync(ENV_FILE, `DISCORD_TOKEN=${token}\n${others}`, { mode: 0o600 });
  } catch (error) {
    throw new HostError(`The token cannot be saved in ${ENV_FILE}: ${(error as Error).message}.`);
  }
}
