// Every row belongs to the person, club or battle to which its foreign keys lead. They are read from Postgres's
// catalogue, so a new table is counted without being listed.
import { anyOf } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';

/** In order of preference: a note belongs to its author, and not to its battle. */
const OWNERS = ['guest', 'club', 'battle'];
/** About what a row's header and its index entries take. */
const ROW_BYTES = 100;

interface ForeignKey {
  parent: string;
  columns: string[];
  parentColumns: string[];
  cascades: boolean;
  isRequired: boolean;
}

interface Table {
  name: string;
  columns: string[];
  hasUuid: boolean;
  keys: ForeignKey[];
}

/** One way from a table, called `t0`, to the owners of some of its rows. */
interface Path {
  joins: string[];
  conditions: string[];
  owner: string;
  ownerTable: string;
}

function namesOf(table: string, numbers: string): string {
  return `ARRAY(SELECT quote_ident(attname) FROM unnest(${numbers}) WITH ORDINALITY AS part(number, place)
    JOIN pg_attribute ON attrelid = ${table} AND attnum = number ORDER BY place)`;
}

// A key that is set to null when its parent goes, such as an audit line's actor, is no ownership.
const TABLES = `
  SELECT oid::regclass::text AS name,
    ARRAY(SELECT quote_ident(attname) FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped) AS columns,
    EXISTS (SELECT FROM pg_attribute WHERE attrelid = pg_class.oid AND attname = 'id' AND atttypid = 'uuid'::regtype) AS "hasUuid",
    to_json(ARRAY(SELECT json_build_object('parent', confrelid::regclass::text, 'cascades', confdeltype = 'c',
        'columns', ${namesOf('conrelid', 'conkey')}, 'parentColumns', ${namesOf('confrelid', 'confkey')},
        'isRequired', (SELECT bool_and(attnotnull) FROM pg_attribute WHERE attrelid = conrelid AND attnum = ANY(conkey)))
      FROM pg_constraint WHERE conrelid = pg_class.oid AND contype = 'f' AND confdeltype <> 'n' ORDER BY oid)) AS keys
  FROM pg_class WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND has_table_privilege(oid, 'SELECT')`;

/** Keys along which a row is deleted come first. Among those, a person comes before all else, and a battle last. */
function rankOf({ parent, cascades }: ForeignKey): number {
  const nearness = { guest: 0, account: 0, club: 1, battle: 3 }[parent] ?? 2;
  return (cascades ? 0 : 4) + nearness;
}

/** A row follows the first of its keys that is not null, so it is on one path only. */
function pathsFrom(tables: Table[], name: string, visited: string[] = []): Path[] {
  const [here, next] = [`t${visited.length}`, `t${visited.length + 1}`];
  if (OWNERS.includes(name)) return [{ joins: [], conditions: [], owner: `${here}.id`, ownerTable: name }];
  const keys = tables.find((table) => table.name === name)?.keys ?? [];
  const [paths, passedOver]: [Path[], string[]] = [[], []];
  for (const { parent, columns, parentColumns, isRequired } of keys.toSorted(
    (a, b) => rankOf(a) - rankOf(b),
  )) {
    const onward = [name, ...visited].includes(parent) ? [] : pathsFrom(tables, parent, [...visited, name]);
    if (onward.length === 0) continue;
    const pairs = columns.map((column, index) => `${here}.${column} = ${next}.${parentColumns[index]}`);
    for (const { joins, conditions, ...end } of onward) {
      paths.push({
        ...end,
        joins: [`JOIN ${parent} AS ${next} ON ${pairs.join(' AND ')}`, ...joins],
        conditions: [...passedOver, ...conditions],
      });
    }
    if (isRequired) break;
    passedOver.push(`num_nulls(${columns.map((column) => `${here}.${column}`).join(', ')}) > 0`);
  }
  return paths;
}

/** SQL about ownership. Where there is a parameter, `$1` is a list of ids. */
export interface Ownership {
  /** For these owners, rows of `id` and `bytes` that add up to what each one holds. */
  bytesOfOwners: string;
  /** The `id` of each person or club that owns one of these things, whatever they are. */
  ownersOfThings: string;
  /** The `bytes` of the tables that belong to nobody. */
  unownedBytes: string;
}

export async function readOwnership(manager: EntityManager): Promise<Ownership> {
  const tables = await manager.query<Table[]>(TABLES);
  const [sizes, owners, unowned]: [string[], string[], string[]] = [[], [], []];
  for (const { name, columns, hasUuid } of tables) {
    const paths = pathsFrom(tables, name);
    if (paths.length === 0) unowned.push(`pg_total_relation_size('${name.replaceAll("'", "''")}')`);
    // The size of one column is known without fetching a large value; that of a whole row is not.
    const bytes = columns.map((column) => `coalesce(pg_column_size(t0.${column}), 0)`).join(' + ');
    for (const { joins, conditions, owner, ownerTable } of paths) {
      const where = (id: string): string =>
        `FROM ${name} AS t0 ${joins.join(' ')} WHERE ${[`${id} = ${anyOf('$1', 'uuid')}`, ...conditions].join(' AND ')}`;
      sizes.push(`SELECT ${owner} AS id, sum(${ROW_BYTES} + ${bytes}) AS bytes ${where(owner)} GROUP BY 1`);
      if (hasUuid && ownerTable !== 'battle') owners.push(`SELECT ${owner} AS id ${where('t0.id')}`);
    }
  }
  return {
    bytesOfOwners: sizes.join(' UNION ALL '),
    ownersOfThings: owners.join(' UNION '),
    unownedBytes: `SELECT (${unowned.join(' + ')})::float8 AS bytes`,
  };
}
