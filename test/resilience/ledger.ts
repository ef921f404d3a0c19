import assert from 'node:assert/strict';
import Sqlite from 'better-sqlite3';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../src/engine/game.js';
import { legalMoves } from '../../src/engine/moves.js';
import { makeNotation } from '../../src/engine/notation.js';
import type { Color } from '../../src/engine/position.js';
import { type RuleSet, rulesFor } from '../../src/engine/ruleSet.js';
import type { Ending } from '../../src/model/ending.js';
import { DAY } from '../../src/model/time.js';
import { type Glicko, idle, rate, UNRATED } from '../../src/play/ratings/glicko.js';

export interface GameRow {
  readonly id: number;
  readonly scopeId: string;
  readonly white: string;
  readonly black: string;
  readonly ruleSet: RuleSet;
  readonly rated: number;
  readonly moves: string;
  readonly revision: number;
  readonly reason: Ending['reason'] | null;
  readonly winner: Color | null;
  readonly endedAt: number | null;
}

export interface Ranked extends Glicko {
  readonly playedAt: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export function select<Row>(path: string, sql: string, ...values: unknown[]): Row[] {
  const db = new Sqlite(path, { readonly: true });
  try {
    return db.prepare(sql).all(...values) as Row[];
  } finally {
    db.close();
  }
}

/** Makes the database list every result as it is written: the order matters to ratings, and times can tie. */
export function keepLedger(path: string): void {
  new Sqlite(path)
    .exec(`CREATE TABLE ledger (gameId INTEGER);
      CREATE TRIGGER entered AFTER UPDATE OF endedAt, reason, winner ON games
      BEGIN INSERT INTO ledger VALUES (new.id); END`)
    .close();
}

/** Plays a stored game through, and fails at an illegal move. */
export function replayed({ id, ruleSet, moves }: GameRow): Game {
  const rules = rulesFor(ruleSet);
  let game = makeGame(rules);
  for (const text of moves.split(' ').filter(Boolean)) {
    const move = legalMoves(rules, currentPosition(game)).find((legal) => makeNotation(rules.board, legal) === text);
    assert(move !== undefined && !outcomeOf(game), `Game ${id} holds the illegal move ${text}`);
    game = withMove(game, move);
  }
  return game;
}

/** By server, variant and player. */
function recomputeRatings(results: readonly GameRow[]): Map<string, Ranked> {
  const ranked = new Map<string, Ranked>();
  for (const { scopeId, ruleSet, white, black, rated, reason, winner, endedAt } of results) {
    if (!rated || reason === 'aborted') continue;
    const { variant } = rulesFor(ruleSet);
    const playedAt = endedAt as number;
    const keys = [white, black].map((userId) => `${scopeId} ${variant} ${userId}`);
    const records = keys.map((key) => ranked.get(key) ?? { ...UNRATED, playedAt, wins: 0, draws: 0, losses: 0 });
    const before = records.map((record) => {
      const periods = Math.floor((playedAt - record.playedAt) / (5 * DAY));
      return idle(record, Math.max(0, periods));
    });
    for (const [color, { wins, draws, losses }] of records.entries()) {
      const score = winner === null ? 0.5 : Number(winner === color);
      ranked.set(keys[color], {
        ...rate(before[color], [{ opponent: before[1 - color], score }]),
        playedAt,
        wins: wins + Number(score === 1),
        draws: draws + Number(score === 0.5),
        losses: losses + Number(score === 0),
      });
    }
  }
  return ranked;
}

/** Checks that the file is sound, every move legal, every result written once, and ratings what the results give. */
export function audit(path: string): { games: GameRow[]; ranked: Map<string, Ranked> } {
  assert.deepEqual(select(path, 'PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  const games = select<GameRow>(path, 'SELECT * FROM games ORDER BY id');
  for (const game of games) {
    const outcome = outcomeOf(replayed(game));
    const { reason, winner } = game;
    if (outcome) assert.deepEqual([reason, winner], [outcome.rule, outcome.winner], `The result of game ${game.id}`);
    else assert([null, 'resigned', 'timeout', 'agreed', 'aborted'].includes(reason), `Game ${game.id} is not over`);
  }

  const results = select<GameRow>(path, 'SELECT games.* FROM ledger JOIN games ON id = gameId ORDER BY ledger.rowid');
  assert.deepEqual(
    results.map(({ id }) => id).sort((a, b) => a - b),
    games.filter(({ reason }) => reason).map(({ id }) => id),
    'Each finished game has one result',
  );

  const ranked = recomputeRatings(results);
  const stored = select<Ranked & { key: string }>(
    path,
    `SELECT concat_ws(' ', scopeId, variant, userId) AS key, rating, deviation, volatility, playedAt, wins, draws, losses
     FROM ratings JOIN ladders ON id = ladderId JOIN standings USING (userId, ladderId, variant) WHERE season = 'all'`,
  );
  assert.deepEqual(new Map(stored.map(({ key, ...record }) => [key, record])), ranked);

  const counts = (source: string): unknown[] =>
    select(path, `SELECT ladderId, variant, season, score, ${source} GROUP BY 1, 2, 3, 4 HAVING n > 0`);
  assert.deepEqual(counts('sum(players) AS n FROM tallies'), counts('sum(1 - hidden) AS n FROM standings'));
  return { games, ranked };
}
