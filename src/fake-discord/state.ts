import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { type Fault, Faults } from './faults.js';
import type { Channel, Command, Guild, Interaction, Message, StoredFile, Upload, User } from './model.js';
import type { RouteName } from './routes.js';

export interface Settings {
  /** The shard count that `GET /gateway/bot` recommends. */
  shards: number;
  heartbeatMs: number;
  /** How long the bot has for its first response. */
  deadlineMs: number;
  /** False keeps memory flat: no file bytes, no logs, and only the newest messages and tokens. */
  history: boolean;
  /** The clock for ids, timestamps and the life of tokens. */
  now: () => number;
  botName: string;
  /** Whether routes have limits of their own, which run on real time. */
  routeLimits: boolean;
  /** A further check of each request body, given the route's OpenAPI path. What it returns is a violation. */
  checkBody?: (method: string, path: string, body: unknown) => string | undefined;
}

export interface LoggedRequest {
  readonly route: RouteName | 'unknown';
  readonly method: string;
  readonly path: string;
  readonly body: unknown;
  readonly status: number;
  /** Discord's error code, if it was refused. */
  readonly code?: number;
  readonly fault?: Fault['kind'];
  /** When it was applied or refused, by `performance.now()`. */
  readonly at: number;
}

export type Change = 'create' | 'edit' | 'delete';

export interface Events {
  message: [message: Message, change: Change];
  channel: [channel: Channel, change: Change];
  request: [request: LoggedRequest];
  violation: [violation: string];
  /** Anything at all has happened. */
  change: [];
}

/** Everything that the stand-in knows. */
export interface State {
  readonly settings: Settings;
  readonly events: EventEmitter<Events>;
  readonly botUser: User;
  readonly token: string;
  /** `http://127.0.0.1:PORT` */
  readonly address: string;
  readonly users: Map<string, User>;
  readonly guilds: Map<string, Guild>;
  readonly channels: Map<string, Channel>;
  readonly messages: Map<string, Message>;
  readonly files: Map<string, StoredFile>;
  /** By token. */
  readonly interactions: Map<string, Interaction>;
  /** The id of the message that each enforced nonce made. */
  readonly nonces: Map<string, string>;
  readonly pings: Message[];
  readonly requests: LoggedRequest[];
  readonly violations: string[];
  readonly faults: Faults;
  readonly newId: () => string;
  /** In bytes a second. */
  uploadSpeed: number;
  commands: Command[];
  commandsCreated: number;
}

export const MAX_FILE_BYTES = 10 * 2 ** 20;
const DISCORD_EPOCH = 1_420_070_400_000;
/** How many messages, tokens and violations are kept without history. */
const REMEMBERED = 30_000;

function idMaker(now: () => number): () => string {
  let last = 0n;
  return () => {
    const earliest = BigInt(Math.max(0, Math.floor(now()) - DISCORD_EPOCH)) << 22n;
    last = earliest > last ? earliest : last + 1n;
    return String(last);
  };
}

export function createState(address: string, options: Partial<Settings>): State {
  const settings: Settings = {
    shards: 1,
    heartbeatMs: 41_250,
    deadlineMs: 3000,
    history: true,
    now: Date.now,
    botName: 'Bot',
    routeLimits: true,
    ...options,
  };
  const newId = idMaker(settings.now);
  const id = newId();
  const botUser = {
    id,
    name: settings.botName,
    locale: 'en-US',
    bot: true,
    manager: false,
    permissions: [],
    installed: false,
    nicks: {},
  };
  return {
    settings,
    events: new EventEmitter<Events>().setMaxListeners(0),
    botUser,
    token: [Buffer.from(id), randomBytes(4), randomBytes(28)].map((part) => part.toString('base64url')).join('.'),
    address,
    users: new Map([[id, botUser]]),
    guilds: new Map(),
    channels: new Map(),
    messages: new Map(),
    files: new Map(),
    interactions: new Map(),
    nonces: new Map(),
    pings: [],
    requests: [],
    violations: [],
    faults: new Faults(),
    newId,
    uploadSpeed: Infinity,
    commands: [],
    commandsCreated: 0,
  };
}

/** Adds an entry. Without history, a full map forgets its oldest. */
export function remember<T>(state: State, map: Map<string, T>, key: string, value: T): void {
  map.set(key, value);
  if (state.settings.history || map.size <= REMEMBERED) return;
  const [oldest] = map.keys();
  map.delete(oldest);
}

export function reportViolation(state: State, violation: string): void {
  if (state.violations.length < REMEMBERED) state.violations.push(violation);
  state.events.emit('violation', violation);
  state.events.emit('change');
}

export function publishChannel(state: State, channel: Channel, change: Change): void {
  state.events.emit('channel', channel, change);
  state.events.emit('change');
}

/** Gives a file an address, where it is served if its bytes are kept. */
export function storeFile(state: State, upload: Upload, keepBytes: boolean, description?: string): StoredFile {
  const id = state.newId();
  const file = {
    ...upload,
    id,
    description,
    bytes: keepBytes ? upload.bytes : new Uint8Array(),
    size: upload.bytes.length,
    url: `${state.address}/attachments/${id}/${encodeURIComponent(upload.name)}`,
  };
  if (keepBytes) remember(state, state.files, id, file);
  return file;
}

/** Resolves with the first truthy value that `probe` gives, trying again whenever anything happens. */
export function waitFor<T>(state: State, probe: () => T, timeoutMs: number): Promise<NonNullable<Exclude<T, false>>> {
  const timeout = new Error(`Still false after ${timeoutMs} ms: ${probe}`);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => fail(timeout), timeoutMs);
    function stop(): void {
      clearTimeout(timer);
      state.events.off('change', check);
    }
    function fail(error: unknown): void {
      stop();
      reject(error);
    }
    function check(): void {
      try {
        const value = probe();
        if (!value) return;
        stop();
        resolve(value as NonNullable<Exclude<T, false>>);
      } catch (error) {
        fail(error);
      }
    }
    state.events.on('change', check);
    check();
  });
}
