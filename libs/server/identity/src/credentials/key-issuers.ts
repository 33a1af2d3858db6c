import { isUuid, newToken } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../callers/caller';
import { callerFor, holderOf } from './find-callers';

/** The account or the API token on whose right a key rests. The key ends when that right does. */
export interface KeyIssuer {
  kind: 'person' | 'token';
  id: string;
}

const UUID_CHARACTERS = 36;

/** The id of the API token that a request came with. */
export function tokenIdOf({ token, credential }: Caller): string | undefined {
  return token && credential?.id;
}

export function keyIssuerOf(caller: Caller): KeyIssuer | undefined {
  const tokenId = tokenIdOf(caller);
  if (tokenId) return { kind: 'token', id: tokenId };
  return caller.account && { kind: 'person', id: caller.account.id };
}

/** SQL: whether the token with this id has neither been revoked nor expired. */
export function isLiveTokenSql(id: string): string {
  return `EXISTS (SELECT FROM credential WHERE credential.id = ${id} AND (expires_at IS NULL OR expires_at > now()))`;
}

/** The issuer as a caller, with today's rights. Nothing once it has ended. */
export async function issuerAsCaller(
  manager: EntityManager,
  { kind, id }: KeyIssuer,
): Promise<Caller | undefined> {
  if (kind === 'person') return [await callerFor(manager, id)].find(({ account }) => account);
  const [row] = await manager.query<{ hash: string }[]>(
    'SELECT token_hash AS hash FROM credential WHERE id = $1',
    [id],
  );
  const holder = row && (await holderOf(manager, row.hash));
  return holder && { ...holder, address: '' };
}

/** A secret to store as a hash. It ends in the id of the token that asked for it, which the hash then covers. */
export function newSecretFor(caller: Caller | undefined): string {
  return newToken() + ((caller && tokenIdOf(caller)) ?? '');
}

/** For a secret of `newSecretFor`'s: whether a token made it, and has since ended. */
export async function hasOutlivedItsToken(manager: EntityManager, secret: string): Promise<boolean> {
  const id = secret.slice(-UUID_CHARACTERS);
  return isUuid(id) && !(await issuerAsCaller(manager, { kind: 'token', id }));
}
