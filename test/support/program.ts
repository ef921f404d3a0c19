import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export interface Launch {
  /** The working directory, which holds `.env` and `data/`. */
  readonly directory: string;
  /** Always given, so that no run can reach Discord. */
  readonly apiUrl: string;
  readonly env?: Record<string, string | undefined>;
  /** The most that any file may hold, in blocks of 512 bytes. Past it a write fails, as on a full disk. */
  readonly fileBlocks?: number;
  /** Gives it a pseudo-terminal, through `script`. */
  readonly terminal?: boolean;
}

export interface Exit {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Program {
  readonly exited: Promise<Exit>;
  /** Resolves once it has printed this, and rejects if it ends first. */
  printed(text: string): Promise<void>;
  type(keys: string): void;
  signal(signal: NodeJS.Signals): void;
  stop(signal?: NodeJS.Signals): Promise<Exit>;
}

function commandLine(args: readonly string[], { fileBlocks, terminal }: Launch): string[] {
  const words = [process.execPath, CLI, ...args];
  if (fileBlocks !== undefined) return ['sh', '-c', `ulimit -f ${fileBlocks} && exec "$@"`, 'sh', ...words];
  if (!terminal) return words;
  if (process.platform !== 'linux') return ['script', '-q', '/dev/null', ...words];
  const quoted = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  return ['script', '-qec', `stty cols 200 && exec ${quoted.join(' ')}`, '/dev/null'];
}

/** Runs the built `merels`, with none of this process's settings. */
export function launch(args: readonly string[], options: Launch): Program {
  const [command, ...rest] = commandLine(args, options);
  const env = { PATH: process.env.PATH, HOME: options.directory, ...options.env, DISCORD_API_URL: options.apiUrl };
  const child = spawn(command, rest, { cwd: options.directory, env });
  const output = { stdout: '', stderr: '' };
  const progress = new EventEmitter();
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += stripVTControlCharacters(text);
      progress.emit('output');
    });
  }
  const exited = once(child, 'close').then(([code]): Exit => ({ code, ...output }));

  return {
    exited,
    async printed(text) {
      while (!output.stdout.includes(text)) {
        const exit = await Promise.race([exited, once(progress, 'output').then(() => undefined)]);
        if (exit) throw new Error(`It ended without printing "${text}": ${JSON.stringify(exit)}`);
      }
    },
    type: (keys) => void child.stdin.write(keys),
    signal: (signal) => void child.kill(signal),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export const RUNNING = 'Merels is running';

/** Every line of a log, each of which must be JSON. */
export function logOf({ stdout }: Exit): Record<string, unknown>[] {
  return stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}
