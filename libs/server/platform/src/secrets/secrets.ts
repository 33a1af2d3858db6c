import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Tokens are long and random, so a fast hash is enough to keep them out of the database. */
export function digest(token: string): string {
  return hash('sha256', token);
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(expected)));
}

/** Postgres fails on anything else in a uuid column, and caches need one spelling. */
export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}

export function newDiceSecret(): string {
  return randomBytes(32).toString('hex');
}
