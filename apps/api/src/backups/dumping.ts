import { withoutHiddenBattles } from '@sandtable/server-battles';
import type { EntityManager } from 'typeorm';
import { EXACT_TEXT, migrationsIn, quoted, sequencesIn, tablesIn, type StoredTable } from './catalogue';
import { BATCH_BYTES, FORMAT, VERSION, type Batch, type Contents, type Sequence, type Table } from './format';
import { checkingLogs, checkTables, LOG_TABLE } from './integrity-checks';

const MOST_ROWS_AT_ONCE = 5000;

interface Plan {
  table: Table;
  rowsAtOnce: number;
}

/** The widest row decides how many are fetched at once, so that photos take no more memory than names. */
async function planFor(manager: EntityManager, { name, columns }: StoredTable): Promise<Plan> {
  const widths = columns.map(({ name, type }) =>
    type === 'bytea'
      ? `2::bigint * octet_length(${quoted(name)})`
      : `octet_length(${quoted(name)}::text)::bigint`,
  );
  const names = columns.map((column) => column.name);
  const [{ rows, widest }] = await manager.query<[{ rows: string; widest: string | null }]>(
    `SELECT count(*) AS rows, max(${widths.map((width) => `coalesce(${width}, 1)`).join(' + ')}) AS widest
     FROM ${quoted(name)} ${withoutHiddenBattles({ name, columns: names })}`,
  );
  return {
    table: { name, columns: names, rows: Number(rows) },
    rowsAtOnce: Math.min(Math.ceil(BATCH_BYTES / (Number(widest) || 1)), MOST_ROWS_AT_ONCE),
  };
}

async function* batchesOf(manager: EntityManager, plans: Plan[]): AsyncGenerator<Batch> {
  for (const { table, rowsAtOnce } of plans.filter(({ table }) => table.rows > 0)) {
    const values = table.columns.map((column) => `${quoted(column)}::text`).join(', ');
    const order = table.name === LOG_TABLE ? 'ORDER BY battle_id, seq' : '';
    await manager.query(
      `DECLARE backup NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}])::text AS row FROM ${quoted(table.name)}
       ${withoutHiddenBattles(table)} ${order}`,
    );
    for (let done = 0; done < table.rows; done += rowsAtOnce) {
      const fetched = await manager.query<{ row: string }[]>(`FETCH ${rowsAtOnce} FROM backup`);
      yield { table, rows: fetched.map(({ row }) => row) };
    }
    await manager.query('CLOSE backup');
  }
}

async function sequenceNamed(manager: EntityManager, name: string): Promise<Sequence> {
  const [{ value, isCalled }] = await manager.query<[Sequence]>(
    `SELECT last_value::text AS value, is_called AS "isCalled" FROM ${quoted(name)}`,
  );
  return { name, value, isCalled };
}

/**
 * Nothing, unless Sandtable has used the database. The transaction must see no change until the last batch.
 * It fails, now or among the batches, if the data is damaged.
 */
export async function contentsOf(manager: EntityManager): Promise<Contents | undefined> {
  const createdAt = new Date().toISOString();
  await manager.query(`${EXACT_TEXT}; SET LOCAL synchronize_seqscans = off; SET LOCAL row_security = off`);
  const migrations = await migrationsIn(manager);
  if (migrations.length === 0) return undefined;
  await checkTables(manager);

  const [{ id: installation }] = await manager.query<[{ id: string }]>('SELECT id FROM installation');
  const [plans, sequences]: [Plan[], Sequence[]] = [[], []];
  for (const table of await tablesIn(manager)) plans.push(await planFor(manager, table));
  for (const name of await sequencesIn(manager)) sequences.push(await sequenceNamed(manager, name));
  const tables = plans.map(({ table }) => table);
  return {
    header: { format: FORMAT, version: VERSION, createdAt, installation, migrations, tables, sequences },
    batches: checkingLogs(manager, batchesOf(manager, plans)),
  };
}

/** Gives `use` the database as it is at one instant. On a Postgres server, writers carry on meanwhile. */
export function withSnapshot<Result>(
  manager: EntityManager,
  use: (contents: Contents | undefined) => Promise<Result>,
): Promise<Result> {
  return manager.transaction('REPEATABLE READ', async (snapshot) => {
    await snapshot.query('SET TRANSACTION READ ONLY');
    return use(await contentsOf(snapshot));
  });
}
