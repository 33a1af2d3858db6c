import { groupBy } from '@sandtable/battle';
import { battleOutlineSql } from '@sandtable/server-battles';
import { isOrganiserSql } from '@sandtable/server-identity';
import { isUuid, queryPrepared } from '@sandtable/server-platform';
import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { CompetitionRow, EntrantRow, GameRow, RoundRow } from '../model/competitions.entities';
import {
  LoadedCompetition,
  type CompetitionRecord,
  type EntrantRecord,
  type GameRecord,
  type UncountedRecord,
} from '../model/loaded-competition';
import { WaitingRow, type WaitingRecord } from '../model/waiting.entities';
import { OWN_GAME } from './game-lookup';
import { MatchRow, TeamRow } from '../model/teams.entities';
import { tidyTeams } from '../model/teams';

/** A select list under the entity's own names. Plain rows load several times faster than entities. */
function columnsOf(manager: EntityManager, entity: EntityTarget<ObjectLiteral>): string {
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  return columns.map((each) => `${tableName}."${each.databaseName}" AS "${each.propertyName}"`).join(', ');
}

export function selectRows(manager: EntityManager, entity: EntityTarget<ObjectLiteral>): string {
  return `SELECT ${columnsOf(manager, entity)} FROM ${manager.dataSource.getMetadata(entity).tableName}`;
}

/** Selects `UncountedRecord`s, and any `more` columns. */
export function selectRecords(manager: EntityManager, more?: string): string {
  return `SELECT ${columnsOf(manager, CompetitionRow)}, club.name AS "clubName", club.is_sample AS "isSample",
       (SELECT ${OWN_GAME} FROM club_game WHERE club_game.club_id = club.id AND club_game.id::text = ruleset) AS "ownGame",
       (SELECT count(published_at)::int FROM competition_round WHERE competition_id = competition.id) AS "currentRound",
       plain_key_holders IS NOT NULL AND NOT EXISTS (SELECT FROM unnest(plain_key_holders) AS holder
         WHERE NOT ${isOrganiserSql('holder', 'club.id')}) AS "hasPlainKeys" ${more ? `, ${more}` : ''}
     FROM competition JOIN club ON club.id = club_id`;
}

/** `condition` is SQL that follows WHERE. */
export function loadCompetitionRecords(
  manager: EntityManager,
  condition: string,
  parameters: unknown[],
): Promise<CompetitionRecord[]> {
  const count = `(SELECT count(*)::int FROM entrant WHERE competition_id = competition.id AND NOT dropped) AS "entrantCount"`;
  return manager.query(`${selectRecords(manager, count)} WHERE ${condition}`, parameters);
}

export async function loadRecord(manager: EntityManager, id: string): Promise<UncountedRecord | undefined> {
  const sql = `${selectRecords(manager)} WHERE competition.id = $1`;
  return (await queryPrepared<UncountedRecord>(manager, sql, [id]))[0];
}

export function selectGames(manager: EntityManager): string {
  return `SELECT ${columnsOf(manager, GameRow)},
    CASE WHEN battle_id IS NOT NULL THEN ${battleOutlineSql('game.battle_id')} END AS battle FROM game`;
}

export function selectEntrants(manager: EntityManager): string {
  return `SELECT ${columnsOf(manager, EntrantRow)}, concat_ws(' & ', player.name, partner.name) AS name, player.guest_id AS "guestId",
      player.former_guest_id IS NOT NULL AS "hasLeftClub",
      CASE WHEN partner_id IS NOT NULL THEN
        json_build_object('playerId', partner.id, 'name', partner.name, 'guestId', partner.guest_id) END AS partner
    FROM entrant JOIN player ON player.id = player_id LEFT JOIN player AS partner ON partner.id = partner_id`;
}

/** `condition` is constant SQL whose parameters begin at $2. */
export async function loadEntrant(
  manager: EntityManager,
  competitionId: string,
  condition: string,
  parameters: unknown[],
): Promise<EntrantRecord | undefined> {
  const sql = `${selectEntrants(manager)} WHERE competition_id = $1 AND (${condition})`;
  return (await queryPrepared<EntrantRecord>(manager, sql, [competitionId, ...parameters]))[0];
}

