import type { PersonalData } from '@sandtable/server-identity';
import { choicesOf } from './inbox/choices';
import { readNotifications } from './inbox/reading';
import { wordsOf } from './inbox/words';

/** Foreign keys see to erasing it. A browser's subscription ends with its cookie, and so is not merged. */
export const notificationData: PersonalData = {
  name: 'notifications',

  export: async (manager, guestId) => ({
    inbox: (await readNotifications(manager, 'guest_id = $1 ORDER BY created_at', [guestId])).map(
      (stored) => {
        const { kind, createdAt, isRead } = stored;
        return { kind, ...wordsOf(stored), createdAt, isRead };
      },
    ),
    choices: await choicesOf(manager, guestId),
    // Without the keys and the unsubscribe token.
    channels: await manager.query<object[]>(
      `SELECT kind, subscription->>'endpoint' AS endpoint, NOT is_off AS "isOn", since FROM notification_route
       WHERE guest_id = $1 AND kind IN ('push', 'email') ORDER BY since`,
      [guestId],
    ),
  }),

  merge: async (manager, { from, to, exceptBattles }) => {
    await manager.query('UPDATE queued_notice SET people = array_append(people, $2) WHERE $1 = ANY(people)', [
      from,
      to,
    ]);
    await manager.query(
      `UPDATE notification SET guest_id = $2 WHERE guest_id = $1 AND (battle_id IS NULL OR battle_id <> ALL($3))
         AND topic NOT IN (SELECT topic FROM notification WHERE guest_id = $2)`,
      [from, to, exceptBattles],
    );
    await manager.query(
      `INSERT INTO notification_choice (guest_id, channel, kind, is_on)
       SELECT $2, channel, kind, is_on FROM notification_choice WHERE guest_id = $1 ON CONFLICT DO NOTHING`,
      [from, to],
    );
  },
};
