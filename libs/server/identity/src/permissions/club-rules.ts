import { forbidden, isUuid, notFound, queryPrepared } from '@sandtable/server-platform';
import { hasRole, type ClubRole } from '../callers/roles';
import { maySee, takesPart, type ResourceAccess } from './visibility';
import { refusalCodeFor, type Caller } from '../callers/caller';
import { argumentAt, type AccessRequest, type Permission } from './allow';

/** A kind of thing that belongs to a club. */
export interface ClubResource {
  what: string;
  /** Selects the `Holding` whose id is $1: "clubId", visibility and, if it has any, people. */
  sql: string;
  /** For a thing with many people: `sql` gets the caller's guest id as $2, and need name nobody else. */
  asksAboutCaller?: boolean;
}

/** A permission that looks at no battle. */
export type ClubPermission = (
  request: Pick<AccessRequest, 'caller' | 'args' | 'manager'>,
) => ReturnType<Permission>;

/** `argument` names the thing's id, such as `club` or `input.round`. */
type Rule = (owned: ClubResource, argument?: string) => ClubPermission;

function rule(
  allows: (caller: Caller, resource: ResourceAccess) => boolean,
  code: string,
  refusal: (what: string) => string,
): Rule {
  return ({ what, sql, asksAboutCaller }, argument = 'id') =>
    async (request) => {
      const { caller, manager } = request;
      const id = argumentAt(request, argument);
      const values = asksAboutCaller ? [id, caller.guest?.id ?? null] : [id];
      const [resource] = isUuid(id) ? await queryPrepared<ResourceAccess>(manager, sql, values) : [];
      if (!resource) return notFound(what);
      if (allows(caller, resource)) return undefined;
      const message =
        caller.account || caller.token ? refusal(what) : `${refusal(what)} You are not signed in.`;
      return forbidden(refusalCodeFor(caller, code), message);
    };
}

function roleRule(role: ClubRole, code: string): Rule {
  return rule(
    (caller, { clubId }) => hasRole(caller, clubId, role),
    code,
    () => `Only the club's ${role}s can do that.`,
  );
}

export const memberOf = roleRule('member', 'not-a-member');
export const organiserOf = roleRule('organiser', 'not-an-organiser');
export const ownerOf = roleRule('owner', 'not-an-owner');

/** Those whom its visibility lets see it. */
export const viewerOf = rule(maySee, 'not-visible', (what) => `This ${what} is not open to you.`);

/** Those who take part in it. */
export const participantOf = rule(
  takesPart,
  'not-a-participant',
  (what) => `This ${what} is somebody else's.`,
);
