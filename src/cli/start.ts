import { setFlagsFromString } from 'node:v8';
import { DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { type Config, cleanApiUrl, cleanToken, HostError } from '../config.js';
import type { Bot } from '../discord/bot.js';
import { isStorageFault, unusable } from '../store/database.js';
import { DatabaseError } from '../store/databaseError.js';
import { makeApp } from './app.js';
import { makeLog } from './log.js';
import { askForToken, saveToken } from './token.js';

const WRONG_TOKEN =
  'Discord rejected the token: reset it on the Bot page of your application, and put the new one in DISCORD_TOKEN.';

export async function runStart(config: Config): Promise<void> {
  // By default a busy heap grows to four times what is in use before it is collected, which a small server cannot spare.
  setFlagsFromString('--heap-growing-percent=80');
  const apiUrl = config.apiUrl && cleanApiUrl(config.apiUrl);
  const token = config.token ? cleanToken(config.token) : await askForToken();
  const log = makeLog(token);
  const stopped = new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(signal));
  });
  // While it reconnects, discord.js can throw from a socket that it has abandoned. No game is held in memory, so going
  // on is safe, and a crash would spend one of the day's logins.
  process.on('uncaughtException', (err) => log.error({ err }, 'Uncaught error'));

  let bot: Bot | undefined;
  try {
    bot = makeApp({ token, apiUrl, databasePath: config.databasePath, log });
    const closed = bot.closed.then((code) => Promise.reject(new HostError(closeText(code))));
    const started = await Promise.race([closed, stopped, bot.start()]);
    if (typeof started !== 'string') {
      // Only a token that works is saved.
      if (!config.token) saveToken(token);
      log.info({ name: started.name, invite: started.invite }, 'Merels is running');
      if (process.stdout.isTTY)
        console.log(`\nAdd it to a server with this link, then try /help there:\n${started.invite}\n`);
    }
    log.info({ signal: await Promise.race([closed, stopped]) }, 'Stopping');
  } catch (error) {
    throw explain(isStorageFault(error) ? unusable(config.databasePath, error) : error, token);
  } finally {
    await bot?.stop();
  }
  // A request that outlasted the grace period must not keep the process alive.
  process.exit(0);
}

function closeText(code: number): string {
  if (code === GatewayCloseCodes.AuthenticationFailed) return WRONG_TOKEN;
  return `Discord closed the connection for good, with code ${code} (${GatewayCloseCodes[code]}).`;
}

function explain(error: unknown, token: string): HostError {
  if (error instanceof HostError) return error;
  if (error instanceof DatabaseError) return new HostError(error.message);
  const { code, status, message } = error as Error & { code?: unknown; status?: number };
  if (code === DiscordjsErrorCodes.TokenInvalid || status === 401) return new HostError(WRONG_TOKEN);
  const cause = (message || String(code)).replaceAll(token, '[token]').replaceAll('\n', ' ');
  return new HostError(
    `Merels could not connect to Discord (${cause}): check the network, and DISCORD_API_URL if it is set.`,
  );
}
