// An import stores its battles unseen, and then reveals them. Until then they are in no backup, and can be deleted.
// A battle that has been discarded is marked in the same way.
import type { EntityManager } from 'typeorm';

/** In place of a battle's ruleset. No server has that game, so the battle is unseen. */
export const HIDDEN = '';

const UNFINISHED = `SELECT id FROM battle WHERE ruleset = '${HIDDEN}'`;

/** A WHERE clause that leaves out a table's rows of unfinished imports. It is empty if the table can have none. */
export function withoutHiddenBattles({ name, columns }: { name: string; columns: string[] }): string {
  if (name === 'battle') return `WHERE ruleset <> '${HIDDEN}'`;
  return columns.includes('battle_id') ? `WHERE battle_id IS NULL OR battle_id NOT IN (${UNFINISHED})` : '';
}

/** Deletes the chosen ones of the unfinished imports that meet a condition on `battle`, with their rows in every table. */
export async function deleteHiddenBattles(
  database: EntityManager,
  condition: string,
  isChosen: (battleId: string) => boolean,
): Promise<void> {
  const found = await database.query<{ id: string }[]>(`${UNFINISHED} AND ${condition}`);
  for (const { id } of found.filter(({ id }) => isChosen(id))) {
    await database.transaction(async (manager) => {
      // Meanwhile another process may have revealed it.
      if ((await manager.query<unknown[]>(`${UNFINISHED} AND id = $1 FOR UPDATE`, [id])).length === 0) return;
      const tables = await manager.query<{ name: string }[]>(
        `SELECT conrelid::regclass::text AS name FROM pg_constraint WHERE confrelid = 'battle'::regclass ORDER BY oid DESC`,
      );
      for (const { name } of tables) await manager.query(`DELETE FROM ${name} WHERE battle_id = $1`, [id]);
      await manager.query('DELETE FROM battle WHERE id = $1', [id]);
    });
  }
}
