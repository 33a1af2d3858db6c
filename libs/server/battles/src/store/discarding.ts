import type { EntityManager } from 'typeorm';
import { HIDDEN } from './hidden-battles';

/** A seat, or something written there, by anybody but `$2`. */
const HAS_OTHERS = ['seat', 'note', 'photo', 'chat_message']
  .map(
    (table) =>
      `EXISTS (SELECT FROM ${table} WHERE battle_id = battle.id AND guest_id IS NOT NULL AND guest_id IS DISTINCT FROM $2)`,
  )
  .join(' OR ');

/** A club keeps the battles of its competitions and of its file. */
const DISCARDABLE = `SELECT id FROM battle WHERE id = ANY($1) AND (creator_id IS NULL OR creator_id = $2)
  AND (club_id IS NULL OR (creator_id IS NOT NULL AND NOT imported))
  AND NOT EXISTS (SELECT FROM game WHERE battle_id = battle.id) AND NOT (${HAS_OTHERS})`;

/**
 * Hides for good those of these battles that nobody is in but this person, and gives their ids. Within seconds they
 * are deleted whole, like unfinished imports. Call it inside a transaction.
 */
export async function discardBattles(
  manager: EntityManager,
  battleIds: string[],
  personId: string | null,
): Promise<string[]> {
  // Nobody can sit down or write meanwhile.
  await manager.query('SELECT FROM seat WHERE battle_id = ANY($1) ORDER BY battle_id, seat FOR UPDATE', [
    battleIds,
  ]);
  await manager.query('SELECT FROM battle WHERE id = ANY($1) ORDER BY id FOR UPDATE', [battleIds]);
  const ids = (await manager.query<{ id: string }[]>(DISCARDABLE, [battleIds, personId])).map(({ id }) => id);
  await manager.query('UPDATE seat SET guest_id = NULL WHERE battle_id = ANY($1)', [ids]);
  await manager.query('UPDATE battle SET creator_id = NULL WHERE id = ANY($1)', [ids]);
  await manager.query('UPDATE battle SET ruleset = $2, due_at = NULL WHERE id = ANY($1)', [ids, HIDDEN]);
  return ids;
}

/** Discards what it can of the battles that a person created or sits in. */
export async function discardBattlesOf(manager: EntityManager, personId: string): Promise<void> {
  const own = await manager.query<{ id: string }[]>(
    'SELECT id FROM battle WHERE creator_id = $1 UNION SELECT battle_id FROM seat WHERE guest_id = $1',
    [personId],
  );
  await discardBattles(
    manager,
    own.map(({ id }) => id),
    personId,
  );
}
