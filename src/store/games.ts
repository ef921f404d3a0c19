import { currentPosition } from '../engine/game.js';
import { makeNotation } from '../engine/notation.js';
import type { Color } from '../engine/position.js';
import { variantIn } from '../engine/ruleSet.js';
import { hasLiveClock, isComputerToMove } from '../model/anyGame.js';
import type { Clock } from '../model/clock.js';
import type { Ending } from '../model/ending.js';
import { type FinishedGame, POLICIES, type RatingChange, type SeatedGame, type Source } from '../model/game.js';
import { COMPUTER, type Pair } from '../model/players.js';
import type { RatingBasis } from '../model/rating.js';
import {
  type GameColumns,
  makeGameColumns,
  makeHint,
  makeMoves,
  parseGameColumns,
  parseHint,
  parseMove,
  parseRow,
} from './gameColumns.js';
import type { Sql } from './sql.js';

interface Row extends GameColumns {
  id: number;
  scopeId: string;
  source: Source;
  white: string;
  black: string;
  level: number | null;
  rated: number;
  series: string | null;
  startedAt: number;
  presentAt: string | null;
  draft: string;
  hint: string | null;
  revision: number;
  clock: string | null;
  offers: string;
  idleSince: number;
  reason: Ending['reason'] | null;
  winner: Color | null;
  ratingChanges: string | null;
  rematchId: number | null;
}

const PROGRESS = `moves = ?, draft = ?, hint = ?, revision = ?, clock = ?, offers = ?, idleSince = ?, presentAt = ?, turn = ?,
  computerToMove = ?`;
const SAVE = `UPDATE games SET ${PROGRESS} WHERE id = ?`;
const SAVE_WITH_ALARM = `UPDATE games SET ${PROGRESS}, alarmAt = ? WHERE id = ?`;

export class Games {
  constructor(private readonly sql: Sql) {}

  get(id: number): SeatedGame | undefined {
    return parseRow(this.sql.get<Row>('SELECT * FROM games WHERE id = ?', id), parseGame);
  }

