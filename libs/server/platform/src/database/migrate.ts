import { MigrationExecutor, type DataSource, type EntityManager } from 'typeorm';
import { log } from '../logging/log';

export const MIGRATION_LOCK = 0x53616e64;

function refuseStrangers(source: DataSource, applied: { name: string }[]): void {
  const known = new Set(source.migrations.map((each) => each.name ?? each.constructor.name));
  const unknown = applied.filter(({ name }) => !known.has(name));
  if (unknown.length === 0) return;
  throw new Error(
    unknown.length === applied.length
      ? "it holds another program's tables; give Sandtable a database of its own"
      : 'a newer Sandtable has used it; upgrade this one, or restore a backup from before the upgrade',
  );
}

/** A table cannot be altered while checks on rows that an earlier migration changed are still put off. */
export async function withImmediateChecks<Value>(
  manager: EntityManager,
  work: () => Promise<Value>,
): Promise<Value> {
  await manager.query('SET CONSTRAINTS ALL IMMEDIATE');
  const value = await work();
  await manager.query('SET CONSTRAINTS ALL DEFERRED');
  return value;
}

/**
 * Brings the tables up to date, wholly or not at all. Processes that start together take turns: the lock
 * belongs to the transaction, so one that dies half-way leaves neither its lock nor its changes.
 */
export async function migrate(source: DataSource): Promise<void> {
  const applied = await source.transaction('READ COMMITTED', async (manager) => {
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(source, manager.queryRunner);
    refuseStrangers(source, await executor.getExecutedMigrations());
    return withImmediateChecks(manager, () => executor.executePendingMigrations());
  });
  if (applied.length > 0) log.info({ migrations: applied.length }, 'The database was brought up to date.');
}
