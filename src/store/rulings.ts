import { ANONYMOUS } from '../model/players.js';
import type { Ruling } from '../model/ruling.js';
import type { Sql } from './sql.js';

type Row = Omit<Ruling, 'act' | 'players'> & { act: string; firstId: string | null; secondId: string | null };

const NAMING = 'arbiterId = :userId OR firstId = :userId OR secondId = :userId';

export class Rulings {
  constructor(private readonly sql: Sql) {}

  get(id: number): Ruling | undefined {
    const row = this.sql.get<Row>('SELECT * FROM rulings WHERE id = ?', id);
    if (!row) return undefined;
    const { act, firstId, secondId, ...rest } = row;
    return { ...rest, act: JSON.parse(act), players: [firstId, secondId].filter((userId) => userId !== null) };
  }

  add({ scopeId, madeAt, arbiterId, arbiterName, act, players, reason }: Omit<Ruling, 'id'>): number {
    const { lastInsertRowid } = this.sql.run(
      'INSERT INTO rulings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
      [scopeId, madeAt, arbiterId, arbiterName, JSON.stringify(act)],
      [players.at(0) ?? null, players.at(1) ?? null, reason],
    );
    return Number(lastInsertRowid);
  }

  naming(userId: string): object[] {
    return this.sql.all(`SELECT * FROM rulings WHERE ${NAMING}`, { userId });
  }

  /** The reason goes too: it is the arbiter's own text, and may name a player. */
  forget(userId: string): void {
    const unnamed = (column: string): string => `${column} = iif(${column} = :userId, :anonymous, ${column})`;
    this.sql.run(
      `UPDATE rulings SET reason = NULL, arbiterName = iif(arbiterId = :userId, NULL, arbiterName),
         ${['arbiterId', 'firstId', 'secondId'].map(unnamed).join(', ')}
       WHERE ${NAMING}`,
      { userId, anonymous: ANONYMOUS },
    );
  }

  removeAllIn(scopeId: string): void {
    this.sql.run('DELETE FROM rulings WHERE scopeId = ?', scopeId);
  }
}