  add(game: SeatedGame, alarmAt: number): void {
    const { id, scopeId, source, seats, level, rated, series, startedAt } = game;
    const { ruleSet, start } = makeGameColumns(game);
    this.sql.run(
      `INSERT INTO games (id, scopeId, source, white, black, level, rated, series, startedAt, ruleSet, start, isLive,
         moves, draft, hint, revision, clock, offers, idleSince, presentAt, turn, computerToMove, alarmAt)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [id, scopeId, source, ...seats, level, Number(rated), makeJson(series), startedAt, ruleSet, start],
      Number(hasLiveClock(game)),
      progressOf(game),
      alarmAt,
    );
  }

  /** Without `alarmAt` the alarm stays as it is, which spares its index. */
  save(game: SeatedGame, alarmAt?: number | null): void {
    this.sql.run(
      alarmAt === undefined ? SAVE : SAVE_WITH_ALARM,
      progressOf(game),
      alarmAt === undefined ? [] : [alarmAt],
      game.id,
    );
  }

  saveEnding({ id, ending }: FinishedGame, now: number): void {
    const { changes } = this.sql.run(
      'UPDATE games SET endedAt = ?, reason = ?, winner = ? WHERE id = ? AND endedAt IS NULL',
      [now, ending.reason, ending.winner, id],
    );
    if (changes !== 1) throw new Error(`Game ${id} already has a result.`);
  }

  /** The game keeps the time at which it ended. */
  changeEnding({ id, ending }: FinishedGame): void {
    this.sql.run('UPDATE games SET reason = ?, winner = ? WHERE id = ?', ending.reason, ending.winner, id);
  }

  clockOf(id: number): Clock | null {
    return parseJson(this.sql.get<Pick<Row, 'clock'>>('SELECT clock FROM games WHERE id = ?', id)?.clock ?? null);
  }

  saveClock(id: number, clock: Clock, alarmAt: number): void {
    this.sql.run('UPDATE games SET clock = ?, alarmAt = ? WHERE id = ?', JSON.stringify(clock), alarmAt, id);
  }

  setAlarm(id: number, alarmAt: number): void {
    this.sql.run('UPDATE games SET alarmAt = ? WHERE id = ?', alarmAt, id);
  }

  setRatingChanges(id: number, changes: Pair<RatingChange> | null): void {
    this.sql.run('UPDATE games SET ratingChanges = ? WHERE id = ?', makeJson(changes), id);
  }

  setRatingBasis(id: number, basis: RatingBasis): void {
    this.sql.run('UPDATE games SET ratingBasis = ? WHERE id = ?', makeJson(basis), id);
  }

  /** Of a finished game. */
  ratingRecordOf(id: number): { endedAt: number; basis: RatingBasis | null } {
    type Stored = { endedAt: number; ratingBasis: string | null };
    const row = this.sql.get<Stored>('SELECT endedAt, ratingBasis FROM games WHERE id = ?', id) as Stored;
    return { endedAt: row.endedAt, basis: parseJson(row.ratingBasis) };
  }

  /** How many games of this one's scope and variant a player has had rated, from this one on. */
  ratedSince(userId: string, { id, scopeId, rules }: SeatedGame, endedAt: number): number {
    const side = (seat: string): string =>
      `SELECT ruleSet FROM games WHERE ${seat} = :userId AND scopeId = :scopeId AND endedAt >= :endedAt
       AND (endedAt > :endedAt OR id >= :id) AND ratingChanges IS NOT NULL`;
    const values = { userId, scopeId, endedAt, id };
    const ruleSets = this.sql.column<string>(`${side('white')} UNION ALL ${side('black')}`, values);
    return ruleSets.filter((ruleSet) => variantIn(ruleSet) === rules.variant).length;
  }

  setRematch(id: number, rematchId: number): void {
    this.sql.run('UPDATE games SET rematchId = ? WHERE id = ?', rematchId, id);
  }

  withAlarmDue(playTime: number, limit: number): number[] {
    return this.sql.column('SELECT id FROM games WHERE alarmAt <= ? ORDER BY alarmAt LIMIT ?', playTime, limit);
  }

  runningIn(scopeId: string): number[] {
    return this.sql.column('SELECT id FROM games WHERE scopeId = ? AND endedAt IS NULL', scopeId);
  }

  /** In every scope. Going by the user's memberships steps over their finished games. */
  runningAgainstPeople(userId: string): number[] {
    const side = (seat: string, other: string): string =>
      `SELECT id FROM members CROSS JOIN games ON ${seat} = userId AND games.scopeId = members.scopeId
       WHERE userId = :userId AND endedAt IS NULL AND ${other} <> :computer`;
    const both = `${side('white', 'black')} UNION ALL ${side('black', 'white')}`;
    return this.sql.column(both, { userId, computer: COMPUTER });
  }

  awaitingComputer(limit: number): number[] {
    return this.sql.column('SELECT id FROM games WHERE computerToMove = 1 LIMIT ?', limit);
  }
}

function makeJson(value: object | null): string | null {
  return value && JSON.stringify(value);
}

function parseJson<Value>(text: string | null): Value | null {
  return text === null ? null : JSON.parse(text);
}

function progressOf(game: SeatedGame): unknown[] {
  return [
    makeMoves(game),
    makeNotation(game.rules.board, game.draft),
    makeHint(game.rules, game.hint),
    game.revision,
    makeJson(game.clock),
    JSON.stringify(game.offers),
    game.idleSince,
    JSON.stringify(game.presentAt),
    currentPosition(game).turn,
    Number(isComputerToMove(game)),
  ];
}

function parseGame(row: Row): SeatedGame {
  const { rules, moves, positions } = parseGameColumns(row);
  const game: SeatedGame = {
    kind: 'game',
    id: row.id,
    scopeId: row.scopeId,
    startedAt: row.startedAt,
    rules,
    moves,
    positions,
    draft: parseMove(rules, row.draft),
    hint: parseHint(rules, row.hint),
    revision: row.revision,
    source: row.source,
    seats: [row.white, row.black],
    level: row.level,
    rated: row.rated === 1,
    presentAt: parseJson(row.presentAt) ?? [row.startedAt, row.startedAt],
    series: parseJson(row.series),
    clock: parseJson(row.clock),
    idleSince: row.idleSince,
    offers: JSON.parse(row.offers),
    ending: row.reason === null ? null : { reason: row.reason, winner: row.winner },
    ratingChanges: parseJson(row.ratingChanges),
    rematchId: row.rematchId,
  };
  requireWhole(game);
  return game;
}

function requireWhole({ source, seats, level, clock, offers }: SeatedGame): void {
  if (!Object.hasOwn(POLICIES, source)) throw new Error(`"${source}" is not a source.`);
  if (seats.includes(COMPUTER) && !level) throw new Error('The computer has no level.');
  if (!Array.isArray(offers)) throw new Error('The offers are not a list.');
  if (clock && !(clock.control && Number.isFinite(clock.left[0] + clock.left[1] + clock.used))) {
    throw new Error('The clock is incomplete.');
  }
}
