import { nameKey } from '@sandtable/competition';
import { conflict, insertRows, type Failure } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager, EntityTarget, FindOptionsWhere } from 'typeorm';
import { mention } from './audit';
import { ClubRow, MembershipRow, PlayerRow } from './clubs.entities';
import type { ClubDetails, PlayerDetails } from './clubs.shapes';
import { CLUB_LIMITS } from './limits';
import type { ClubRole } from '../callers/roles';

export function nameTaken(name: string): Failure {
  return conflict('name-taken', `The roster already has a player called "${name}".`);
}

/** Makes changes to one club's members and roster take turns, until the transaction ends. */
export async function lockClub(manager: EntityManager, clubId: string): Promise<void> {
  await manager.query('SELECT 1 FROM club WHERE id = $1 FOR NO KEY UPDATE', [clubId]);
}

/** Locks the club of the row that has this id, and then reads the row as it is under that lock. */
export async function findWithClubLocked<Row extends { id: string; clubId: string }>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  id: string,
): Promise<Row | null> {
  const find = (): Promise<Row | null> => manager.findOneBy(entity, { id } as FindOptionsWhere<Row>);
  const found = await find();
  if (found) await lockClub(manager, found.clubId);
  return find();
}

/** A club with no members and an empty roster. */
export async function insertClub(
  manager: EntityManager,
  { name, description = '', isPublic = true, isSample = false }: ClubDetails & { isSample?: boolean },
): Promise<ClubRow> {
  const club = { id: randomUUID(), name, description, isPublic, isSample, createdAt: new Date() };
  await manager.insert(ClubRow, club);
  return club;
}

export async function insertMember(
  manager: EntityManager,
  member: { clubId: string; guestId: string; role: ClubRole; madeByClub?: boolean },
): Promise<void> {
  await manager.insert(MembershipRow, { ...member, createdAt: new Date() });
}

/** Adds all, in their order, or none. Call it inside a transaction. */
export async function addPlayers(
  manager: EntityManager,
  clubId: string,
  players: readonly (PlayerDetails & { guestId?: string })[],
): Promise<PlayerRow[] | Failure> {
  await lockClub(manager, clubId);
  if ((await manager.countBy(PlayerRow, { clubId })) + players.length > CLUB_LIMITS.players) {
    return conflict('roster-full', `The limit is ${CLUB_LIMITS.players} players on a roster.`);
  }
  const createdAt = new Date();
  const rows = players.map(({ name, homeClub = null, startingRating = null, guestId = null }) => ({
    id: randomUUID(),
    clubId,
    name,
    nameKey: nameKey(name),
    homeClub,
    startingRating,
    guestId,
    createdAt,
  }));
  const present = await manager.query<{ key: string }[]>(
    'SELECT name_key AS key FROM player WHERE club_id = $1 AND name_key = ANY($2)',
    [clubId, rows.map((row) => row.nameKey)],
  );
  const taken = new Set(present.map(({ key }) => key));
  for (const row of rows) {
    if (taken.has(row.nameKey)) return nameTaken(row.name);
    taken.add(row.nameKey);
  }
  await insertRows(manager, PlayerRow, rows);
  return rows;
}

/** A person's place on a roster. Joining a club gives one. */
export function playerFor(
  manager: EntityManager,
  clubId: string,
  guestId: string,
): Promise<PlayerRow | null> {
  return manager.findOneBy(PlayerRow, { clubId, guestId });
}

/** Deletes the duplicate, and gives the kept place what it lacks. Nothing may refer to the duplicate any more. */
export async function mergePlayerRows(
  manager: EntityManager,
  kept: PlayerRow,
  duplicate: PlayerRow,
): Promise<PlayerRow> {
  const { id, clubId } = kept;
  await manager.delete(PlayerRow, { id: duplicate.id });
  const { guestId, formerGuestId } = (kept.guestId ?? kept.formerGuestId) ? kept : duplicate;
  const merged = {
    guestId,
    formerGuestId,
    homeClub: kept.homeClub ?? duplicate.homeClub,
    startingRating: kept.startingRating ?? duplicate.startingRating,
  };
  await manager.update(PlayerRow, { id }, merged);
  await manager.query(
    'UPDATE audit_entry SET summary = replace(summary, $2, $3) WHERE club_id = $1 AND strpos(summary, $2) > 0',
    [clubId, mention(duplicate.id), mention(kept.id)],
  );
  return { ...kept, ...merged };
}

/** Sets home clubs and starting ratings. What is not given stays. */
export async function updatePlayers(
  manager: EntityManager,
  changes: { id: string; club?: string | null; rating?: number | null }[],
): Promise<void> {
  await manager.query(
    `UPDATE player SET home_club = coalesce(new.club, home_club), starting_rating = coalesce(new.rating, starting_rating)
     FROM json_to_recordset($1) AS new (id uuid, club text, rating float8) WHERE player.id = new.id`,
    [JSON.stringify(changes)],
  );
}

/** Deletes the clubs that have no members but these people, and gives their ids. */
export async function deleteClubsOfOnly(manager: EntityManager, guestIds: string[]): Promise<string[]> {
  const [deleted] = await manager.query<[{ id: string }[], number]>(
    `DELETE FROM club WHERE id IN (SELECT club_id FROM membership WHERE guest_id = ANY($1))
     AND NOT EXISTS (SELECT FROM membership WHERE club_id = club.id AND guest_id <> ALL($1)) RETURNING id`,
    [guestIds],
  );
  return deleted.map(({ id }) => id);
}
