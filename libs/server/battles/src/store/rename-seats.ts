import type { EntityManager } from 'typeorm';

/** A competition's battle copies its players' names from the roster, so a new name must reach those copies. */
export async function renameSeats(
  manager: EntityManager,
  clubId: string,
  from: string,
  to: string,
): Promise<void> {
  await manager.query(
    `UPDATE seat SET imported_name = $3
       WHERE imported_name = $2 AND battle_id IN (SELECT id FROM battle WHERE club_id = $1)`,
    [clubId, from, to],
  );
}
