import { z } from 'zod';
import type { Caller, CallerAccount } from './caller';

export const clubRoleSchema = z.enum(['member', 'organiser', 'owner']).meta({
  id: 'ClubRole',
  description: 'A member plays, an organiser runs competitions, and an owner also runs the club.',
});

export type ClubRole = z.infer<typeof clubRoleSchema>;

/** Whether a role can do all that another can. */
export function isAtLeast(role: ClubRole | null | undefined, least: ClubRole): boolean {
  return !!role && clubRoleSchema.options.indexOf(role) >= clubRoleSchema.options.indexOf(least);
}

/** A token is never more than an organiser, and is that only with the scope for it. */
function membershipsOf({ account, token }: Caller): CallerAccount['memberships'] {
  const own = account?.memberships ?? [];
  if (!token) return own;
  const most = token.scopes.includes('organise') ? 'organiser' : 'member';
  if (token.clubId) return [{ clubId: token.clubId, role: most }];
  return own.map(({ clubId, role }) => ({ clubId, role: isAtLeast(role, most) ? most : role }));
}

export function roleIn(caller: Caller, clubId: string | null): ClubRole | undefined {
  return membershipsOf(caller).find((each) => each.clubId === clubId)?.role;
}

/** An owner is an organiser too, and both are members. */
export function hasRole(caller: Caller, clubId: string | null, least: ClubRole): boolean {
  return isAtLeast(roleIn(caller, clubId), least);
}

/** The clubs in which the caller has at least this role, for a list's SQL. */
export function clubsOf(caller: Caller, least: ClubRole = 'member'): string[] {
  return membershipsOf(caller)
    .filter(({ role }) => isAtLeast(role, least))
    .map(({ clubId }) => clubId);
}

/** An organiser deals with members, and an owner with everybody. */
export function mayManage(caller: Caller, clubId: string, role: ClubRole): boolean {
  return hasRole(caller, clubId, role === 'member' ? 'organiser' : 'owner');
}

/** SQL: whether this person is an organiser or an owner of this club. */
export function isOrganiserSql(person: string, club: string): string {
  return `EXISTS (SELECT FROM membership
    WHERE membership.guest_id = ${person} AND membership.club_id = ${club} AND role <> 'member')`;
}
