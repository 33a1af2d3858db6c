import type { BattleSql } from '../../../identity/src/hooks/battle-hooks';

export const BATTLE_SQL: BattleSql = {
  // A club pays for the battles of its competitions and of its file, and a person for those that they created.
  // An unfinished import, which has no ruleset, is not counted.
  battles: `(SELECT id, creator_id, club_id, created_at, ruleset <> '' AS is_counted,
    CASE WHEN imported THEN coalesce(club_id, creator_id) ELSE coalesce(creator_id, club_id) END AS paid_by FROM battle)`,
  clubsSeating: (personId) =>
    `SELECT club_id FROM seat JOIN battle ON battle.id = battle_id WHERE seat.guest_id = ${personId}`,
  scenarioName: (battleId) => `(SELECT terms->'scenario'->>'name' FROM battle WHERE id = ${battleId})`,
};
