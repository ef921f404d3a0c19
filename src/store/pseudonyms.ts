import { createHmac } from 'node:crypto';
import type { Sql } from './sql.js';

const HEX_DIGITS = 32;

/** Keyed hashes of user ids, for what must outlast an erasure. They recognise an id, but cannot be read back into one. */
export class Pseudonyms {
  #key: Buffer | undefined;

  constructor(private readonly sql: Sql) {}

  of(userId: string): string {
    this.#key ??= this.sql.column<Buffer>('SELECT secret FROM pseudonymKey')[0];
    return createHmac('sha256', this.#key).update(userId).digest('hex').slice(0, HEX_DIGITS);
  }
}
