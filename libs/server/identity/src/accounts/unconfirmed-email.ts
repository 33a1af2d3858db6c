import type { EntityManager } from 'typeorm';

/** SQL for an UPDATE of `account`. */
export const NO_UNCONFIRMED_EMAIL =
  'unconfirmed_email = NULL, confirmation_hash = NULL, confirmation_expires_at = NULL';

/** Its link stops working. Without an id, every account's does. */
export async function forgetUnconfirmedEmail(manager: EntityManager, guestId?: string): Promise<void> {
  await manager.query(
    `UPDATE account SET ${NO_UNCONFIRMED_EMAIL}
     WHERE unconfirmed_email IS NOT NULL AND ($1::uuid IS NULL OR guest_id = $1)`,
    [guestId ?? null],
  );
}
