// Brings a copy of a competition up to date, by reading only the rows that `competition_write` names.
import { queryPrepared } from '@sandtable/server-platform';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { RoundRow } from '../model/competitions.entities';
import {
  LoadedCompetition,
  type EntrantRecord,
  type GameRecord,
  type UncountedRecord,
} from '../model/loaded-competition';
import { loadTeams, loadWaiting, selectEntrants, selectGames, selectRecords, selectRows } from './loading';

/** Which transactions a copy has seen. Their numbers hold only for one run of the database server. */
export interface Moment {
  snapshot: string;
  /** The transaction that took the snapshot, which may pass for finished in it though it has yet to write. */
  taker: string | null;
  serverStart: string;
}

/** A competition's own row as it is now, and what else has been written since an earlier moment. */
export interface Writes {
  record: UncountedRecord;
  moment: Moment;
  written: { source: string; id: string }[];
}

// A restored backup may hold the numbers of another server's transactions, which have not happened here.
const SINCE = `json_build_object('snapshot', pg_current_snapshot()::text, 'taker', pg_current_xact_id_if_assigned()::text,
    'serverStart', pg_postmaster_start_time()) AS moment,
  (SELECT coalesce(json_agg(json_build_object('source', source, 'id', row_id)), '[]') FROM competition_write
   WHERE scope_id IN (competition.id, club.id) AND (NOT pg_visible_in_snapshot(xid, $2) OR xid = $3)
     AND xid >= pg_snapshot_xmin($2) AND xid < pg_snapshot_xmax(pg_current_snapshot())) AS written`;

export async function writesSince(
  manager: EntityManager,
  id: string,
  since: Moment | undefined,
): Promise<Writes | undefined> {
  const [row] = await queryPrepared<UncountedRecord & Omit<Writes, 'record'>>(
    manager,
    `${selectRecords(manager, SINCE)} WHERE competition.id = $1`,
    [id, since?.snapshot ?? null, since?.taker ?? null],
  );
  if (!row) return undefined;
  const { moment, written, ...record } = row;
  return { record, moment, written };
}

export function isUpToDate({ record: known }: LoadedCompetition, { record, written }: Writes): boolean {
  return written.length === 0 && isDeepStrictEqual(known, { ...record, entrantCount: known.entrantCount });
}

/** `ids` are those of the rows that were written. One that is not among `fresh` has been deleted. */
function merged<Row extends { id: string }>(
  rows: Row[],
  ids: string[],
  fresh: Row[],
  order: (one: Row, other: Row) => number,
): Row[] {
  if (ids.length + fresh.length === 0) return rows;
  const stale = new Set([...ids, ...fresh.map(({ id }) => id)]);
  return rows
    .filter(({ id }) => !stale.has(id))
    .concat(fresh)
    .sort(order);
}

/** A new copy, which shares with the old one every row that has not been written. */
export async function caughtUp(
  manager: EntityManager,
  old: LoadedCompetition,
  { record, written }: Writes,
): Promise<LoadedCompetition> {
  const idsIn = (sources: RegExp): string[] =>
    written.filter(({ source }) => sources.test(source)).map(({ id }) => id);
  const load = async <Row>(sql: string, ids: string[]): Promise<Row[]> =>
    ids.length > 0 ? manager.query<Row[]>(sql, [ids]) : [];

  const players = new Set(idsIn(/^player$/));
  const renamed = (players.size > 0 ? old.entrants : []).filter(
    ({ playerId, partnerId }) => players.has(playerId) || players.has(partnerId ?? ''),
  );
  const entrantIds = [...idsIn(/^entrant$/), ...renamed.map(({ id }) => id)];
  const [roundIds, gameIds] = [idsIn(/^competition_round$/), idsIn(/^(game|battle|seat .*)$/)];
  const entrants = merged(
    old.entrants,
    entrantIds,
    await load<EntrantRecord>(`${selectEntrants(manager)} WHERE entrant.id = ANY($1)`, entrantIds),
    (a, b) => a.position - b.position,
  );
  const rounds = merged(
    old.rounds,
    roundIds,
    await load<RoundRow>(`${selectRows(manager, RoundRow)} WHERE id = ANY($1)`, roundIds),
    (a, b) => a.number - b.number,
  );
  const games = merged(
    old.games,
    gameIds,
    await load<GameRecord>(`${selectGames(manager)} WHERE id = ANY($1)`, gameIds),
    (a, b) => a.round - b.round || a.number - b.number,
  );
  const entrantCount =
    entrants === old.entrants ? old.record.entrantCount : entrants.filter(({ dropped }) => !dropped).length;
  const competition = new LoadedCompetition({ ...record, entrantCount }, entrants, rounds, games);

  if (idsIn(/^(team|team_match|entrant)$/).length > 0 || !competition.teamRules !== !old.teamRules)
    await loadTeams(manager, [competition]);
  else Object.assign(competition, { teams: old.teams, matches: old.matches });
  const hasMoved = idsIn(/^waiting_entry$/).length > 0 || (old.waiting.length > 0 && players.size > 0);
  competition.waiting = hasMoved ? await loadWaiting(manager, record) : old.waiting;
  return competition;
}
