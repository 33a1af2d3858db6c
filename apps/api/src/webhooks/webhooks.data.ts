import type { PersonalData } from '../accounts/personal-data';

/** Without the secrets. Foreign keys see to erasing. */
export const webhookData: PersonalData = {
  name: 'webhooks',
  export: (manager, guestId) =>
    manager.query(
      `SELECT name, url, format, events, created_at AS "createdAt" FROM webhook
       WHERE guest_id = $1 ORDER BY created_at`,
      [guestId],
    ),
};
