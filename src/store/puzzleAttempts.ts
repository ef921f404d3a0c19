import { currentPosition } from '../engine/game.js';
import { makeNotation } from '../engine/notation.js';
import { isComputerToMove } from '../model/anyGame.js';
import type { PuzzleAttempt } from '../model/puzzle.js';
import { type GameColumns, makeGameColumns, parseGameColumns, parseMove, parseRow } from './gameColumns.js';
import type { Sql } from './sql.js';

type Plain = 'id' | 'scopeId' | 'userId' | 'startedAt' | 'revision' | 'slip' | 'expiresAt' | 'result';
type Row = GameColumns & Pick<PuzzleAttempt, Plain> & { puzzle: string; draft: string };

export class PuzzleAttempts {
  constructor(private readonly sql: Sql) {}

  get(id: number): PuzzleAttempt | undefined {
    const columns = 'id, scopeId, userId, puzzle, startedAt, ruleSet, start, moves, draft, revision, slip, expiresAt';
    return parseRow(this.sql.get<Row>(`SELECT ${columns}, result FROM puzzleAttempts WHERE id = ?`, id), parseAttempt);
  }

  save(attempt: PuzzleAttempt, now: number): void {
    this.sql.run(
      `REPLACE INTO puzzleAttempts VALUES (:id, :scopeId, :userId, :puzzle, :startedAt, :ruleSet, :start, :moves,
         :draft, :revision, :slip, :expiresAt, :turn, :color, :computerToMove, :endedAt, :result)`,
      {
        ...attempt,
        ...makeGameColumns(attempt),
        puzzle: JSON.stringify(attempt.puzzle),
        draft: makeNotation(attempt.rules.board, attempt.draft),
        turn: currentPosition(attempt).turn,
        color: attempt.positions[0].turn,
        computerToMove: Number(isComputerToMove(attempt)),
        endedAt: attempt.result && now,
      },
    );
  }

  openOf(userId: string, scopeId: string): number[] {
    const source = 'SELECT id FROM puzzleAttempts WHERE userId = ? AND scopeId = ? AND endedAt IS NULL';
    return this.sql.column(source, userId, scopeId);
  }

  /** In every scope. Going by the user's memberships steps over their finished attempts. */
  openAnywhere(userId: string): number[] {
    const source = `SELECT id FROM members CROSS JOIN puzzleAttempts USING (userId, scopeId)
      WHERE userId = ? AND endedAt IS NULL`;
    return this.sql.column(source, userId);
  }

  expired(playTime: number, limit: number): number[] {
    const source = 'SELECT id FROM puzzleAttempts WHERE endedAt IS NULL AND expiresAt <= ? LIMIT ?';
    return this.sql.column(source, playTime, limit);
  }

  awaitingComputer(limit: number): number[] {
    return this.sql.column('SELECT id FROM puzzleAttempts WHERE computerToMove = 1 LIMIT ?', limit);
  }
}

function parseAttempt({ ruleSet, start, moves, ...row }: Row): PuzzleAttempt {
  const game = parseGameColumns({ ruleSet, start, moves });
  const attempt: PuzzleAttempt = {
    ...row,
    ...game,
    kind: 'puzzle',
    puzzle: JSON.parse(row.puzzle),
    draft: parseMove(game.rules, row.draft),
  };
  parseMove(game.rules, attempt.puzzle.solution);
  return attempt;
}
