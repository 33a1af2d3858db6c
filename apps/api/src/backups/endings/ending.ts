import { ACCOUNT_LIMITS } from '@sandtable/server-identity';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';

const columns = z.record(z.string(), z.unknown());

/** A row of the table `ending`. */
export const endingSchema = z.object({
  table_name: z.string(),
  key: columns,
  kind: z.string(),
  new_values: columns.nullable(),
  at: z.number(),
});

export type Ending = z.output<typeof endingSchema>;

export async function endingsIn(manager: EntityManager, since = 0): Promise<Ending[]> {
  const rows = await manager.query<{ ending: Ending }[]>(
    'SELECT to_json(ending) AS ending FROM ending WHERE at > $1 ORDER BY at',
    [since],
  );
  return rows.map(({ ending }) => ending);
}

/** In microseconds: a one-time link that ended before this has expired in every backup. */
export function linksExpiredBy(): number {
  return (Date.now() - Math.max(...Object.values(ACCOUNT_LIMITS.linkMs))) * 1000;
}

/**
 * The newest of each kind for a row, less those of links that have expired anyway. Age rules out no other:
 * a backup that was taken by hand may be anywhere, and of any date.
 */
export function stillNeeded(endings: Ending[]): Ending[] {
  const inOrder = endings.toSorted((one, other) => one.at - other.at);
  const newest = new Map(
    inOrder.map((each) => [JSON.stringify([each.table_name, each.key, each.kind]), each]),
  );
  const expiredBy = linksExpiredBy();
  return [...newest.values()].filter(
    ({ table_name, at }) => table_name !== 'one_time_link' || at > expiredBy,
  );
}
