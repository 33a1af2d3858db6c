import { digest, malformedField, subjectOf } from '@sandtable/server-platform';
import type { FastifyRequest } from 'fastify';
import { createHmac, randomUUID, subtle } from 'node:crypto';
import type { Caller } from '../callers/caller';
import { KEY_LIMITS } from './limits';

export const KEY_HEADER = 'Idempotency-Key';

/** A request as its key's row knows it. */
export interface KeyedRequest {
  callerHash: string;
  keyHash: string;
  /** The same only for the same request, sent with the same cookie or token. */
  fingerprint: string;
  /** Tells this sending of the request from any other. */
  attempt: string;
  guestId: string | null;
  /** Encrypts the answer. It is never stored. */
  secret: Buffer;
}

/** A GraphQL or REST request's target and body, hashed off the main thread, since it may hold a large file. */
export async function contentHashOf({ method, url, body }: FastifyRequest): Promise<string> {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(jsonOf(body));
  const hash = await subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return `${method} ${url} ${Buffer.from(hash).toString('hex')}`;
}

function jsonOf(body: unknown): string {
  try {
    return JSON.stringify(body ?? null);
  } catch {
    throw malformedField('body', 'It is nested too deeply');
  }
}

export function isUnguessable(key: string): boolean {
  return key.length >= KEY_LIMITS.leastAnonymousCharacters;
}

export function checkKey(key: string, { credential }: Caller): void {
  const { characters, leastAnonymousCharacters: least } = KEY_LIMITS;
  if (key.length === 0 || key.length > characters)
    throw malformedField(KEY_HEADER, `Give a key of 1 to ${characters} characters`);
  if (!credential && !isUnguessable(key))
    throw malformedField(KEY_HEADER, `With no identity, give a random key of ${least} characters or more`);
}

/**
 * The database holds only hashes of cookies, tokens and keys. So nobody who reads it can work out the secret,
 * open an answer, or try passwords against a fingerprint.
 */
export function keyedRequestOf(caller: Caller, key: string, contentHash: string): KeyedRequest {
  const proof = caller.bearer ?? caller.cookie ?? '';
  const derive = (purpose: string): Buffer =>
    createHmac('sha256', `${proof} ${key}`).update(`${purpose} ${contentHash}`).digest();
  return {
    callerHash: digest(subjectOf(caller)),
    keyHash: digest(`key ${key}`),
    fingerprint: derive('fingerprint').toString('hex'),
    attempt: randomUUID(),
    guestId: caller.guest?.id ?? null,
    secret: derive('answer'),
  };
}
