import { makeNotation } from '../engine/notation.js';
import { pathOf, variationOf } from '../engine/variations.js';
import type { Analysis } from '../model/analysis.js';
import {
  type GameColumns,
  makeGameColumns,
  makeVariations,
  parseGameColumns,
  parseMove,
  parseVariations,
} from './gameColumns.js';
import type { Sql } from './sql.js';

type Row = GameColumns &
  Pick<Analysis, 'id' | 'userId' | 'scopeId' | 'gameId' | 'revision'> &
  Record<'variations' | 'path' | 'draft' | 'page', string>;

export class Analyses {
  constructor(private readonly sql: Sql) {}

  get(id: number): Analysis | undefined {
    return parseAnalysis(this.sql.get<Row>('SELECT * FROM analyses WHERE id = ?', id));
  }

  /** The one that a user last made of a game. */
  ofGame(userId: string, gameId: number): Analysis | undefined {
    const source = 'SELECT * FROM analyses WHERE gameId = ? AND userId = ? ORDER BY id DESC LIMIT 1';
    return parseAnalysis(this.sql.get<Row>(source, gameId, userId));
  }

  revisionOf(id: number): number | undefined {
    return this.sql.column<number>('SELECT revision FROM analyses WHERE id = ?', id).at(0);
  }

  add(analysis: Omit<Analysis, 'id'>, now: number): Analysis {
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO analyses VALUES (NULL, :userId, :scopeId, :gameId, :ruleSet, :start, :moves, :variations, :path,
         :draft, :page, :revision, :now)`,
      { ...columnsOf(analysis), now },
    );
    return { ...analysis, id: Number(lastInsertRowid) };
  }

  save(analysis: Analysis, now: number): void {
    this.sql.run(
      `UPDATE analyses SET moves = :moves, variations = :variations, path = :path, draft = :draft, page = :page,
         revision = :revision, usedAt = :now WHERE id = :id`,
      { ...columnsOf(analysis), now },
    );
  }

  keepLastUsed(userId: string, count: number): void {
    const others = 'SELECT id FROM analyses WHERE userId = ? ORDER BY usedAt DESC, id DESC LIMIT -1 OFFSET ?';
    this.sql.run(`DELETE FROM analyses WHERE id IN (${others})`, userId, count);
  }

  removeUnusedSince(time: number, limit: number): void {
    this.sql.run('DELETE FROM analyses WHERE usedAt < ? LIMIT ?', time, limit);
  }

  /** The rows as they are stored. */
  of(userId: string): object[] {
    return this.sql.all('SELECT * FROM analyses WHERE userId = ?', userId);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM analyses WHERE userId = ?', userId);
  }
}

function columnsOf(analysis: Omit<Analysis, 'id'>): object {
  const { rules, start, moves, variations, path, draft, page } = analysis;
  return {
    ...analysis,
    ...makeGameColumns({ rules, moves, positions: [start] }),
    variations: makeVariations(rules, variations),
    path: makeVariations(rules, [variationOf(analysis, path)]),
    draft: makeNotation(rules.board, draft),
    page: JSON.stringify(page),
  };
}

/** A board is not worth a rescue: one that cannot be read counts as cleared away, and soon is. */
function parseAnalysis(row: Row | undefined): Analysis | undefined {
  if (!row) return undefined;
  try {
    const { id, userId, scopeId, gameId, revision } = row;
    const { rules, moves, positions } = parseGameColumns(row);
    const tree = { moves, variations: parseVariations(rules, row.variations) };
    const path = pathOf(tree, parseVariations(rules, row.path)[0]);
    const [draft, page] = [parseMove(rules, row.draft), JSON.parse(row.page)];
    return { ...tree, id, userId, scopeId, gameId, rules, start: positions[0], path, draft, page, revision };
  } catch {
    return undefined;
  }
}
