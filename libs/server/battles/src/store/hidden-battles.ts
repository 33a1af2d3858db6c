// An import stores its battles unseen, and then reveals them. Until then they are in no backup, and can be deleted.
// A battle that has been discarded is marked in the same way.
import type { EntityManager } from 'typeorm';
import type { Sharing } from './battle-store';
import { BattleRow } from './battles.entities';

/** In place of a battle's ruleset. No server has that game, so the battle is unseen. */
export const HIDDEN = '';

const HIDDEN_IDS = `SELECT id FROM battle WHERE ruleset = '${HIDDEN}'`;

/** An unfinished import's `due_at` is a lease, which its process renews. Once that has run out, any process deletes it. */
const LEASE = "now() + interval '30 seconds'";

/** A WHERE clause that leaves out a table's rows of hidden battles. It is empty if the table can have none. */
export function withoutHiddenBattles({ name, columns }: { name: string; columns: string[] }): string {
  if (name === 'battle') return `WHERE ruleset <> '${HIDDEN}'`;
  return columns.includes('battle_id') ? `WHERE battle_id IS NULL OR battle_id NOT IN (${HIDDEN_IDS})` : '';
}

/** Only the transaction that inserted the battle can do this. */
export async function hideImport(manager: EntityManager, id: string): Promise<void> {
  await manager.update(BattleRow, { id }, { ruleset: HIDDEN, dueAt: () => LEASE });
}

export async function renewLeases(manager: EntityManager, ids: string[]): Promise<void> {
  await manager.query(`UPDATE battle SET due_at = ${LEASE} WHERE id = ANY($1) AND ruleset = $2`, [
    ids,
    HIDDEN,
  ]);
}

/** False if it has been deleted. */
export async function revealImport(
  manager: EntityManager,
  id: string,
  row: Pick<BattleRow, 'ruleset' | 'creatorId'> & Partial<Sharing>,
): Promise<boolean> {
  return Boolean((await manager.update(BattleRow, { id }, { ...row, dueAt: null })).affected);
}

interface HiddenBattle {
  id: string;
  isLeased: boolean;
}

/** Deletes the chosen hidden battles, with their rows in every table. */
export async function deleteHiddenBattles(
  database: EntityManager,
  isChosen: (battle: HiddenBattle) => boolean,
): Promise<void> {
  const found = await database.query<HiddenBattle[]>(
    `SELECT id, coalesce(due_at >= now(), false) AS "isLeased" FROM battle WHERE ruleset = '${HIDDEN}'`,
  );
  for (const { id } of found.filter(isChosen)) {
    await database.transaction(async (manager) => {
      // Meanwhile another process may have revealed it.
      if ((await manager.query<unknown[]>(`${HIDDEN_IDS} AND id = $1 FOR UPDATE`, [id])).length === 0) return;
      const tables = await manager.query<{ name: string }[]>(
        `SELECT conrelid::regclass::text AS name FROM pg_constraint WHERE confrelid = 'battle'::regclass ORDER BY oid DESC`,
      );
      for (const { name } of tables) await manager.query(`DELETE FROM ${name} WHERE battle_id = $1`, [id]);
      await manager.query('DELETE FROM battle WHERE id = $1', [id]);
    });
  }
}
