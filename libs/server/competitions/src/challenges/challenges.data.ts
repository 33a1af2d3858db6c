import type { PersonalData } from '@sandtable/server-identity';
import type { EntityManager } from 'typeorm';

const PARTIES = ['from_id', 'to_id'];

export const challengeData: PersonalData = {
  name: 'challenges',

  export: (manager, guestId) =>
    manager.query(
      `SELECT from_id IS NOT DISTINCT FROM $1 AS "sentByMe", status, terms, message, created_at AS "sentAt",
         rematch_of AS "rematchOf", battle_id AS battle
       FROM challenge WHERE $1 IN (from_id, to_id) ORDER BY created_at`,
      [guestId],
    ),

  /** Their challenges go with them. An open rematch stays, without them, until its waiting battle has been ended. */
  erase: async (manager, guestId) => {
    for (const party of PARTIES) {
      await manager.query(
        `UPDATE challenge SET ${party} = NULL, expires_at = created_at
         WHERE ${party} = $1 AND status = 'open' AND rematch_of IS NOT NULL`,
        [guestId],
      );
    }
  },

  merge: async (manager, { from, to, exceptBattles }) => {
    for (const party of PARTIES) {
      await manager.query(
        `UPDATE challenge SET ${party} = $2 WHERE ${party} = $1 AND (battle_id IS NULL OR battle_id <> ALL($3))`,
        [from, to, exceptBattles],
      );
    }
  },
};

/** For somebody who leaves a club. */
export function dropChallengesIn(manager: EntityManager, clubId: string, guestId: string): Promise<unknown> {
  return manager.query(
    `UPDATE challenge SET status = 'expired', setup = NULL, changed_at = now()
     WHERE club_id = $1 AND $2 IN (from_id, to_id) AND status = 'open'`,
    [clubId, guestId],
  );
}
