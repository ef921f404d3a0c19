import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Computer } from '../../src/computer/computer.js';
import { makeRandom, pick } from '../../src/computer/random.js';
import type { Reply } from '../../src/fake-discord/interactions.js';
import type { Channel, Message, User } from '../../src/fake-discord/model.js';
import { startStandIn } from '../../src/fake-discord/stand-in.js';
import { FORMATS, type Format, type StoredPairing } from '../../src/model/tournament.js';
import { makePlayContext } from '../../src/play/setup.js';
import { IS_OWED } from '../../src/store/boards.js';
import { openStore } from '../../src/store/store.js';
import { audit, type GameRow, keepLedger, select } from '../resilience/ledger.js';
import { launch, logOf, RUNNING } from '../support/program.js';
import { auditTournaments } from './audit.js';

/** Games of Three Men's Morris, by their result. */
const SCRIPTS = {
  '1-0': 'a1 a2 b1 b2 c1',
  '0-1': 'a1 a2 b1 b2 a3 c2',
  '1/2-1/2': 'a1 a2 c2 b1 b3 c3 a1-b2 a2-a3 b2-a1 a3-a2 a1-b2 a2-a3 b2-a1 a3-a2',
};
const RESULTS = ['1-0', '1-0', '0-1', '0-1', '1/2-1/2'] as const;
const LOOK_EVERY_MS = 25;
/** Of silence, after which a tournament counts as stuck. */
const PATIENCE_MS = 60_000;
/** A kill right after one of these leaves Discord with something that the bot has not noted. */
const UNASKED = ['createMessage', 'startThread'];

export interface Plan {
  readonly seed: number;
  readonly players: Readonly<Record<Format, number>>;
  /** A life of the bot ends after this many requests at most. */
  readonly longestLife: number;
}

export interface TournamentCrashReport {
  readonly kills: number;
  readonly pairings: number;
  readonly games: number;
}

interface Event {
  readonly format: Format;
  readonly channel: Channel;
  readonly players: readonly User[];
  readonly games: number;
}

/**
 * Holds one tournament of each format, from its creation to its trophies, and keeps killing the real program meanwhile.
 * Whatever gets no answer is done again after the restart. Throws if the database or a channel is not as it should be.
 */
