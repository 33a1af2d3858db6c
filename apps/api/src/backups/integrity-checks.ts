// What every backup checks, so that damage is never saved as if it were sound.
import type { Entry } from '@sandtable/battle';
import { BEFORE_FIRST, checkLink, DAMAGED, HIDDEN, missingEntry } from '@sandtable/server-battles';
import { checkPages, DamagedData, runInSlices } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { IN_SCHEMA } from './catalogue';
import type { Batch, Contents, Table } from './format';

export const LOG_TABLE = 'entry';

function columnsOf(table: string, key: string, pattern: string, separator: string): string {
  return `(SELECT string_agg(format('${pattern}', attname), '${separator}' ORDER BY place)
    FROM unnest(${key}) WITH ORDINALITY AS key(attnum, place) JOIN pg_attribute USING (attnum) WHERE attrelid = ${table})`;
}

/** For each foreign key, a query for a row that breaks it. Such a backup could not be restored. */
const REFERENCES = `
  SELECT confrelid::regclass::text AS "table",
    format('SELECT FROM %s AS child WHERE %s AND NOT EXISTS (SELECT FROM %s AS parent WHERE (%s) = (%s)) LIMIT 1',
      conrelid::regclass, ${columnsOf('conrelid', 'conkey', 'child.%I IS NOT NULL', ' AND ')}, confrelid::regclass,
      ${columnsOf('conrelid', 'conkey', 'child.%I', ', ')}, ${columnsOf('confrelid', 'confkey', 'parent.%I', ', ')}) AS orphans
  FROM pg_constraint WHERE contype = 'f' AND convalidated AND connamespace = ${IN_SCHEMA}`;

const KEYS = `SELECT conrelid::regclass::text AS "table", ${columnsOf('conrelid', 'conkey', '%I', ', ')} AS key
  FROM pg_constraint WHERE contype = 'p' AND connamespace = ${IN_SCHEMA}`;

/** Logs that end before their battle's closing entry or a snapshot. */
const CUT_SHORT = `
  SELECT id, coalesce(last.seq, 0) AS seq FROM battle LEFT JOIN LATERAL
    (SELECT seq, hash FROM entry WHERE battle_id = battle.id ORDER BY seq DESC LIMIT 1) AS last ON true
  WHERE ruleset <> '${HIDDEN}' AND ruleset NOT LIKE '${DAMAGED}%'
    AND (last.seq IS NULL OR progress->>'finalHash' <> last.hash
      OR EXISTS (SELECT FROM snapshot WHERE battle_id = battle.id AND seq > last.seq))`;

const HIDE_BROKEN = `
  WITH broken AS (
    SELECT id FROM (${CUT_SHORT}) AS short
    UNION SELECT battle_id FROM entry GROUP BY battle_id HAVING count(*) <> max(seq)
  ), hidden AS (
    UPDATE battle SET ruleset = '${DAMAGED}' || ruleset, due_at = NULL
    WHERE id IN (TABLE broken) AND ruleset NOT LIKE '${DAMAGED}%' RETURNING id
  ) TABLE hidden`;

/** A server's pages cannot be read, but its indexes still count rows that were lost since they were vacuumed. */
async function checkCounts(manager: EntityManager): Promise<void> {
  const count = async (rows: string, way: 'index' | 'table'): Promise<string> => {
    await manager.query(`SET LOCAL enable_indexscan = ${way === 'index'}`);
    const [counted] = await manager.query<[{ count: string }]>(`SELECT count(*) FROM ${rows}`);
    return counted.count;
  };
  const keys = await manager.query<{ table: string; key: string }[]>(KEYS);
  // Postgres takes a plan that is discouraged for a costly one, and would compile it.
  await manager.query('SET LOCAL enable_sort = off; SET LOCAL jit = off');
  for (const { table, key } of keys) {
    const stored = await count(table, 'table');
    const indexed = await count(`(SELECT FROM ${table} ORDER BY ${key}) AS key`, 'index');
    if (stored !== indexed)
      throw new DamagedData(`${table} has ${stored} rows, and its index has ${indexed}`);
  }
}

/** Call it in the backup's transaction. */
export async function checkTables(manager: EntityManager): Promise<void> {
  await checkPages(manager);
  for (const { table, orphans } of await manager.query<{ table: string; orphans: string }[]>(REFERENCES)) {
    if ((await manager.query<unknown[]>(orphans)).length > 0)
      throw new DamagedData(`${table} has lost rows that others refer to`);
  }
  const [short] = await manager.query<{ id: string; seq: number }[]>(CUT_SHORT);
  if (short) throw missingEntry(short.id, short.seq + 1);
  await checkCounts(manager);
}

function entryIn({ columns }: Table, row: string): { battleId: string; entry: Entry } {
  const values = JSON.parse(row) as string[];
  const text = (column: string): string => values[columns.indexOf(column)] as string;
  const json = <Value>(column: string): Value => JSON.parse(text(column)) as Value;
  try {
    const entry: Entry = {
      seq: json('seq'),
      seat: text('seat') as Entry['seat'],
      at: json('at'),
      order: json('order'),
      answers: json('answers'),
      draws: json('draws'),
      events: json('events'),
      waitingFor: json('waiting_for'),
      salt: text('salt'),
      hash: text('hash'),
    };
    return { battleId: text('battle_id'), entry };
  } catch {
    throw new DamagedData(`entry ${text('seq')} of battle ${text('battle_id')} cannot be read`);
  }
}

/** Passes the batches on, and fails at the first break in a log. The entries must come in order. */
export async function* checkingLogs(
  manager: EntityManager,
  batches: AsyncIterable<Batch>,
): AsyncGenerator<Batch> {
  const hidden = await manager.query<{ id: string }[]>(
    `SELECT id FROM battle WHERE ruleset LIKE '${DAMAGED}%'`,
  );
  let last = { battleId: '', entry: BEFORE_FIRST };
  function* check({ table, rows }: Batch): Generator<void> {
    for (const row of rows) {
      const next = entryIn(table, row);
      if (hidden.some(({ id }) => id === next.battleId)) continue;
      yield checkLink(next.battleId, next.battleId === last.battleId ? last.entry : BEFORE_FIRST, next.entry);
      last = next;
    }
  }
  for await (const batch of batches) {
    if (batch.table.name === LOG_TABLE) await runInSlices(check(batch));
    yield batch;
  }
}

/** Whether no log has a gap. 0.1.0 backed up whatever it found, with the entries in no order. */
export async function hasWholeLogs({ batches }: Contents): Promise<boolean> {
  const logs = new Map<string, { entries: number; last: number }>();
  for await (const { table, rows } of batches) {
    for (const row of table.name === LOG_TABLE ? rows : []) {
      const { battleId, entry } = entryIn(table, row);
      const { entries, last } = logs.get(battleId) ?? { entries: 0, last: 0 };
      logs.set(battleId, { entries: entries + 1, last: Math.max(last, entry.seq) });
    }
  }
  return [...logs.values()].every(({ entries, last }) => entries === last);
}

/** After a restore. One broken log must not cost a club all the rest, nor fail every later backup. Gives their ids. */
export async function hideBrokenBattles(manager: EntityManager): Promise<string[]> {
  return (await manager.query<{ id: string }[]>(HIDE_BROKEN)).map(({ id }) => id);
}
