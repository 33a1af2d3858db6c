import type { PersonalData } from '@sandtable/server-identity';

export const webhookData: PersonalData = {
  name: 'webhooks',
  /** Without the secrets. */
  export: (manager, guestId) =>
    manager.query(
      `SELECT name, url, format, events, created_at AS "createdAt" FROM webhook
       WHERE guest_id = $1 ORDER BY created_at`,
      [guestId],
    ),
  /** A foreign key would delete them too, but leave their addresses and secrets among the endings. */
  erase: async (manager, guestId) =>
    void (await manager.query('DELETE FROM webhook WHERE guest_id = $1', [guestId])),
};
