import type { Phase, Side } from '@sandtable/battle';
import type { BattleSql } from '@sandtable/server-identity';

// For other modules' statements that must join to battles. A `battleId` here is a column or a parameter, never a value.

export const isClosedSql = (battleId: string): string =>
  `EXISTS (SELECT FROM battle WHERE battle.id = ${battleId} AND progress->>'phase' = 'closed')`;

export const battleVisibilitySql = (battleId: string): string =>
  `(SELECT visibility FROM battle WHERE battle.id = ${battleId})`;

/** Enough to link to a battle, and to say whom it waits for. */
export interface BattleOutline {
  id: string;
  firstSecret: string;
  spectatorSalt: string;
  phase: Phase;
  seated: Side[];
}

/** A `BattleOutline`, as JSON. */
export const battleOutlineSql = (battleId: string): string =>
  `(SELECT json_build_object('id', id, 'firstSecret', secret, 'spectatorSalt', spectator_salt, 'phase', progress->>'phase',
      'seated', ARRAY(SELECT seat FROM seat WHERE battle_id = battle.id AND claimed ORDER BY seat))
    FROM battle WHERE id = ${battleId})`;

/** Gives `seq`. The battle's row gives out the numbers, so messages commit in their order. */
export const nextChatSeqSql = (battleId: string): string =>
  `UPDATE battle SET chat_seq = chat_seq + 1 WHERE id = ${battleId} RETURNING chat_seq AS seq`;

export const BATTLE_SQL: BattleSql = {
  // A club pays for the battles of its competitions and of its file, and a person for those that they created.
  // An unfinished import, which has no ruleset, is not counted.
  battles: `(SELECT id, creator_id, club_id, created_at, ruleset <> '' AS is_counted,
    CASE WHEN imported THEN coalesce(club_id, creator_id) ELSE coalesce(creator_id, club_id) END AS paid_by FROM battle)`,
  clubsSeating: (personId) =>
    `SELECT club_id FROM seat JOIN battle ON battle.id = battle_id WHERE seat.guest_id = ${personId}`,
  scenarioName: (battleId) => `(SELECT terms->'scenario'->>'name' FROM battle WHERE id = ${battleId})`,
};
