import { createHmac } from 'node:crypto';

/** One term of a signed key: a letter, and the id of whatever it names. */
export interface KeyPart {
  tag: string;
  id?: string;
}

const PART = /^([a-z])([\w-]{22})?$/;
const SIGNATURE_CHARACTERS = 32;

/** Short, since a key goes into a QR code. */
function packed(id: string): string {
  return Buffer.from(id.replaceAll('-', ''), 'hex').toString('base64url');
}

function unpacked(text: string): string {
  const hex = Buffer.from(text, 'base64url').toString('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/**
 * A key that says what it is for and on whom it rests. It is never stored: whoever checks it signs the same
 * parts again, so it also ends when one of the secrets is replaced.
 */
export function signedKey(parts: KeyPart[], secrets: string[]): string {
  const terms = parts.map(({ tag, id = '' }) => tag + packed(id)).join('.');
  const signature = createHmac('sha256', JSON.stringify(secrets)).update(terms).digest('base64url');
  return `${terms}.${signature.slice(0, SIGNATURE_CHARACTERS)}`;
}

/** What a key says of itself, unchecked. Any other text has no parts. */
export function partsOf(key: string): KeyPart[] {
  const matches = key
    .split('.', 5)
    .slice(0, -1)
    .map((part) => PART.exec(part));
  if (!matches.every((match) => match !== null)) return [];
  return matches.map(([, tag = '', id]) => ({ tag, id: id && unpacked(id) }));
}

export function idsIn(key: unknown): string[] {
  return typeof key === 'string' ? partsOf(key).flatMap(({ id }) => id ?? []) : [];
}
