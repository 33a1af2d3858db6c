import type { Entry } from './entry';
import { digestOf, keyedDigestOf } from './hashing';
import { canonical } from './canonical';

export function commitmentTo(secret: string): string {
  return digestOf(`commitment:${secret}`);
}

/** Without a salt, a hash would give away a secret order that has few possible values. */
export function saltFor(secret: string, seq: number): string {
  return keyedDigestOf(secret, `salt:${seq}`);
}

/** `previous` is the hash of the entry before, or empty for the first. */
export function hashOf(previous: string, content: Omit<Entry, 'hash'>): string {
  return digestOf(previous + canonical(content));
}

export function seal(previous: string, secret: string, content: Omit<Entry, 'hash' | 'salt'>): Entry {
  const salted = Object.assign({}, content, { salt: saltFor(secret, content.seq) });
  return Object.assign(salted, { hash: hashOf(previous, salted) });
}
