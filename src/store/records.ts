import { NO_MOVE } from '../engine/move.js';
import type { Ending } from '../model/ending.js';
import type { ImportedRecord } from '../model/record.js';
import {
  type GameColumns,
  makeGameColumns,
  makeVariations,
  parseGameColumns,
  parseRow,
  parseVariations,
} from './gameColumns.js';
import type { Sql } from './sql.js';

interface Row extends GameColumns, Ending {
  id: number;
  scopeId: string;
  userId: string;
  importedAt: number;
  whiteName: string;
  blackName: string;
  event: string;
  date: string;
  variations: string;
}

export class Records {
  constructor(private readonly sql: Sql) {}

  get(id: number): ImportedRecord | undefined {
    return parseRow(this.sql.get<Row>('SELECT * FROM records WHERE id = ?', id), parseRecordRow);
  }

  add(record: ImportedRecord): void {
    const { id, scopeId, userId, startedAt, names, event, date, ending } = record;
    const { ruleSet, start, moves } = makeGameColumns(record);
    this.sql.run(
      'INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      [id, scopeId, userId, startedAt, ...names, event, date],
      [ending.reason, ending.winner, ruleSet, start, moves, makeVariations(record.rules, record.variations)],
    );
  }

  countOf(userId: string): number {
    return this.sql.column<number>('SELECT count(*) FROM records WHERE userId = ?', userId)[0];
  }

  keepNewest(userId: string, count: number): void {
    const older = 'SELECT id FROM records WHERE userId = ? ORDER BY id DESC LIMIT -1 OFFSET ?';
    this.sql.run(`DELETE FROM numbers WHERE id IN (${older})`, userId, count);
  }
}

function parseRecordRow(row: Row): ImportedRecord {
  const game = parseGameColumns(row);
  return {
    ...game,
    variations: parseVariations(game.rules, row.variations),
    kind: 'record',
    id: row.id,
    scopeId: row.scopeId,
    userId: row.userId,
    startedAt: row.importedAt,
    draft: NO_MOVE,
    revision: 0,
    names: [row.whiteName, row.blackName],
    event: row.event,
    date: row.date,
    ending: { reason: row.reason, winner: row.winner },
  };
}
