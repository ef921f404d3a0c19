import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

/** One JSON object a line. Errors from discord.js carry whole requests, tokens included, so only the cause is kept. */
export function makeLog(
  token: string,
  stream: DestinationStream = destination({ sync: true }).on('error', () => {}),
): Logger {
  const describe = (error: unknown): object => {
    const { name, message, code, status, stack } = Object(error) as Record<string, unknown>;
    return { name, message: message ?? String(error), code, status, stack };
  };
  return pino(
    {
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describe },
      hooks: { streamWrite: (line) => line.replaceAll(token, '[token]') },
    },
    stream,
  );
}
