import { oweTimeCalls } from '@sandtable/server-battles';
import { insertRows } from '@sandtable/server-platform';
import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { CompetitionRow, EntrantRow, GameRow, RoundRow } from '../model/competitions.entities';
import type { LoadedCompetition } from '../model/loaded-competition';
import { WaitingRow } from '../model/waiting.entities';
import { MatchRow, TeamRow } from '../model/teams.entities';

type Row = ObjectLiteral & { id: string };

/** Parents come before their children. */
const TABLES: [EntityTarget<Row>, (competition: LoadedCompetition) => Row[]][] = [
  [CompetitionRow, ({ record }) => [record]],
  [EntrantRow, ({ entrants }) => entrants],
  [WaitingRow, ({ waiting }) => waiting],
  [RoundRow, ({ rounds }) => rounds],
  [TeamRow, ({ teams }) => teams],
  [MatchRow, ({ matches }) => matches],
  [GameRow, ({ games }) => games],
];

/** For each table, its rows as they were. */
export type Snapshot = Row[][];

/** For a competition whose own rows will not be altered. */
export function rowsIn(competition: LoadedCompetition): Snapshot {
  return TABLES.map(([, rowsOf]) => rowsOf(competition));
}

export function snapshotOf(competition: LoadedCompetition): Snapshot {
  return rowsIn(competition).map((rows) => rows.map((row) => ({ ...row })));
}

/** Stores one table's difference, and says whether there was any. */
async function saveTable(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  earlier: Row[],
  later: Row[],
): Promise<boolean> {
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  // A row that both lists share has not been touched.
  const rows = later.filter((row, at) => row !== earlier[at]);
  const before = new Map(earlier.filter((row, at) => row !== later[at]).map((row) => [row.id, row]));
  const kept = new Set(rows.map(({ id }) => id));
  const gone = [...before.keys()].filter((id) => !kept.has(id));
  const changed = rows.filter((row) => {
    const old = before.get(row.id);
    return !old || columns.some(({ propertyName }) => old[propertyName] !== row[propertyName]);
  });
  if (gone.length > 0) await manager.query(`DELETE FROM ${tableName} WHERE id = ANY($1)`, [gone]);
  await insertRows(manager, entity, changed, { replacing: true });
  return gone.length + changed.length > 0;
}

export async function raiseVersion(manager: EntityManager, id: string): Promise<undefined> {
  await manager.increment(CompetitionRow, { id }, 'version', 1);
}

/** Stores what has changed since the snapshot; without one, everything. */
export async function saveCompetition(
  manager: EntityManager,
  competition: LoadedCompetition,
  before: Snapshot = [],
): Promise<void> {
  let hasChanged = competition.notes.length > 0;
  for (const [index, [entity, rowsOf]] of TABLES.entries()) {
    if (await saveTable(manager, entity, before[index] ?? [], rowsOf(competition))) hasChanged = true;
  }
  await oweTimeCalls(manager, competition.timeCalls);
  if (hasChanged) await raiseVersion(manager, competition.record.id);
}
