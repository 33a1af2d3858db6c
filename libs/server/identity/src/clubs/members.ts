import { Injectable } from '@nestjs/common';
import {
  AFTER_AGE,
  ageParameters,
  allOrNothing,
  Database,
  failed,
  forbidden,
  isUuid,
  newestFirstPage,
  notFound,
  type Connection,
  type Deleted,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { personId, type Caller } from '../callers/caller';
import { refreshRoles } from '../credentials/find-callers';
import { LiveAccess } from '../credentials/live-access';
import { expireClubTokensOf } from '../credentials/credential-store';
import { audit, mention } from './audit';
import { lockClub } from './club-store';
import { MembershipRow, PlayerRow } from './clubs.entities';
import type { Member } from './clubs.shapes';
import { refusalIfLastOwner, roleInWords } from './joining';
import { mayManage, type ClubRole } from '../callers/roles';

type Row = Pick<Member, 'id' | 'name' | 'role' | 'playerId'> & { createdAt: Date };

/** Done in a change's transaction before the club is locked, and undone if the change fails. */
type FirstStep = (manager: EntityManager) => Promise<Failure | undefined>;

const MEMBERS = `
  SELECT id, name, role, player_id AS "playerId", created_at AS "createdAt" FROM (
    SELECT guest_id AS id, club_id, coalesce(player.name, guest.name, '') AS name, role, player.id AS player_id, membership.created_at
    FROM membership LEFT JOIN player USING (club_id, guest_id) JOIN guest ON guest.id = guest_id) AS member`;

function memberOf(caller: Caller, { createdAt, ...row }: Row): Member {
  return { ...row, mine: row.id === caller.account?.id, joinedAt: createdAt.getTime() };
}

/** Gives their ids. */
async function endTokensOfFormerOwner(
  manager: EntityManager,
  clubId: string,
  guestId: string,
): Promise<string[]> {
  if (await manager.existsBy(MembershipRow, { clubId, guestId, role: 'owner' })) return [];
  const ended = await expireClubTokensOf(manager, guestId, clubId);
  for (const { id, name } of ended) {
    const summary = `Ended the API token "${name}", since ${mention(guestId)} made it and is not an owner.`;
    await audit(manager, { clubId, actor: null, action: 'token-revoked', summary, subjectId: id });
  }
  return ended.map(({ id }) => id);
}

@Injectable()
export class Members {
  /** Other modules' steps, for the transaction in which a member leaves or is removed. */
  readonly onRemoval: ((manager: EntityManager, clubId: string, guestId: string) => Promise<unknown>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly live: LiveAccess,
  ) {}

  list(caller: Caller, clubId: string, page: ForwardPage): Promise<Connection<Member>> {
    return newestFirstPage(
      page,
      (after, limit) =>
        this.database.manager.query<Row[]>(`${MEMBERS} WHERE club_id = $4 AND ${AFTER_AGE}`, [
          ...ageParameters(after, limit),
          clubId,
        ]),
      (row) => memberOf(caller, row),
    );
  }

  setRole(caller: Caller, clubId: string, guestId: string, role: ClubRole): Promise<Member | Failure> {
    return this.change(caller, clubId, guestId, async (manager, row) => {
      if (!mayManage(caller, clubId, 'owner'))
        return forbidden('not-an-owner', 'You are no longer an owner.');
      if (row.role === role) return memberOf(caller, row);
      const refusal = await refusalIfLastOwner(manager, guestId, clubId);
      if (refusal) return refusal;
      await manager.update(MembershipRow, { clubId, guestId }, { role });
      const summary = `Made ${mention(guestId)} ${roleInWords(role)}.`;
      await audit(manager, { clubId, actor: caller, action: 'role-changed', summary });
      return memberOf(caller, { ...row, role });
    });
  }

  /** Their place stays on the roster with its results, and is theirs again if they come back. */
  remove(caller: Caller, clubId: string, guestId: string, first: FirstStep): Promise<Deleted | Failure> {
    const isLeaving = guestId === personId(caller);
    const work = async (manager: EntityManager, { role }: Row): Promise<Deleted | Failure> => {
      if (!isLeaving && !mayManage(caller, clubId, role)) {
        return forbidden('not-an-owner', 'Only an owner can remove organisers and owners.');
      }
      const refusal = await refusalIfLastOwner(manager, guestId, clubId);
      if (refusal) return refusal;
      await manager.delete(MembershipRow, { clubId, guestId });
      for (const step of this.onRemoval) await step(manager, clubId, guestId);
      await manager.update(PlayerRow, { clubId, guestId }, { guestId: null, formerGuestId: guestId });
      const summary = isLeaving ? 'Left the club.' : `Removed ${mention(guestId)} from the club.`;
      await audit(manager, { clubId, actor: caller, action: 'member-left', summary });
      return { id: guestId };
    };
    return this.change(caller, clubId, guestId, work, first);
  }

  private async change<Result>(
    caller: Caller,
    clubId: string,
    guestId: string,
    work: (manager: EntityManager, member: Row) => Promise<Result | Failure>,
    first?: FirstStep,
  ): Promise<Result | Failure> {
    if (!isUuid(guestId)) return notFound('member');
    let endedTokens: string[] = [];
    const result = await allOrNothing(this.database.manager, async (manager) => {
      const refusal = await first?.(manager);
      if (refusal) return refusal;
      await lockClub(manager, clubId);
      // Another owner may have changed the caller's role while this waited for the lock.
      await refreshRoles(manager, caller);
      const [row] = await manager.query<Row[]>(`${MEMBERS} WHERE club_id = $1 AND id = $2`, [
        clubId,
        guestId,
      ]);
      const done = row ? await work(manager, row) : notFound('member');
      if (!failed(done)) endedTokens = await endTokensOfFormerOwner(manager, clubId, guestId);
      return done;
    });
    await refreshRoles(this.database.manager, caller);
    for (const id of [guestId, ...endedTokens]) await this.live.recheck(id);
    return result;
  }
}
