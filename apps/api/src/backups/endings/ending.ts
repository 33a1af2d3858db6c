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
