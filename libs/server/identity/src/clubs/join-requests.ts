import { Injectable } from '@nestjs/common';
import { DAY_MS } from '@sandtable/battle';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  isUuid,
  notFound,
  type Deleted,
  type Failure,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { IsNull, type EntityManager } from 'typeorm';
import { personId, type Caller } from '../callers/caller';
import { callerFor } from '../credentials/find-callers';
import { IdentityHooks } from '../hooks/identity-hooks';
import { audit, mention } from './audit';
import { findWithClubLocked, lockClub } from './club-store';
import { ClubRow, JoinRequestRow, MembershipRow } from './clubs.entities';
import type { JoinRequest, JoinRequestList, OwnRequest } from './join-requests.shapes';
import { joinClub } from './joining';
import { CLUB_LIMITS } from './limits';

async function standingOf(
  manager: EntityManager,
  clubId: string,
  guestId: string,
): Promise<OwnRequest | Failure> {
  if (!isUuid(clubId) || !(await manager.existsBy(ClubRow, { id: clubId }))) return notFound('club');
  if (await manager.existsBy(MembershipRow, { clubId, guestId })) return { status: 'member', mayAskAt: null };
  const request = await manager.findOneBy(JoinRequestRow, { clubId, guestId });
  if (!request?.declinedAt) return { status: request ? 'pending' : 'none', mayAskAt: null };
  const mayAskAt = request.declinedAt.getTime() + CLUB_LIMITS.daysAfterDecline * DAY_MS;
  return mayAskAt > Date.now() ? { status: 'declined', mayAskAt } : { status: 'none', mayAskAt: null };
}

/** Anybody with an account may ask, even of a club that is not public. They learn nothing of it by asking. */
@Injectable()
export class JoinRequests {
  constructor(
    private readonly database: Database,
    private readonly hooks: IdentityHooks,
  ) {}

  async list(clubId: string): Promise<JoinRequestList> {
    const requests = await this.database.manager.query<JoinRequest[]>(
      `SELECT join_request.id, coalesce(name, username) AS name, username, message,
         round(extract(epoch FROM join_request.created_at) * 1000)::float8 AS at
       FROM join_request JOIN account USING (guest_id) JOIN guest ON guest.id = guest_id
       WHERE club_id = $1 AND declined_at IS NULL ORDER BY at`,
      [clubId],
    );
    return { requests };
  }

  own(caller: Caller, clubId: string): Promise<OwnRequest | Failure> {
    return standingOf(this.database.manager, clubId, personId(caller));
  }

  ask(caller: Caller, clubId: string, message: string): Promise<OwnRequest | Failure> {
    const guestId = personId(caller);
    return allOrNothing(this.database.manager, async (manager) => {
      if (isUuid(clubId)) await lockClub(manager, clubId);
      const standing = await standingOf(manager, clubId, guestId);
      if (failed(standing)) return standing;
      if (standing.status === 'member')
        return conflict('already-a-member', 'You belong to this club already.');
      if (standing.status === 'declined') {
        const days = CLUB_LIMITS.daysAfterDecline;
        return conflict('declined', `The club has declined. You may ask again ${days} days after that.`);
      }
      if (standing.status === 'pending') {
        await manager.update(JoinRequestRow, { clubId, guestId }, { message });
        return standing;
      }
      await manager.delete(JoinRequestRow, { clubId, guestId });
      if ((await manager.countBy(JoinRequestRow, { clubId, declinedAt: IsNull() })) >= CLUB_LIMITS.requests)
        return conflict(
          'too-many-requests',
          `This club has ${CLUB_LIMITS.requests} requests to answer. Ask again later.`,
        );
      const id = randomUUID();
      await manager.insert(JoinRequestRow, { id, clubId, guestId, message, createdAt: new Date() });
      for (const tell of this.hooks.onJoinRequest) await tell(manager, { clubId, requestId: id });
      return { status: 'pending', mayAskAt: null };
    });
  }

  async cancel(caller: Caller, clubId: string): Promise<OwnRequest | Failure> {
    const { manager } = this.database;
    if (isUuid(clubId))
      await manager.delete(JoinRequestRow, { clubId, guestId: personId(caller), declinedAt: IsNull() });
    return this.own(caller, clubId);
  }

  answer(caller: Caller, id: string, isApproved: boolean): Promise<Deleted | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      const request = await findWithClubLocked(manager, JoinRequestRow, id);
      if (!request || request.declinedAt) return notFound('request');
      const { clubId, guestId } = request;
      await audit(manager, {
        clubId,
        actor: caller,
        action: isApproved ? 'request-approved' : 'request-declined',
        summary: `${isApproved ? 'Approved' : 'Declined'} the request of ${mention(guestId)} to join.`,
      });
      if (!isApproved) {
        await manager.update(JoinRequestRow, { id }, { declinedAt: new Date(), message: '' });
        return { id };
      }
      const joining = { clubId, role: 'member', playerId: null, madeByClub: false } as const;
      return (await joinClub(manager, await callerFor(manager, guestId), joining)) ?? { id };
    });
  }
}
