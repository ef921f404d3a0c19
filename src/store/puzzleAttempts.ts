import { currentPosition } from '../engine/game.js';
import { makeNotation } from '../engine/notation.js';
import { isComputerToMove } from '../model/anyGame.js';
import { type PuzzleAttempt, UNTRIED } from '../model/puzzle.js';
import {
  type GameColumns,
  makeGameColumns,
  makeHint,
  parseGameColumns,
  parseHint,
  parseMove,
  parseRow,
} from './gameColumns.js';
import type { Sql } from './sql.js';

type Plain = 'id' | 'scopeId' | 'userId' | 'startedAt' | 'revision' | 'slip' | 'expiresAt' | 'result';
type Row = GameColumns &
  Pick<PuzzleAttempt, Plain> & { puzzle: string; draft: string; hint: string | null; score: string };

export class PuzzleAttempts {
  constructor(private readonly sql: Sql) {}

  get(id: number): PuzzleAttempt | undefined {
    const columns = 'id, scopeId, userId, puzzle, startedAt, ruleSet, start, moves, draft, revision, slip, expiresAt';
    return parseRow(
      this.sql.get<Row>(`SELECT ${columns}, hint, score, result FROM puzzleAttempts WHERE id = ?`, id),
      parseAttempt,
    );
  }

  save(attempt: PuzzleAttempt, now: number): void {
    const { line, ...task } = attempt.puzzle;
    const solution = line.map((move) => makeNotation(attempt.rules.board, move)).join(' ');
    this.sql.run(
      `REPLACE INTO puzzleAttempts VALUES (:id, :scopeId, :userId, :puzzle, :startedAt, :ruleSet, :start, :moves,
         :draft, :revision, :slip, :hint, :score, :expiresAt, :turn, :color, :computerToMove, :endedAt, :result, 0)`,
      {
        ...attempt,
        ...makeGameColumns(attempt),
        puzzle: JSON.stringify({ solution, ...task }),
        hint: makeHint(attempt.rules, attempt.hint),
        score: JSON.stringify(attempt.score),
        draft: makeNotation(attempt.rules.board, attempt.draft),
        turn: currentPosition(attempt).turn,
        color: attempt.positions[0].turn,
        computerToMove: Number(isComputerToMove(attempt)),
        endedAt: attempt.result && now,
      },
    );
  }

  /** Says whether that changed anything. */
  markShared(id: number, isShared: boolean): boolean {
    const source = 'UPDATE puzzleAttempts SET isShared = :isShared WHERE id = :id AND isShared != :isShared';
    return this.sql.run(source, { id, isShared: Number(isShared) }).changes === 1;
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
  const { solution, ...task } = JSON.parse(row.puzzle);
  return {
    ...row,
    ...game,
    kind: 'puzzle',
    puzzle: { ...task, line: solution.split(' ').map((text: string) => parseMove(game.rules, text)) },
    score: { ...UNTRIED, ...JSON.parse(row.score) },
    draft: parseMove(game.rules, row.draft),
    hint: parseHint(game.rules, row.hint),
  };
}
