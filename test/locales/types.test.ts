import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readCatalogue } from '../../src/locales/catalogue.js';
import { TYPES_FILE, typesOf } from '../../tools/message-types.js';

it('has the types of today’s en.json: if not, run `npm run messages`', () => {
  expect(readFileSync(TYPES_FILE, 'utf8')).toBe(typesOf(readCatalogue('en')));
});

it('finds parameters inside branches, and makes a number of whatever is counted', () => {
  const types = typesOf(new Map([['won', '{games, plural, one {{name} won} other {{name} won {games}}}']]));
  expect(types).toContain("'won': { games: number; name: string | number };");
});

it('names a broken message', () => {
  expect(() => typesOf(new Map([['board.played', '{name played']]))).toThrow(/board\.played/);
});
