import { currentPosition, type Game, makeGame } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { makeFen, makeNotation, parseFen, parseNotation } from '../engine/notation.js';
import { type Position, samePosition, startPosition } from '../engine/position.js';
import { type Rules, rulesOf, type VariantId } from '../engine/variant.js';
import { ANONYMOUS, COMPUTER, type Ending, type Match, type MatchKind, type MatchState, type Place } from './match.js';
import type { Sql } from './sql.js';

interface Row extends Place {
  id: number;
  kind: MatchKind;
  realmId: string;
  white: string;
  black: string;
  variant: VariantId;
  flying: number;
  start: string | null;
  rated: number;
  reachable: number;
  startedAt: number;
  moves: string;
  draft: string;
  revision: number;
  state: string;
  ending: string | null;
  unannounced: number;
  rematchId: number | null;
}

export class Matches {
  constructor(private readonly sql: Sql) {}

  get(id: number): Match | undefined {
    const row = this.sql.get<Row>('SELECT * FROM matches WHERE id = ?', id);
    return row && matchOf(row);
  }

  add(match: Omit<Match, 'id'>, alarmAt: number | null): Match {
    const { kind, realmId, players, startedAt, channelId, locale, game } = match;
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO matches (kind, realmId, white, black, variant, flying, start, rated, reachable, startedAt,
         channelId, locale, moves, draft, revision, state, turn, computerToMove, alarmAt)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [kind, realmId, ...players, game.rules.variant, Number(game.rules.flying), customStart(game)],
      [Number(match.rated), Number(match.reachable), startedAt, channelId, locale],
      progressOf(match, alarmAt),
    );
    return { ...match, id: Number(lastInsertRowid) };
  }

  saveProgress(match: Match, alarmAt: number | null): void {
    this.sql.run(
      `UPDATE matches SET moves = ?, draft = ?, revision = ?, state = ?, turn = ?, computerToMove = ?, alarmAt = ?
       WHERE id = ?`,
      progressOf(match, alarmAt),
      match.id,
    );
  }

  saveEnding(match: Match, now: number, alarmAt: number | null): void {
    this.saveProgress(match, alarmAt);
    const { changes } = this.sql.run(
      'UPDATE matches SET ending = ?, endedAt = ?, unannounced = ? WHERE id = ? AND endedAt IS NULL',
      [JSON.stringify(match.ending), now, Number(match.unannounced), match.id],
    );
    if (changes !== 1) throw new Error(`Match ${match.id} already has a result.`);
  }

  placeOf(id: number): Place | undefined {
    return this.sql.get('SELECT channelId, messageId, locale FROM matches WHERE id = ?', id);
  }

  setPlace(id: number, { channelId, messageId, locale }: Place): void {
    // Naming the channel rewrites its index, so it is left out when it stays the same.
    this.sql.transaction(() => {
      this.sql.run('UPDATE matches SET messageId = ?, locale = ? WHERE id = ?', messageId, locale, id);
      this.sql.run('UPDATE matches SET channelId = :channelId WHERE id = :id AND channelId != :channelId', {
        channelId,
        id,
      });
    });
  }

  setAnnounced(id: number): void {
    this.sql.run('UPDATE matches SET unannounced = 0, alarmAt = NULL WHERE id = ?', id);
  }

  /** Does nothing if the match has moved on. */
  setNudged({ id, revision }: Match, alarmAt: number): void {
    this.sql.run(
      `UPDATE matches SET state = json_set(state, '$.clock.nudged', json('true')), alarmAt = ?
       WHERE id = ? AND revision = ?`,
      [alarmAt, id, revision],
    );
  }

  clearAlarm(id: number): void {
    this.sql.run('UPDATE matches SET alarmAt = NULL WHERE id = ?', id);
  }

  setRematch(id: number, rematchId: number): void {
    this.sql.run('UPDATE matches SET rematchId = ? WHERE id = ?', rematchId, id);
  }

  withAlarmDue(playTime: number, limit: number): number[] {
    return this.sql.column('SELECT id FROM matches WHERE alarmAt <= ? ORDER BY alarmAt LIMIT ?', playTime, limit);
  }

  /** The running matches of a server that has the bot. */
  reachableIn(realmId: string): number[] {
    return this.sql.column(
      'SELECT id FROM matches INDEXED BY matchesRunning WHERE endedAt IS NULL AND realmId = ? AND reachable',
      realmId,
    );
  }

  awaitingComputer(limit: number): number[] {
    return this.sql.column('SELECT id FROM matches WHERE computerToMove = 1 LIMIT ?', limit);
  }

  /** Every match of a user, in all realms. */
  idsOf(userId: string): number[] {
    return this.sql.column('SELECT id FROM matches WHERE white = :userId OR black = :userId ORDER BY id', { userId });
  }

  /** Deletes what a user played alone, and takes their id off the rest. */
  forget(userId: string): void {
    const values = { userId, anonymous: ANONYMOUS };
    this.sql.run("DELETE FROM matches WHERE (white = :userId OR black = :userId) AND kind != 'people'", values);
    this.sql.run('UPDATE matches SET white = :anonymous WHERE white = :userId', values);
    this.sql.run('UPDATE matches SET black = :anonymous WHERE black = :userId', values);
  }

  /** The store does not know what a review is: it hands back what it was given. */
  reviewOf<Review>(id: number): Review | undefined {
    const [review] = this.sql.column<string>('SELECT review FROM reviews WHERE matchId = ?', id);
    return review === undefined ? undefined : JSON.parse(review);
  }

  saveReview(id: number, review: object): void {
    this.sql.run('REPLACE INTO reviews SELECT id, ? FROM matches WHERE id = ?', JSON.stringify(review), id);
  }
}