/** Fills in the teams and matches of those that have any. */
export async function loadTeams(manager: EntityManager, competitions: LoadedCompetition[]): Promise<void> {
  const withTeams = competitions.filter(({ teamRules }) => teamRules);
  if (withTeams.length === 0) return;
  const rowsOf = async <Row extends TeamRow | MatchRow>(
    entity: EntityTarget<Row>,
    order: string,
  ): Promise<Map<string, Row[]>> => {
    const sql = `${selectRows(manager, entity)} WHERE competition_id = ANY($1) ORDER BY ${order}`;
    const rows = await manager.query<Row[]>(sql, [withTeams.map(({ record }) => record.id)]);
    return groupBy(rows, ({ competitionId }) => competitionId);
  };
  const [teams, matches] = [await rowsOf(TeamRow, 'position'), await rowsOf(MatchRow, 'round, number')];
  for (const competition of withTeams) {
    competition.teams = teams.get(competition.record.id) ?? [];
    competition.matches = matches.get(competition.record.id) ?? [];
    // Entrants may have been removed while the plan had no teams.
    tidyTeams(competition);
  }
}

/**
 * Four queries, however many competitions, and two more if any has teams. With `onlyGames` each holds just those games and their
 * players and rounds, which is enough to show them and for nothing else.
 */
export async function loadCompetitions(
  manager: EntityManager,
  ids: readonly string[],
  onlyGames: readonly string[] | null = null,
): Promise<LoadedCompetition[]> {
  const rowsOf = async <Row extends { competitionId: string }>(sql: string): Promise<Map<string, Row[]>> =>
    groupBy(await manager.query<Row[]>(sql, [ids, onlyGames]), ({ competitionId }) => competitionId);

  const records = await loadCompetitionRecords(manager, 'competition.id = ANY($1)', [ids]);
  const entrants = await rowsOf<EntrantRecord>(
    `${selectEntrants(manager)}
     WHERE competition_id = ANY($1) AND ($2::uuid[] IS NULL
       OR entrant.id IN (SELECT unnest(ARRAY[first_id, second_id]) FROM game WHERE id = ANY($2)))
     ORDER BY position`,
  );
  const rounds = await rowsOf<RoundRow>(
    `${selectRows(manager, RoundRow)}
     WHERE competition_id = ANY($1) AND ($2::uuid[] IS NULL
       OR (competition_id, number) IN (SELECT competition_id, round FROM game WHERE id = ANY($2)))
     ORDER BY number`,
  );
  const games = await rowsOf<GameRecord>(
    `${selectGames(manager)} WHERE competition_id = ANY($1) AND ($2::uuid[] IS NULL OR id = ANY($2))
     ORDER BY round, number`,
  );
  const competitions = records.map(
    (record) =>
      new LoadedCompetition(
        record,
        entrants.get(record.id) ?? [],
        rounds.get(record.id) ?? [],
        games.get(record.id) ?? [],
      ),
  );
  if (!onlyGames) await loadTeams(manager, competitions);
  return competitions;
}

/** Makes changes to one competition take turns, in every process, until the transaction ends. */
export async function lockCompetition(manager: EntityManager, id: string): Promise<void> {
  if (isUuid(id)) await manager.query('SELECT 1 FROM competition WHERE id = $1 FOR NO KEY UPDATE', [id]);
}

/** Runs several reads against one state of the database. In a transaction, the caller has seen to that. */
export function atOneMoment<Value>(
  manager: EntityManager,
  read: (manager: EntityManager) => Promise<Value>,
): Promise<Value> {
  return manager.queryRunner?.isTransactionActive
    ? read(manager)
    : manager.transaction('REPEATABLE READ', read);
}

/** A place that came in a club file passes for a member's until it is claimed, so that it keeps its turn. */
export async function loadWaiting(
  manager: EntityManager,
  { id, clubId }: CompetitionRow,
): Promise<WaitingRecord[]> {
  const rows = await manager.query<(WaitingRecord & { holder: string | null })[]>(
    `SELECT ${columnsOf(manager, WaitingRow)}, coalesce(player.name, given_name) AS name, player.guest_id AS holder,
       EXISTS (SELECT FROM membership WHERE club_id = $2 AND guest_id = player.guest_id)
         OR player_id IS NOT NULL AND coalesce(player.guest_id, former_guest_id) IS NULL AS "isMember"
     FROM waiting_entry LEFT JOIN player
       ON (player.guest_id = waiting_entry.guest_id OR player.id = player_id) AND club_id = $2
     WHERE competition_id = $1 ORDER BY position`,
    [id, clubId],
  );
  return rows.map(({ holder, ...row }) => ({ ...row, guestId: row.guestId ?? holder }));
}

/** With its waiting list, which `loadCompetitions` leaves out. */
export async function loadCompetition(
  manager: EntityManager,
  id: string,
): Promise<LoadedCompetition | undefined> {
  if (!isUuid(id)) return undefined;
  return atOneMoment(manager, async (reader) => {
    const [competition] = await loadCompetitions(reader, [id]);
    if (competition) competition.waiting = await loadWaiting(reader, competition.record);
    return competition;
  });
}
