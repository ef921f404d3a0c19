import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import type { Channel, Guild } from './model.js';
import { channelPayload, deletedThreadPayload, guildPayload, userPayload } from './payloads.js';
import { type Change, reportViolation, type State } from './state.js';

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;
const GUILDS_PER_SHARD = 2500;
const LOGINS_PER_DAY = 1000;
const REPLAYABLE_EVENTS = 2000;
const EVENT_ENDINGS: Record<Change, string> = { create: 'CREATE', edit: 'UPDATE', delete: 'DELETE' };

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly intents: number;
  sequence: number;
  /** The newest events, each at its sequence number modulo the buffer's length. */
  readonly sent: string[];
  socket?: WebSocket;
}

interface Credentials {
  token?: string;
  intents?: number;
  shard?: [number, number];
  session_id?: string;
  seq?: number;
}

function gatewayUrl(state: State): string {
  return state.address.replace('http:', 'ws:');
}

/** Discord's WebSocket side: one session a shard, which outlives its socket so that it can be resumed. */
export class Gateway {
  logins = 0;
  resumes = 0;
  /** Counts every break in service, so that a caller can tell whether one happened meanwhile. */
  breaks = 0;
  private shardCount: number;
  private repeats = 0;
  private reachable = true;
  private readonly sessions = new Map<number, Session>();
  private readonly silenced = new WeakSet<WebSocket>();

  constructor(private readonly state: State) {
    this.shardCount = state.settings.shards;
    state.events.on('channel', (channel, change) => this.announce(channel, change));
  }

  /** Whether every shard is listening. */
  get connected(): boolean {
    return [...this.sessions.values()].filter((session) => this.hears(session.socket)).length === this.shardCount;
  }

  get info(): object {
    const remaining = Math.max(0, LOGINS_PER_DAY - this.logins);
    // A high concurrency spares shards discord.js's five-second wait between logins.
    const session_start_limit = { total: LOGINS_PER_DAY, remaining, reset_after: 86_400_000, max_concurrency: 16 };
    return { url: gatewayUrl(this.state), shards: this.state.settings.shards, session_start_limit };
  }