/** The starting position in notation, unless it is the usual one. */
export function customStart({ rules, positions: [start] }: Game): string | null {
  return samePosition(start, startPosition(rules)) ? null : makeFen(rules.board, start);
}

export function startFrom(rules: Rules, stored: string | null): Position {
  if (stored === null) return startPosition(rules);
  const start = parseFen(rules, stored);
  if (!start.ok) throw new Error(`A stored position is damaged: ${stored}`);
  return start.value;
}

function progressOf(match: Omit<Match, 'id'>, alarmAt: number | null): unknown[] {
  const { game, clock, offers, series, level, puzzle, names } = match;
  const { board } = game.rules;
  const { turn } = currentPosition(game);
  return [
    game.moves.map((move) => makeNotation(board, move)).join(' '),
    makeNotation(board, match.draft),
    match.revision,
    JSON.stringify({ clock, offers, series, level, puzzle, names } satisfies MatchState),
    turn,
    Number(!match.ending && match.players[turn] === COMPUTER),
    alarmAt,
  ];
}

function matchOf(row: Row): Match {
  const rules = rulesOf(row.variant, row.flying === 1);
  const moveOf = (text: string): Move => {
    const move = parseNotation(rules.board, text);
    if (move === undefined) throw new Error(`Match ${row.id} holds a damaged move: ${text}`);
    return move;
  };
  return {
    id: row.id,
    kind: row.kind,
    realmId: row.realmId,
    players: [row.white, row.black],
    rated: row.rated === 1,
    reachable: row.reachable === 1,
    startedAt: row.startedAt,
    channelId: row.channelId,
    messageId: row.messageId,
    locale: row.locale,
    game: makeGame(rules, startFrom(rules, row.start), row.moves === '' ? [] : row.moves.split(' ').map(moveOf)),
    draft: moveOf(row.draft),
    revision: row.revision,
    ending: row.ending === null ? null : (JSON.parse(row.ending) as Ending),
    unannounced: row.unannounced === 1,
    rematchId: row.rematchId,
    ...(JSON.parse(row.state) as MatchState),
  };
}
