import type { EntityManager } from 'typeorm';
import { mayManage, reaches, roleIn } from '../../clubs/roles';
import { forbidden, notFound, type Failure } from '../../../../platform/src/common/failures';
import type { Caller } from '../../guests/caller';
import { callerFor } from '../../guests/callers';
import type { OneTimeLinkRow } from '../accounts.entities';

export type LinkTerms = Pick<OneTimeLinkRow, 'purpose'> &
  Partial<Pick<OneTimeLinkRow, 'accountId' | 'clubId' | 'playerId' | 'role'>>;

/**
 * A reset link is the key to a whole account. So a club may make one only for an account that its own link
 * created, or anybody could found a club, invite his victim and reset his password; and only when that account
 * can reach nothing that the issuer cannot.
 */
async function whyClubCannotReset(
  manager: EntityManager,
  issuer: Caller,
  clubId: string,
  accountId: string,
): Promise<Failure | undefined> {
  const holder = await callerFor(manager, accountId);
  const role = roleIn(holder, clubId);
  if (!role) return notFound('member');
  const [{ isSponsored, hasSecrets }] = await manager.query<[{ isSponsored: boolean; hasSecrets: boolean }]>(
    `SELECT EXISTS (SELECT 1 FROM membership WHERE club_id = $1 AND guest_id = $2 AND sponsored) AS "isSponsored",
       EXISTS (SELECT 1 FROM seat theirs JOIN seat mine USING (battle_id) JOIN battle ON battle.id = battle_id
               WHERE theirs.guest_id = $2 AND mine.guest_id = $3 AND progress->>'phase' <> 'closed') AS "hasSecrets"`,
    [clubId, accountId, issuer.account?.id],
  );
  const why = [
    reaches(role, roleIn(issuer, clubId) ?? 'member') && 'This person has as high a role as yours.',
    (holder.account?.isAdministrator || holder.account?.memberships.length !== 1) &&
      'This account also has a role outside this club.',
    !isSponsored && 'This account was not made by one of this club’s links.',
    hasSecrets && 'You both sit in a battle that is not over.',
  ].find(Boolean);
  return why
    ? forbidden('cannot-reset', `${why} Ask an administrator of the server for the link.`)
    : undefined;
}

/** Why this person cannot make such a link. It is asked again when the link is used. */
export async function lackOfAuthority(
  manager: EntityManager,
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
  return accountId ? whyClubCannotReset(manager, issuer, clubId, accountId) : undefined;
}
