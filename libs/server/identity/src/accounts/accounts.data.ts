import type { PersonalData } from '../hooks/personal-data';

export const accountData: PersonalData = {
  name: 'person',
  export: async (manager, guestId) => {
    const [person] = await manager.query<object[]>(
      `SELECT id, name, guest.created_at AS "firstSeenAt", username, is_administrator AS "isAdministrator",
         account.created_at AS "signedUpAt", email, unconfirmed_email AS "unconfirmedEmail"
       FROM guest LEFT JOIN account ON guest_id = id WHERE id = $1`,
      [guestId],
    );
    const sessions = await manager.query<object[]>(
      `SELECT label, created_at AS "createdAt", expires_at AS "expiresAt"
       FROM credential WHERE guest_id = $1 AND kind = 'session' ORDER BY created_at`,
      [guestId],
    );
    return { ...person, sessions };
  },
};
