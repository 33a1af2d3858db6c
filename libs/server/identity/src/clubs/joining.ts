import { nameKey } from '@sandtable/competition';
import { conflict, failed, type Failure } from '@sandtable/server-platform';
import { IsNull, type EntityManager } from 'typeorm';
import { personId, type Caller } from '../callers/caller';
import { refreshRoles } from '../credentials/find-callers';
import { audit, mention } from './audit';
import { addPlayers, insertClub, insertMember, lockClub, playerFor } from './club-store';
import { JoinRequestRow, MembershipRow, PlayerRow, type ClubRow } from './clubs.entities';
import type { ClubDetails } from './clubs.shapes';
import { CLUB_LIMITS } from './limits';
import { clubsOf, isAtLeast, type ClubRole } from '../callers/roles';

/** Postgres's codes for a delete that a foreign key stops. */
const STILL_REFERENCED = ['23503', '23001'];

interface Joining {
  clubId: string;
  role: ClubRole;
  /** The place that they claim, in place of a new one. */
  playerId: string | null;
  madeByClub: boolean;
}

/** The first of a series of names that nobody on the roster has. */
export async function freeName(
  manager: EntityManager,
  clubId: string,
  nameAt: (turn: number) => string,
): Promise<string> {
  for (let turn = 1; ; turn++) {
    const name = nameAt(turn);
    if (!(await manager.existsBy(PlayerRow, { clubId, nameKey: nameKey(name) }))) return name;
  }
}

/** False when a competition refers to the player. The transaction can go on either way. */
export async function deleteUnusedPlayer(manager: EntityManager, id: string): Promise<boolean> {
  try {
    await manager.transaction(async (savepoint) => {
      // A deferred foreign key would object only at the commit.
      await savepoint.query('SET CONSTRAINTS ALL IMMEDIATE');
      await savepoint.delete(PlayerRow, { id });
    });
    return true;
  } catch (error) {
    if (STILL_REFERENCED.includes(String((error as { code?: string }).code))) return false;
    throw error;
  }
}

async function nameOf(manager: EntityManager, guestId: string): Promise<string> {
  const [{ own }] = await manager.query<[{ own: string }]>(
    'SELECT coalesce(name, username) AS own FROM guest JOIN account ON guest_id = id WHERE id = $1',
    [guestId],
  );
  return own;
}

/** Gives a member their old place or a new one, and never a namesake's. */
export async function ensurePlace(
  manager: EntityManager,
  clubId: string,
  guestId: string,
): Promise<Failure | undefined> {
  if (await playerFor(manager, clubId, guestId)) return undefined;
  const former = await manager.findOneBy(PlayerRow, { clubId, formerGuestId: guestId });
  if (former)
    return void (await manager.update(PlayerRow, { id: former.id }, { guestId, formerGuestId: null }));
  return [await addOwnPlace(manager, clubId, guestId, await nameOf(manager, guestId))].find(failed);
}

/** A name that the roster has already gets a number. Lock the club first. */
export async function addOwnPlace(
  manager: EntityManager,
  clubId: string,
  guestId: string | undefined,
  own: string,
): Promise<PlayerRow | Failure> {
  const name = await freeName(manager, clubId, (turn) =>
    turn === 1 ? own : `${own.slice(0, 72).replace(/\p{Surrogate}$/u, '')} (${turn})`,
  );
  const added = await addPlayers(manager, clubId, [{ name, guestId }]);
  return failed(added) ? added : (added[0] as PlayerRow);
}

async function claimPlace(
  manager: EntityManager,
  clubId: string,
  id: string,
  guestId: string,
): Promise<Failure | undefined> {
  const held = await playerFor(manager, clubId, guestId);
  if (held && !(await deleteUnusedPlayer(manager, held.id))) {
    return conflict(
      'has-a-place',
      `You already play in this club as ${held.name}. An organiser can merge the two places.`,
    );
  }
  const { affected } = await manager.update(
    PlayerRow,
    { id, guestId: IsNull() },
    { guestId, formerGuestId: null },
  );
  return affected ? undefined : conflict('already-claimed', 'Somebody has claimed this place.');
}

/** A link never lowers a role. Lock the club first, and roll back if it fails. */
export async function joinClub(
  manager: EntityManager,
  actor: Caller,
  { clubId, role, playerId, madeByClub }: Joining,
): Promise<Failure | undefined> {
  const guestId = personId(actor);
  const present = await manager.findOneBy(MembershipRow, { clubId, guestId });
  if (!present) await insertMember(manager, { clubId, guestId, role, madeByClub });
  else if (!isAtLeast(present.role, role)) await manager.update(MembershipRow, { clubId, guestId }, { role });
  else if (!playerId)
    return conflict('already-a-member', 'You belong to this club already. Pass the link on.');
  await manager.delete(JoinRequestRow, { clubId, guestId });
  const summary = playerId ? `Claimed the place of ${mention(playerId)}.` : `Joined as ${roleInWords(role)}.`;
  await audit(manager, { clubId, actor, action: playerId ? 'place-claimed' : 'member-joined', summary });
  return playerId ? claimPlace(manager, clubId, playerId, guestId) : ensurePlace(manager, clubId, guestId);
}

export function roleInWords(role: ClubRole): string {
  return role === 'member' ? 'a member' : `an ${role}`;
}

/** A new club that the caller owns. Without `roster`, give them a place with `ensurePlace` afterwards. */
export async function foundClub(
  manager: EntityManager,
  caller: Caller,
  details: ClubDetails & { isSample?: boolean },
  { roster = true } = {},
): Promise<ClubRow | Failure> {
  if (clubsOf(caller, 'owner').length >= CLUB_LIMITS.ownedClubs) {
    return conflict('too-many-clubs', `The limit is ${CLUB_LIMITS.ownedClubs} clubs for one owner.`);
  }
  const club = await insertClub(manager, details);
  const [clubId, guestId] = [club.id, personId(caller)];
  await insertMember(manager, { clubId, guestId, role: 'owner' });
  if (roster) await ensurePlace(manager, clubId, guestId);
  await audit(manager, { clubId, actor: caller, action: 'club-founded', summary: 'Founded the club.' });
  await refreshRoles(manager, caller);
  return club;
}

/** Why a person cannot stop being an owner, of one club or of all. It locks those clubs. */
export async function refusalIfLastOwner(
  manager: EntityManager,
  guestId: string,
  clubId?: string,
): Promise<Failure | undefined> {
  const clubs = await manager.query<{ id: string; name: string; isSample: boolean }[]>(
    `SELECT id, name, is_sample AS "isSample" FROM club JOIN membership ON club_id = id
     WHERE guest_id = $1 AND id = coalesce($2, id) ORDER BY id`,
    [guestId, clubId ?? null],
  );
  for (const { id, name, isSample } of clubs) {
    await lockClub(manager, id);
    const owners = await manager.findBy(MembershipRow, { clubId: id, role: 'owner' });
    if (!isSample && owners.length === 1 && owners[0]?.guestId === guestId) {
      return conflict(
        'last-owner',
        `${name} would have no owner. Make somebody else an owner, or delete the club.`,
      );
    }
  }
  return undefined;
}
