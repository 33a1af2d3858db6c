import type { EntityManager } from 'typeorm';
import { issueCredential, passSeatTokens, revokeIdentity } from '../credentials/credential-store';
import type { IdentityHooks } from '../hooks/identity-hooks';
import { addFormerId, deleteGuest } from '../guests/guest-store';

/**
 * Gives an account what a guest has, except in battles where both have a seat: one person must not come to
 * hold two. The guest then stays, with those seats, and this returns its new token.
 */
export async function mergeGuest(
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
  for (const part of personalData) await part.merge?.(manager, { from, to, exceptBattles });
  await passSeatTokens(manager, from, to, exceptBattles);
  await addFormerId(manager, to, from);
  await revokeIdentity(manager, from);
  if (exceptBattles.length > 0) return issueCredential(manager, { guestId: from });
  await deleteGuest(manager, from);
  return undefined;
}