  /** Direct messages go to shard 0. */
  shardOf(guild: Guild | undefined): number {
    return guild ? Number((BigInt(guild.id) >> 22n) % BigInt(this.shardCount)) : 0;
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    if (!this.reachable) {
      socket.terminate();
      return;
    }
    socket.on('message', (data) => this.receive(socket, String(data)));
    socket.on('close', (code) => this.release(socket, code));
    this.send(socket, JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: this.state.settings.heartbeatMs } }));
  }

  /** Sends an event to the guild's shard, and says whether the bot was listening. */
  dispatch(guild: Guild | undefined, event: string, data: object): boolean {
    const session = this.sessions.get(this.shardOf(guild));
    if (!session) return false;
    if (event !== 'INTERACTION_CREATE' && !(session.intents & GatewayIntentBits.Guilds)) return false;
    this.emit(session, event, data);
    if (this.repeats > 0) {
      this.repeats--;
      this.emit(session, event, data);
    }
    return this.hears(session.socket);
  }

  /** Resolves once the bot has read all that was sent, or its sockets have turned out to be dead. */
  async flush(): Promise<void> {
    const sockets = [...this.sessions.values()].map(({ socket }) => socket).filter((socket) => this.hears(socket));
    const roundTrip = (socket: WebSocket): Promise<void> =>
      new Promise((resolve) => {
        const done = (): void => {
          socket.off('pong', done).off('close', done);
          resolve();
        };
        socket.on('pong', done).on('close', done).ping();
      });
    await Promise.all(sockets.map(roundTrip));
  }

  /** Delivers each of the next events twice. */
  repeatNext(count = 1): void {
    this.repeats = count;
  }

  /** Closes the connections. With `resume`, what happens meanwhile is replayed; without, it is lost. */
  drop({ resume = true, code = Close.UnknownError as number, shard = -1 } = {}): void {
    for (const session of this.sessions.values()) {
      if (shard >= 0 && shard !== session.shard) continue;
      session.socket?.close(code);
      session.socket = undefined;
      if (!resume) this.sessions.delete(session.shard);
    }
    this.breaks++;
  }

  /** The open connections stay open but carry nothing more, not even a heartbeat's answer. */
  silence(): void {
    for (const { socket } of this.sessions.values()) if (socket) this.silenced.add(socket);
    this.breaks++;
  }

  /** Drops the connections and turns new ones away until `restore`. */
  cutOff({ resume = true } = {}): void {
    this.reachable = false;
    this.drop({ resume });
  }

  restore(): void {
    this.reachable = true;
  }

  private announce(channel: Channel, change: Change): void {
    if (!channel.guild?.hasBot) return;
    const event = `${channel.kind === 'thread' ? 'THREAD' : 'CHANNEL'}_${EVENT_ENDINGS[change]}`;
    const data = event === 'THREAD_DELETE' ? deletedThreadPayload(channel) : channelPayload(this.state, channel);
    this.dispatch(channel.guild, event, data);
  }

  private hears(socket: WebSocket | undefined): socket is WebSocket {
    return socket !== undefined && socket.readyState === socket.OPEN && !this.silenced.has(socket);
  }

  private send(socket: WebSocket | undefined, frame: string): void {
    if (this.hears(socket)) socket.send(frame);
  }

  private emit(session: Session, event: string, data: object): void {
    const frame = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
    session.sent[session.sequence % REPLAYABLE_EVENTS] = frame;
    this.send(session.socket, frame);
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return [...this.sessions.values()].find((session) => session.socket === socket);
  }

  private refuse(socket: WebSocket, code: Close, violation: string): void {
    reportViolation(this.state, `gateway: ${violation}`);
    socket.close(code);
  }

  private receive(socket: WebSocket, frame: string): void {
    try {
      const { op, d } = JSON.parse(frame) as { op: Op; d: Credentials };
      if (op === Op.Heartbeat) this.send(socket, JSON.stringify({ op: Op.HeartbeatAck }));
      else if (op === Op.Identify || op === Op.Resume) this.logIn(socket, op, d);
      else if (op !== Op.PresenceUpdate) this.refuse(socket, Close.UnknownOpcode, `opcode ${op} is not served`);
    } catch {
      this.refuse(socket, Close.DecodeError, 'a frame could not be read');
    }
    this.state.events.emit('change');
  }

  private logIn(socket: WebSocket, op: Op, credentials: Credentials): void {
    if (credentials.token?.replace(/^Bot /, '') !== this.state.token) socket.close(Close.AuthenticationFailed);
    else if (this.sessionOn(socket)) this.refuse(socket, Close.AlreadyAuthenticated, 'logged in twice');
    else if (op === Op.Resume) this.resume(socket, credentials);
    else this.identify(socket, credentials);
  }

  private identify(socket: WebSocket, { intents = 0, shard: [shard, count] = [0, 1] }: Credentials): void {
    const guilds = [...this.state.guilds.values()].filter((guild) => guild.hasBot);
    if (intents & PRIVILEGED) this.refuse(socket, Close.DisallowedIntents, 'asked for a privileged intent');
    else if (!(shard >= 0 && shard < count)) this.refuse(socket, Close.InvalidShard, `no shard ${shard} of ${count}`);
    else if (guilds.length > GUILDS_PER_SHARD * count) this.refuse(socket, Close.ShardingRequired, 'too few shards');
    else if (++this.logins > LOGINS_PER_DAY) this.refuse(socket, Close.AuthenticationFailed, 'over 1,000 logins');
    else {
      if (count !== this.shardCount) this.sessions.clear();
      this.shardCount = count;
      this.open({ id: randomUUID(), shard, intents, sequence: 0, sent: [], socket }, guilds);
    }
  }

  private open(session: Session, allGuilds: Guild[]): void {
    const { state } = this;
    const guilds = allGuilds.filter((guild) => this.shardOf(guild) === session.shard);
    this.sessions.set(session.shard, session);
    this.emit(session, 'READY', {
      v: 10,
      user: userPayload(state.botUser),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl(state),
      shard: [session.shard, this.shardCount],
      application: { id: state.botUser.id, flags: 0 },
    });
    for (const guild of guilds) if (guild.available) this.dispatch(guild, 'GUILD_CREATE', guildPayload(state, guild));
  }

  private resume(socket: WebSocket, { session_id, seq = 0 }: Credentials): void {
    const session = [...this.sessions.values()].find(({ id }) => id === session_id);
    if (!session || session.sequence - seq > REPLAYABLE_EVENTS) {
      this.send(socket, JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    this.resumes++;
    for (let missed = seq + 1; missed <= session.sequence; missed++) {
      this.send(socket, session.sent[missed % REPLAYABLE_EVENTS]);
    }
    this.emit(session, 'RESUMED', {});
  }

  private release(socket: WebSocket, code: number): void {
    const session = this.sessionOn(socket);
    if (!session) return;
    session.socket = undefined;
    // A clean goodbye ends the session.
    if (code === 1000 || code === 1001) this.sessions.delete(session.shard);
    this.breaks++;
    this.state.events.emit('change');
  }
}
