import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { batchesOf } from '../concurrency/batches';

/**
 * For many rows, where TypeORM's `insert` would stall the server building its statement. A field that is left
 * out is stored as null, not as its default. With `replacing`, a row takes the place of any with its id.
 */
export async function insertRows<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rows: readonly NoInfer<Row>[],
  { replacing = false } = {},
): Promise<void> {
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  const updates = columns.map(({ databaseName }) => `"${databaseName}" = excluded."${databaseName}"`);
  const statement = `INSERT INTO ${tableName} SELECT * FROM json_populate_recordset(NULL::${tableName}, $1)
    ${replacing ? `ON CONFLICT (id) DO UPDATE SET ${updates.join(', ')}` : ''}`;
  for (const batch of batchesOf(rows)) {
    const values = batch.map((row) => {
      const value: Record<string, unknown> = {};
      for (const { databaseName, propertyName } of columns) value[databaseName] = row[propertyName];
      return value;
    });
    await manager.query(statement, [JSON.stringify(values)]);
  }
}
