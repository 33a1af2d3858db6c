import { hasRole, type ClubRole } from '../clubs/roles';
import { maySee, takesPart, type Holding } from '../clubs/visibility';
import { forbidden, notFound } from '../../../platform/src/errors/failures';
import { isUuid } from '../../../platform/src/secrets/secrets';
import { codeFor, type Caller } from '../guests/caller';
import { argumentAt, type Attempt, type Permission } from './allow';

/** A kind of thing that belongs to a club. */
export interface Owned {
  what: string;
  /** Selects the `Holding` whose id is $1: "clubId", visibility and, if it has any, people. */
  sql: string;
}

/** A permission that looks at no battle. */
export type ClubPermission = (
  attempt: Pick<Attempt, 'caller' | 'args' | 'manager'>,
) => ReturnType<Permission>;

/** `argument` names the thing's id, such as `club` or `input.round`. */
type Rule = (owned: Owned, argument?: string) => ClubPermission;

function rule(
  allows: (caller: Caller, holding: Holding) => boolean,
  code: string,
  refusal: (what: string) => string,
): Rule {
  return ({ what, sql }, argument = 'id') =>
    async (attempt) => {
      const { caller, manager } = attempt;
      const id = argumentAt(attempt, argument);
      const [holding] = isUuid(id) ? await manager.query<Holding[]>(sql, [id]) : [];
      if (!holding) return notFound(what);
      if (allows(caller, holding)) return undefined;
      const message =
        caller.account || caller.token ? refusal(what) : `${refusal(what)} You are not signed in.`;
      return forbidden(codeFor(caller, code), message);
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
