import { hash } from 'node:crypto';

/** A short name for these values, which also fits a message's nonce. */
export function digestOf(values: unknown): string {
  return hash('sha256', JSON.stringify(values), 'base64url').slice(0, 16);
}
