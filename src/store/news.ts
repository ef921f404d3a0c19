import type { NewsProgress } from '../model/news.js';
import type { Sql } from './sql.js';

export class News {
  constructor(private readonly sql: Sql) {}

  get(scopeId: string): NewsProgress | undefined {
    return this.sql.get('SELECT * FROM news WHERE scopeId = ?', scopeId);
  }

  save(progress: NewsProgress): void {
    this.sql.run('REPLACE INTO news VALUES (:scopeId, :locale, :month, :day, :dueAt)', progress);
  }

  due(now: number, limit: number): NewsProgress[] {
    return this.sql.all('SELECT * FROM news WHERE dueAt <= ? ORDER BY dueAt LIMIT ?', now, limit);
  }

  addSolver(scopeId: string, day: number): void {
    this.sql.run(
      'INSERT INTO solverCounts VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET solvers = solvers + 1',
      day,
      scopeId,
    );
  }

  solvers(scopeId: string, day: number): number {
    return (
      this.sql.column<number>('SELECT solvers FROM solverCounts WHERE day = ? AND scopeId = ?', day, scopeId)[0] ?? 0
    );
  }

  removeSolversBefore(day: number, limit: number): void {
    this.sql.run('DELETE FROM solverCounts WHERE day < ? LIMIT ?', day, limit);
  }

  remove(scopeId: string): void {
    this.sql.run('DELETE FROM news WHERE scopeId = ?', scopeId);
  }
}
