import type { Visibility } from '@sandtable/server-identity';
import type { EntityManager } from 'typeorm';
import { IS_NOT_UNPLAYED } from './battle-store';
import { BattleRow } from './battles.entities';

/** Those that were played, oldest first. */
export function closedBattlesOfClub(
  manager: EntityManager,
  clubId: string,
  rulesetIds: readonly string[],
): Promise<Pick<BattleRow, 'id' | 'visibility'>[]> {
  return manager.query(
    `SELECT id, visibility FROM battle
     WHERE club_id = $1 AND ruleset = ANY($2) AND progress->>'phase' = 'closed' AND ${IS_NOT_UNPLAYED}
     ORDER BY created_at, id`,
    [clubId, rulesetIds],
  );
}

export async function setBattlesVisibility(
  manager: EntityManager,
  ids: string[],
  visibility: Visibility,
): Promise<void> {
  await manager.query('UPDATE battle SET visibility = $2 WHERE id = ANY($1) AND visibility <> $2', [
    ids,
    visibility,
  ]);
}

/** Those that were open to a club's members become private. */
export async function closeBattlesToClub(manager: EntityManager, clubId: string): Promise<void> {
  await manager.query(`UPDATE battle SET visibility = 'private' WHERE club_id = $1 AND visibility = 'club'`, [
    clubId,
  ]);
}
