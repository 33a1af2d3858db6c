import type { Seat } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';
import { digest, newToken } from '../common/secrets';
import type { Caller, SignedIn } from './caller';
import { CredentialRow, type CredentialKind } from './guests.entities';

interface Person {
  id: string;
  name: string | null;
  account: SignedIn | null;
}

interface Holder extends Person {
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

/** Whoever has this token, if it is still good. `hasAccount` is true for the token of an account's seat too. */
export async function holderOf(
  manager: EntityManager,
  tokenHash: string,
): Promise<(Omit<Caller, 'address'> & { hasAccount: boolean }) | undefined> {
  const [holder] = await manager.query<Holder[]>(
    `SELECT ${PERSON}, credential.id AS "credentialId", kind, battle_id AS "battleId", seat
     FROM credential JOIN guest ON guest.id = guest_id
     WHERE token_hash = $1 AND (expires_at IS NULL OR expires_at > now())`,
    [tokenHash],
  );
  if (!holder) return undefined;
  const { id, name, account, credentialId, kind, battleId, seat } = holder;
  return {
    ...{ guest: { id, name }, credential: { id: credentialId, kind, tokenHash }, hasAccount: !!account },
    ...(battleId && seat ? { onlySeat: { battleId, seat } } : { account: account ?? undefined }),
  };
}

/** A person as a caller, with the roles that he has now. */
export async function callerFor(manager: EntityManager, guestId: string): Promise<Caller> {
  const [person] = await manager.query<Person[]>(`SELECT ${PERSON} FROM guest WHERE id = $1`, [guestId]);
  if (!person) return { address: '' };
  return { address: '', guest: { id: person.id, name: person.name }, account: person.account ?? undefined };
}

/** The rest of this request is somebody else's, or nobody's. */
export function become(caller: Caller, identity: Partial<Caller>): void {
  const nobody = { guest: undefined, account: undefined, credential: undefined, cookie: undefined };
  Object.assign(caller, nobody, { onlySeat: undefined, barredGuest: undefined }, identity);
}

/** The rest of this request goes by the roles that the caller has now. */
export async function refreshRoles(manager: EntityManager, caller: Caller): Promise<void> {
  if (caller.account) caller.account = (await callerFor(manager, caller.account.id)).account;
}

/** Returns the token, of which only a hash is kept. */
export async function issueCredential(
  manager: EntityManager,
  terms: Pick<CredentialRow, 'guestId'> & Partial<Pick<CredentialRow, 'kind' | 'label' | 'expiresAt'>>,
): Promise<string> {
  const token = newToken();
  await manager.insert(CredentialRow, { ...terms, tokenHash: digest(token) });
  return token;
}
