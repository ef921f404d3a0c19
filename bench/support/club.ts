import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { parseCustomId } from '../../src/discord/message.js';
import type { Channel, Message, User } from '../../src/fake-discord/model.js';
import type { OptionValues } from '../../src/fake-discord/options.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';

/** Discord publishes neither. With these, a first round has few threads, and a late one still has to share. */
const THREAD_LIMITS = { active: 50, cooldownMs: 2000 };
const JOINS_PER_SECOND = 50;
const LOOK_EVERY_MS = 10;
const PATIENCE_MS = 10 * 60_000;

export interface Table {
  readonly gameId: number;
  readonly players: readonly [User, User];
  readonly board: Message;
}

interface GameRow {
  readonly white: string;
  readonly black: string;
  readonly startedAt: number;
  readonly round: number;
}

interface Progress {
  readonly state: string;
  readonly nextRoundAt: number | null;
  readonly round: number | null;
}

/** One tournament in a server of its own, as its players see it and as the database has it. */
export class Club {
  /** By round: from the moment that it was due to the moment that its games were in the database. */
  readonly pairingMs = new Map<number, number>();
  /** From a game's start to its first board. */
  readonly boardWaits: { round: number; ms: number }[] = [];
  /** Games whose clock was found running before they had a board. */
  readonly earlyClocks = new Set<number>();
  readonly #channel: Channel;
  readonly #admin: User;
  readonly #db: Sqlite.Database;
  readonly #shown = new Set<number>();

  constructor(
    private readonly discord: StandIn,
    database: string,
  ) {
    const guild = discord.addGuild();
    discord.limitThreads(guild, THREAD_LIMITS);
    this.#channel = discord.addChannel(guild);
    this.#admin = discord.addUser('Admin', { manager: true });
    this.#db = new Sqlite(database, { readonly: true });
  }

  get threads(): number {
    return [...this.discord.channels.values()].filter(({ parent }) => parent === this.#channel).length;
  }

  async organise(subcommand: string, values: OptionValues = {}): Promise<void> {
    await this.discord.command(this.#admin, this.#channel, `tournament ${subcommand}`, values);
  }

  /** Creates it, and has everybody join in a rush. */
  async open(values: OptionValues, players: number): Promise<void> {
    const { discord } = this;
    await this.organise('create', { name: 'Open', clock: '5+5', ...values });
    const message = await discord.waitFor(
      () => discord.messages(this.#channel).find(({ ephemeral }) => !ephemeral),
      PATIENCE_MS,
    );
    const joins = Array.from({ length: players }, async (_, index) => {
      await sleep((1000 * index) / JOINS_PER_SECOND);
      await discord.press(discord.addUser(`Player ${index + 1}`), message, 'Join');
    });
    await Promise.all(joins);
  }

  /** Starts it, and has each game played as its board arrives, until it has ended or `until` says that it is enough. */
  async hold(playAt: (table: Table) => Promise<void>, until = (): boolean => false): Promise<void> {
    const games: Promise<void>[] = [];
    const onMessage = (board: Message): void => {
      const table = this.#newTable(board);
      if (table && !until()) games.push(playAt(table));
    };
    this.discord.events.on('message', onMessage);
    await this.organise('start');
    await this.#watch(until);
    this.discord.events.off('message', onMessage);
    await Promise.all(games);
  }

  /** Asks for the export, and waits for its records. */
  async export(): Promise<void> {
    await this.organise('export');
    const hasRecords = ({ files }: Message): boolean => files[0]?.name === 'games.txt';
    await this.discord.waitFor(() => this.discord.messages(this.#channel, this.#admin).some(hasRecords), PATIENCE_MS);
  }

  close(): void {
    this.#db.close();
  }

  #newTable(board: Message): Table | undefined {
    const [name, id] = parseCustomId(board.buttons[0]?.customId ?? '');
    const gameId = Number(id);
    if (board.channel.guild !== this.#channel.guild || name !== 'point' || this.#shown.has(gameId)) return undefined;
    this.#shown.add(gameId);
    const { white, black, startedAt, round } = this.#db
      .prepare('SELECT games.*, round FROM games JOIN tournamentPairings ON gameId = games.id WHERE games.id = ?')
      .get(gameId) as GameRow;
    this.boardWaits.push({ round, ms: Date.now() - startedAt });
    const [first, second] = [white, black].map((userId) => this.discord.users.get(userId) as User);
    return { gameId, players: [first, second], board };
  }

  async #watch(until: () => boolean): Promise<void> {
    const progress = this.#db.prepare<[string], Progress>(
      `SELECT state, nextRoundAt,
         (SELECT round FROM tournamentPairings WHERE tournamentId = tournaments.id ORDER BY id DESC) AS round
       FROM tournaments WHERE channelId = ?`,
    );
    const ticking = this.#db
      .prepare<[string | undefined], number>(
        `SELECT gameId FROM tournamentPairings CROSS JOIN games ON games.id = gameId
         WHERE result IS NULL AND scopeId = ? AND moves = '' AND clock ->> 'since' IS NOT NULL`,
      )
      .pluck();
    let dueAt: number | null = null;
    for (; !until(); await sleep(LOOK_EVERY_MS)) {
      const { state, nextRoundAt, round } = progress.get(this.#channel.id) as Progress;
      if (state !== 'running') return;
      if (dueAt !== null && nextRoundAt === null && round !== null) this.pairingMs.set(round, Date.now() - dueAt);
      dueAt = nextRoundAt;
      for (const id of ticking.all(this.#channel.guild?.id)) if (!this.#shown.has(id)) this.earlyClocks.add(id);
    }
  }
}
