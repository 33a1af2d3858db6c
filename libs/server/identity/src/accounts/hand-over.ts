import type { EntityManager } from 'typeorm';
import { issueCredential } from '../guests/callers';
import { GuestRow } from '../guests/guests.entities';
import type { IdentityHooks } from '../hooks/identity-hooks';
import { revokeIdentity } from './sessions';

/**
 * Gives an account what a guest has, except in battles where both have a seat: one person must not come to
 * hold two. The guest then stays, with those seats, and this returns its new token.
 */
export async function handOver(
  manager: EntityManager,
  { battles, personalData }: IdentityHooks,
  from: string,
  to: string,
): Promise<string | undefined> {
  // This also holds off a seat's claim, whose foreign key waits for these rows.
  await manager.query('SELECT 1 FROM guest WHERE id IN ($1, $2) ORDER BY id FOR UPDATE', [from, to]);
  const isPlainGuest = await manager.query<unknown[]>(
    'SELECT 1 FROM guest WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM account WHERE guest_id = $1)',
    [from],
  );
  if (isPlainGuest.length === 0) return undefined;
  const exceptBattles = (await battles.sharedBy(manager, from, to)).map(({ id }) => id);
  for (const part of personalData) await part.handOver?.(manager, { from, to, exceptBattles });
  await revokeIdentity(manager, from);
  if (exceptBattles.length > 0) return issueCredential(manager, { guestId: from });
  await manager.delete(GuestRow, { id: from });
  return undefined;
}
