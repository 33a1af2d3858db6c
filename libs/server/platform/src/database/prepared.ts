import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';

const names = new WeakMap<PoolClient, Map<string, string>>();
let namesGiven = 0;

/** No name is used twice, since the embedded database's one session outlives a connection. */
function nameOf(client: PoolClient, sql: string): string {
  const known = names.get(client) ?? new Map<string, string>();
  const name = known.get(sql) ?? `sandtable_${++namesGiven}`;
  names.set(client, known.set(sql, name));
  return name;
}

/** Like `manager.query`, but each connection parses and plans the statement once. `sql` must be a constant. */
export async function queryPrepared<Row>(
  manager: EntityManager,
  sql: string,
  values: unknown[],
): Promise<Row[]> {
  const runner = manager.queryRunner ?? manager.connection.createQueryRunner();
  try {
    const client = (await runner.connect()) as PoolClient;
    const { rows } = await client.query({ name: nameOf(client, sql), text: sql, values });
    return rows as Row[];
  } finally {
    if (runner !== manager.queryRunner) await runner.release();
  }
}

/** Compares with an array parameter. Postgres would plan a plain `= ANY($1)` afresh for each length. */
export function anyOf(parameter: `$${number}`, type: 'uuid' | 'text'): string {
  return `ANY((SELECT ${parameter}::${type}[])::${type}[])`;
}
