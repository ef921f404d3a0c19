import { readFileSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { makeRandom, type Random } from '../../src/computer/random.js';
import { makeNotation } from '../../src/engine/notation.js';
import type { Channel } from '../../src/fake-discord/model.js';
import { monthOf } from '../../src/model/rating.js';
import { DAY } from '../../src/model/time.js';
import { type Glicko, rate, UNRATED } from '../../src/play/ratings/glicko.js';
import { marginOf } from '../../src/play/ratings/ratings.js';
import { stamp } from '../../src/store/migrate.js';
import { usualGames } from './games.js';

const FIRST_SCHEMA = new URL('../../migrations/001-schema.sql', import.meta.url);
const GAMES_PER_PLAYER = 10;
/** One game in this many has one of the regulars in it. */
const REGULARS_SHARE = 40;
const STRENGTH_SPREAD = 250;
const DRAW_SHARE = 0.15;

interface Career {
  readonly id: string;
  readonly strength: number;
  readonly history: number[];
  readonly results: { wins: number; draws: number; losses: number };
  glicko: Glicko;
}

function makeCareers(players: number, regulars: readonly string[], random: Random): Career[] {
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Array.from({ length: players }, (_, index) => ({
    id: regulars[index] ?? String(10n ** 18n + BigInt(Math.floor(random() * 6e11)) * 1_000_000n + BigInt(index)),
    strength: index < regulars.length ? 0 : STRENGTH_SPREAD * normal(),
    history: [UNRATED.rating],
    results: { wins: 0, draws: 0, losses: 0 },
    glicko: UNRATED,
  }));
}

function credit(career: Career, opponent: Glicko, score: number): void {
  career.glicko = rate(career.glicko, [{ opponent, score }]);
  career.history.push(Math.round(career.glicko.rating));
  career.results[score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws']++;
}

/** Everybody plays, a few play a great deal, and the stronger tends to win. */
function addGames(db: Database, channel: Channel, careers: readonly Career[], regulars: number, random: Random): void {
  const records = usualGames(200).map(({ rules, moves }) =>
    moves.map((move) => makeNotation(rules.board, move)).join(' '),
  );
  const clock = { control: '3d', left: [3 * DAY, 3 * DAY], since: Date.now(), nudged: true, warned: false };
  const state = JSON.stringify({ clock, offers: [] });
  const insert = db.prepare(`
    INSERT INTO matches (kind, variant, flying, rated, reachable, locale, draft, revision, turn, computerToMove,
      realmId, channelId, messageId, white, black, moves, state, ending, startedAt, endedAt)
    VALUES ('people', 'nine', 1, 1, 1, 'en-US', '', 60, 0, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`);
  const games = careers.length * GAMES_PER_PLAYER;
  const anyone = (): number => regulars + Math.floor((careers.length - regulars) * random() ** 1.5);
  const start = Date.now() - 365 * DAY;
  for (let game = 0; game < games; game++) {
    const first =
      game < careers.length ? game : game % REGULARS_SHARE === 0 ? Math.floor(random() * regulars) : anyone();
    let second = anyone();
    while (second === first) second = anyone();
    const [white, black] = random() < 0.5 ? [careers[first], careers[second]] : [careers[second], careers[first]];
    const chance = 1 / (1 + 10 ** ((black.strength - white.strength) / 400));
    const score = random() < DRAW_SHARE ? 0.5 : Number(random() < chance);
    const before = white.glicko;
    credit(white, black.glicko, score);
    credit(black, before, 1 - score);
    const ending = score === 0.5 ? { reason: 'agreed', winner: null } : { reason: 'resigned', winner: 1 - score };
    const time = start + Math.floor((364 * DAY * game) / games);
    const place = [channel.guild?.id, channel.id, channel.id];
    insert.run(place, white.id, black.id, records[game % records.length], state, JSON.stringify(ending), time, time);
  }
  db.exec(`
    INSERT INTO rivals
    SELECT own, realmId, other, total(winner = color), total(winner IS NULL), total(winner = 1 - color) FROM (
      SELECT white AS own, black AS other, 0 AS color, realmId, ending ->> 'winner' AS winner FROM matches UNION ALL
      SELECT black, white, 1, realmId, ending ->> 'winner' FROM matches)
    GROUP BY own, realmId, other`);
}

/** Every player stands on both leaderboards: all time, and this month. */
function addPlayers(db: Database, realmId: string | undefined, careers: readonly Career[]): void {
  const now = Date.now();
  const ladderId = db.prepare('INSERT INTO ladders (realmId) VALUES (?)').run(realmId).lastInsertRowid;
  const member = db.prepare(
    'INSERT INTO members (userId, realmId, name, wins, draws, losses) VALUES (?, ?, ?, ?, ?, ?)',
  );
  const rating = db.prepare("INSERT INTO ratings VALUES (?, ?, 'nine', ?, ?, ?, ?, ?, ?)");
  const standing = db.prepare("INSERT INTO standings VALUES (?, ?, 'nine', ?, ?, ?, ?, ?, 0)");
  for (const [index, { id, glicko, history, results }] of careers.entries()) {
    const counts = [results.wins, results.draws, results.losses];
    const chart = JSON.stringify(history.slice(-100));
    member.run(id, realmId, `Player ${index}`, counts);
    rating.run(id, ladderId, glicko.rating, glicko.deviation, glicko.volatility, now, chart, now + 5 * DAY);
    standing.run(id, ladderId, 'all', Math.round(glicko.rating) - marginOf(glicko), counts);
    standing.run(id, ladderId, monthOf(now), 2 * results.wins + results.draws, counts);
  }
}

/**
 * Makes the database of a server with this many finished games, and a tenth as many rated players. The regulars, given
 * by their ids, are of middling strength and play the most. It is written in bulk, and indexed afterwards. Its format
 * is the first, which never changes: the migrations bring it up to date.
 */
export function seedHistory(path: string, channel: Channel, regulars: readonly string[], games: number): void {
  const players = Math.ceil(games / GAMES_PER_PLAYER);
  if (players < regulars.length + 2) throw new Error(`${games} games are too few.`);
  const db = new Sqlite(path);
  db.exec(readFileSync(FIRST_SCHEMA, 'utf8'));
  stamp(db, 1);
  for (const setting of ['journal_mode = OFF', 'synchronous = OFF', 'foreign_keys = OFF']) db.pragma(setting);
  const indexes = db
    .prepare<[], { name: string; sql: string }>(
      "SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND sql NOTNULL",
    )
    .all();
  const random = makeRandom(3);
  const careers = makeCareers(players, regulars, random);
  db.pragma('cache_size = -200000');
  db.transaction(() => {
    for (const { name } of indexes) db.exec(`DROP INDEX ${name}`);
    addGames(db, channel, careers, regulars.length, random);
    addPlayers(db, channel.guild?.id, careers);
    for (const { sql } of indexes) db.exec(sql);
  })();
  db.pragma('journal_mode = WAL');
  db.close();
}
