import { forbidden, notFound, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { MembershipRow } from '../../clubs/clubs.entities';
import { mayManage, isAtLeast, roleIn } from '../../callers/roles';
import { personId, type Caller } from '../../callers/caller';
import { callerFor } from '../../credentials/find-callers';
import type { OneTimeLinkRow } from '../accounts.entities';
import type { BattleHooks } from '../../hooks/battle-hooks';

export type LinkTerms = Pick<OneTimeLinkRow, 'purpose'> &
  Partial<Pick<OneTimeLinkRow, 'accountId' | 'clubId' | 'playerId' | 'role'>>;

/**
 * A reset link is the key to a whole account. So a club may make one only for an account that its own link
 * created, or anybody could found a club, invite a victim and reset their password; and only when that account
 * can reach nothing that the issuer cannot.
 */
async function whyClubCannotReset(
  manager: EntityManager,
  battles: BattleHooks,
  issuer: Caller,
  clubId: string,
  accountId: string,
): Promise<Failure | undefined> {
  const holder = await callerFor(manager, accountId);
  const role = roleIn(holder, clubId);
  if (!role) return notFound('member');
  const isMadeByClub = await manager.existsBy(MembershipRow, {
    clubId,
    guestId: accountId,
    madeByClub: true,
  });
  const shared = await battles.sharedBy(manager, accountId, personId(issuer));
  const why = [
    isAtLeast(role, roleIn(issuer, clubId) ?? 'member') && 'This person has as high a role as yours.',
    (holder.account?.isAdministrator || holder.account?.memberships.length !== 1) &&
      'This account also has a role outside this club.',
    !isMadeByClub && 'This account was not made by one of this club’s links.',
    shared.some(({ isLive }) => isLive) && 'You both sit in a battle that is not over.',
  ].find(Boolean);
  return why
    ? forbidden('cannot-reset', `${why} Ask an administrator of the server for the link.`)
    : undefined;
}

/** Why this person cannot make such a link. It is asked again when the link is used. */
export async function whyCannotIssue(
  manager: EntityManager,
  battles: BattleHooks,
  issuer: Caller,
  { clubId, accountId, role }: LinkTerms,
): Promise<Failure | undefined> {
  if (!clubId) {
    return issuer.account?.isAdministrator
      ? undefined
      : forbidden('not-an-administrator', 'Only an administrator can make that link.');
  }
  if (!mayManage(issuer, clubId, role ?? 'member')) {
    return forbidden('not-an-owner', 'Only an owner can invite organisers and owners.');
  }
  return accountId ? whyClubCannotReset(manager, battles, issuer, clubId, accountId) : undefined;
}
