import type { Seat } from '@sandtable/battle';
import { anyOf, forbidden, queryPrepared, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { Scope } from '../callers/scopes';
import type { Caller, CredentialKind, TokenTerms, CallerAccount } from '../callers/caller';

interface Person {
  id: string;
  name: string | null;
  account: CallerAccount | null;
}

/** `hasAccount` is true for the token of an account's seat too. */
export type CredentialHolder = Omit<Caller, 'address'> & { hasAccount: boolean };

interface HolderRow extends Omit<Person, 'id'>, Omit<TokenTerms, 'name' | 'scopes'> {
  /** Null for a club's token. */
  id: string | null;
  tokenHash: string;
  label: string | null;
  scopes: Scope[] | null;
  credentialId: string;
  kind: CredentialKind;
  battleId: string | null;
  seat: Seat | null;
}

const PERSON = `guest.id, guest.name,
  (SELECT json_build_object('id', guest.id, 'username', username, 'isAdministrator', is_administrator,
     'memberships', ARRAY(SELECT json_build_object('clubId', club_id, 'role', role)
                          FROM membership WHERE membership.guest_id = guest.id))
   FROM account WHERE account.guest_id = guest.id) AS account`;

const HOLDERS = `
  SELECT ${PERSON}, token_hash AS "tokenHash", credential.id AS "credentialId", kind, battle_id AS "battleId", seat,
    label, scopes, club_id AS "clubId", expires_at AS "expiresAt",
    coalesce(last_used_at > now() - interval '1 minute', false) AS "isUseNoted"
  FROM credential LEFT JOIN guest ON guest.id = guest_id
  WHERE token_hash = ${anyOf('$1', 'text')} AND (expires_at IS NULL OR expires_at > now())`;

function holderIn(row: HolderRow): CredentialHolder {
  const { id, name, account, credentialId, kind, tokenHash, battleId, seat } = row;
  const { label, scopes, clubId, expiresAt, isUseNoted } = row;
  return {
    guest: id ? { id, name } : undefined,
    credential: { id: credentialId, kind, tokenHash },
    token: scopes ? { name: label, scopes, clubId, expiresAt, isUseNoted } : undefined,
    hasAccount: !!account,
    ...(battleId && seat ? { onlySeat: { battleId, seat } } : { account: account ?? undefined }),
  };
}

/** Whoever has each of these tokens, if it is still good. */
export async function holdersOf(
  manager: EntityManager,
  tokenHashes: string[],
): Promise<(CredentialHolder | undefined)[]> {
  const rows = await queryPrepared<HolderRow>(manager, HOLDERS, [tokenHashes]);
  const byHash = new Map(rows.map((row) => [row.tokenHash, row]));
  return tokenHashes.map((hash) => {
    const row = byHash.get(hash);
    return row && holderIn(row);
  });
}

export async function holderOf(
  manager: EntityManager,
  tokenHash: string,
): Promise<CredentialHolder | undefined> {
  return (await holdersOf(manager, [tokenHash]))[0];
}

const SESSION_ENDED = forbidden('session-ended', 'This session has ended.');
const TOKEN_ENDED = forbidden('token-ended', 'This token has expired or has been revoked.');

/** For work that lasts: the caller as their token or session stands now. */
export async function callerNow(
  manager: EntityManager,
  { address, credential, token }: Caller,
): Promise<Caller | Failure> {
  const holder = credential ? await holderOf(manager, credential.tokenHash) : {};
  if (holder) return { ...holder, address };
  return token ? TOKEN_ENDED : SESSION_ENDED;
}

/** A person as a caller, with the roles that they have now. */
export async function callerFor(manager: EntityManager, guestId: string): Promise<Caller> {
  const [person] = await queryPrepared<Person>(manager, `SELECT ${PERSON} FROM guest WHERE id = $1`, [
    guestId,
  ]);
  if (!person) return { address: '' };
  return { address: '', guest: { id: person.id, name: person.name }, account: person.account ?? undefined };
}

/** The rest of this request goes by the roles that the caller has now. */
export async function refreshRoles(manager: EntityManager, caller: Caller): Promise<void> {
  if (caller.account) caller.account = (await callerFor(manager, caller.account.id)).account;
}