export async function holdTournaments(directory: string, plan: Plan): Promise<TournamentCrashReport> {
  const random = makeRandom(plan.seed);
  const discord = await startStandIn({ history: false, deadlineMs: PATIENCE_MS, routeLimits: false });
  const guild = discord.addGuild();
  const admin = discord.addUser('Admin', { manager: true });
  const events = FORMATS.map(
    (format): Event => ({
      format,
      channel: discord.addChannel(guild, format),
      players: Array.from({ length: plan.players[format] }, (_, index) => discord.addUser(`Player ${index + 1}`)),
      games: format === 'arena' ? 1 : pick(random, [1, 1, 2]),
    }),
  );
  const databasePath = join(directory, 'data/merels.db');
  const rows = <Row>(sql: string, ...values: unknown[]): Row[] => select<Row>(databasePath, sql, ...values);
  const results = new Map<number | null, keyof typeof SCRIPTS>();
  let known: StoredPairing[] = [];

  /** What people would do now, each under a name by which it is only done once at a time. */
  function* organise({ format, channel, players, games }: Event): Generator<[string, () => Promise<Reply>]> {
    const [tournament] = rows<{ id: number; state: string }>(
      'SELECT * FROM tournaments WHERE channelId = ?',
      channel.id,
    );
    if (!tournament) {
      const terms = format === 'arena' ? {} : { games, pause: 0, ...(format === 'swiss' && { rounds: 3 }) };
      const values = { name: `Club ${format}`, format, variant: 'three', clock: '15+10', ...terms };
      yield [format, () => discord.command(admin, channel, 'tournament create', values)];
    }
    const message = discord.messages(channel).find(({ buttons }) => buttons[0]?.customId?.startsWith('join:'));
    if (tournament?.state !== 'open' || !message) return;
    const entered = rows<{ userId: string }>('SELECT userId FROM entrants WHERE tournamentId = ?', tournament.id);
    const missing = players.filter(({ id }) => !entered.some(({ userId }) => userId === id));
    for (const player of missing) yield [player.id, () => discord.press(player, message, message.buttons[0].label)];
    if (missing.length === 0) yield [format, () => discord.command(admin, channel, 'tournament start')];
  }

  function* playOn(): Generator<[string, () => Promise<Reply>]> {
    const running = rows<GameRow & { draft: string; messageId: string }>(
      'SELECT * FROM games JOIN boards USING (id) WHERE reason IS NULL AND shownRevision = revision',
    );
    for (const { id, white, black, moves, draft, messageId } of running) {
      const result = results.get(id) ?? pick(random, RESULTS);
      results.set(id, result);
      const ply = moves.split(' ').filter(Boolean).length;
      const point = SCRIPTS[result].split(' ')[ply].split('-')[draft === '' ? 0 : 1];
      const mover = discord.users.get([white, black][ply % 2]) as User;
      yield [`game ${id}`, () => discord.press(mover, discord.current({ id: messageId }) as Message, point)];
    }
  }

  function requirePairingsKept(): void {
    const pairings = rows<StoredPairing>('SELECT * FROM tournamentPairings ORDER BY id');
    const expected = known.map((pairing, index) => ({ ...pairing, result: pairing.result ?? pairings[index]?.result }));
    assert.deepEqual(pairings.slice(0, known.length), expected, 'What has been paired or decided stays so');
    known = pairings;
  }

  const isAllDone = (): boolean =>
    rows("SELECT 1 FROM tournaments WHERE state IN ('finished', 'cancelled')").length === events.length &&
    rows(`SELECT 1 FROM boards WHERE ${IS_OWED} UNION SELECT 1 FROM announcements WHERE changes > 0`).length === 0;

  /** An arena lasts five minutes at least, so its end is brought forward once it has had two games a player. */
  function endArena(): void {
    const db = new Sqlite(databasePath);
    db.prepare(
      `UPDATE tournaments SET endsAt = min(endsAt, ?), dueAt = 0 WHERE terms ->> 'format' = 'arena' AND state = 'running'
       AND (SELECT count(*) FROM tournamentPairings WHERE tournamentId = tournaments.id) >= ?`,
    ).run(Date.now(), plan.players.arena);
    db.close();
  }

  /** Says whether it ended in a kill. */
  async function live(isFirst: boolean): Promise<boolean> {
    const program = launch(['start'], { directory, apiUrl: discord.url, env: { DISCORD_TOKEN: discord.token } });
    const inFlight = new Set<string>();
    const isAimed = random() < 0.5;
    let requestsLeft = random() * plan.longestLife * (isAimed ? 0.5 : 1);
    let heardAt = performance.now();
    let isKilled = false;
    const onRequest = ({ route }: { route: string }): void => {
      if (route !== 'getUser') heardAt = performance.now();
      if (--requestsLeft > 0 || isKilled || (isAimed && !UNASKED.includes(route))) return;
      isKilled = true;
      if (isAimed) program.signal('SIGKILL');
    };
    try {
      await program.printed(RUNNING);
      if (isFirst) keepLedger(databasePath);
      discord.events.on('request', onRequest);
      for (; !isKilled && !isAllDone(); await sleep(random() * 2 * LOOK_EVERY_MS)) {
        assert(performance.now() < heardAt + PATIENCE_MS, 'The tournaments are stuck');
        requirePairingsKept();
        for (const [name, act] of [...events.flatMap((event) => [...organise(event)]), ...playOn()]) {
          if (inFlight.has(name)) continue;
          inFlight.add(name);
          const release = (): boolean => inFlight.delete(name);
          act().then(release, release);
        }
      }
    } finally {
      discord.events.off('request', onRequest);
      program.signal(isKilled ? 'SIGKILL' : 'SIGTERM');
    }
    assert.deepEqual(
      logOf(await program.exited).filter(({ level }) => level === 'error'),
      [],
    );
    return isKilled;
  }

  async function auditAll(): Promise<void> {
    const store = openStore(databasePath);
    const computer = new Computer({ cacheDirectory: directory, onError: assert.ifError, random });
    const play = makePlayContext(store, computer, { wall: Date.now, monotonic: () => 0 }, random);
    try {
      for (const { tournament, entrants, pairings } of auditTournaments({ play, databasePath, discord })) {
        const { state, cutShortBy, format, channelId } = tournament;
        assert.deepEqual([state, cutShortBy, entrants.length], ['finished', null, plan.players[format]], format);
        for (const { gameId, result } of pairings) assert.equal(result, results.get(gameId) ?? 'bye');
        const places = [...discord.channels.values()].filter(({ id, parent }) => [id, parent?.id].includes(channelId));
        const posted = places.flatMap((place) => discord.messages(place)).filter(({ ephemeral }) => !ephemeral);
        const games = pairings.filter(({ gameId }) => gameId !== null).length;
        const isBoard = ({ files }: Message): boolean => files[0]?.name === 'board.png';
        assert.equal(posted.filter(isBoard).length, games, 'Each game has one board');
        const others = posted.filter((message) => !isBoard(message)).map(({ content }) => content);
        assert.equal(others.length, 2, `Only the standings and the ending are left: ${others.join('\n\n')}`);
      }
    } finally {
      await computer.close();
      store.close();
    }
  }

  try {
    let kills = 0;
    for (; await live(kills === 0); kills++) endArena();
    requirePairingsKept();
    await auditAll();
    const { games } = audit(databasePath);
    assert.deepEqual(discord.violations, []);
    return { kills, pairings: known.length, games: games.length };
  } finally {
    await discord.close();
  }
}
