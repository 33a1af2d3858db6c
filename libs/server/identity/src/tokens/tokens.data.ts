import type { PersonalData } from '../hooks/personal-data';
import { expireClubTokensOf } from '../credentials/credential-store';

export const tokenData: PersonalData = {
  name: 'tokens',
  export: (manager, guestId) =>
    manager.query(
      `SELECT kind, label AS name, scopes, battle_id AS "battleId", seat, created_at AS "createdAt",
         expires_at AS "expiresAt", last_used_at AS "lastUsedAt"
       FROM credential WHERE (guest_id = $1 OR creator_id = $1) AND scopes IS NOT NULL ORDER BY created_at`,
      [guestId],
    ),
  /** Foreign keys do the rest: a person's own tokens go, and a club's forget who made them. */
  erase: (manager, guestId) => expireClubTokensOf(manager, guestId),
};
