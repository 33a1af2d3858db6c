import type { Seat } from '@sandtable/battle';
import { IsNull, type EntityManager } from 'typeorm';
import { CredentialRow } from './credential.entities';
import { newTokenText, type TokenText } from './token-text';

/** Returns the token, of which only a hash is kept. */
export async function issueCredential(
  manager: EntityManager,
  terms: { guestId: string; kind?: 'guest' | 'session'; label?: string; expiresAt?: Date },
): Promise<string> {
  const { token, tokenHash } = newTokenText(terms.kind ?? 'guest');
  await manager.insert(CredentialRow, { ...terms, tokenHash });
  return token;
}

export async function issueApiToken(
  manager: EntityManager,
  terms: Partial<CredentialRow> & { kind: 'person' | 'club' },
): Promise<TokenText> {
  const text = newTokenText(terms.kind);
  await manager.insert(CredentialRow, { ...terms, tokenHash: text.tokenHash, hint: text.hint });
  return text;
}

/** Ends a person's cookies and tokens, but not those that only play a seat. */
export async function revokeIdentity(manager: EntityManager, guestId: string): Promise<void> {
  await manager.delete(CredentialRow, { guestId, battleId: IsNull() });
}

export async function revokeAllCredentials(manager: EntityManager, guestId: string): Promise<void> {
  await manager.delete(CredentialRow, { guestId });
}

/** Only if it belongs to this person or to one of these clubs. */
export async function revokeApiToken(
  manager: EntityManager,
  id: string,
  guestId: string,
  clubIds: string[],
): Promise<{ clubId: string | null; label: string } | undefined> {
  const [[row]] = await manager.query<[{ clubId: string | null; label: string }[]]>(
    `DELETE FROM credential WHERE id = $1 AND scopes IS NOT NULL AND (guest_id = $2 OR club_id = ANY($3))
     RETURNING club_id AS "clubId", label`,
    [id, guestId, clubIds],
  );
  return row;
}

/**
 * Ends the club tokens that a person made, in one club or in all, since that person may have kept a copy. They
 * stay in their club's list, as expired.
 */
export async function expireClubTokensOf(
  manager: EntityManager,
  creatorId: string,
  clubId?: string,
): Promise<{ id: string; name: string }[]> {
  const [ended] = await manager.query<[{ id: string; name: string }[], number]>(
    `UPDATE credential SET expires_at = now()
     WHERE creator_id = $1 AND club_id = coalesce($2, club_id) AND (expires_at IS NULL OR expires_at > now())
     RETURNING id, label AS name`,
    [creatorId, clubId ?? null],
  );
  return ended;
}

export async function revokeSeatToken(manager: EntityManager, battleId: string, seat: Seat): Promise<void> {
  await manager.delete(CredentialRow, { battleId, seat });
}

export async function passSeatToken(
  manager: EntityManager,
  battleId: string,
  seat: Seat,
  guestId: string,
): Promise<void> {
  await manager.update(CredentialRow, { battleId, seat }, { guestId });
}

export async function passSeatTokens(
  manager: EntityManager,
  from: string,
  to: string,
  exceptBattles: string[],
): Promise<void> {
  await manager.query(
    'UPDATE credential SET guest_id = $2 WHERE guest_id = $1 AND battle_id IS NOT NULL AND battle_id <> ALL($3)',
    [from, to, exceptBattles],
  );
}

export async function deleteExpiredCredentials(
  manager: EntityManager,
  tokensKeptDays: number,
): Promise<void> {
  await manager.query(
    `DELETE FROM credential WHERE expires_at < now() AND (scopes IS NULL OR expires_at < now() - make_interval(days => $1))`,
    [tokensKeptDays],
  );
}
