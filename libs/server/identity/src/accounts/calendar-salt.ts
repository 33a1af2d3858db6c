import type { EntityManager } from 'typeorm';

/** Goes into each of a person's calendar keys, so that a new one ends them all. */
export async function calendarSaltOf(manager: EntityManager, guestId: string): Promise<string> {
  const [row] = await manager.query<{ salt: string }[]>(
    'SELECT calendar_salt AS salt FROM account WHERE guest_id = $1',
    [guestId],
  );
  return row?.salt ?? '';
}

export async function renewCalendarSalt(manager: EntityManager, guestId: string): Promise<undefined> {
  await manager.query('UPDATE account SET calendar_salt = DEFAULT WHERE guest_id = $1', [guestId]);
}
