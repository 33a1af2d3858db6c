import {
  anyAccount,
  anyPerson,
  CLUB,
  clubsOf,
  memberOf,
  organiserOf,
  participantOf,
  viewerOf,
  type Caller,
  type ClubPermission,
  type ClubResource,
  type Permission,
} from '@sandtable/server-identity';
import { forbidden, isUuid } from '@sandtable/server-platform';
import type { Admission, Purpose } from '../model/keys';
import { admit } from './admitting';
import { namedIn } from './competition-request';
import { IS_ENTRANT } from '../model/pairs';

const COMPETITION: ClubResource = {
  what: 'competition',
  sql: `SELECT club_id AS "clubId", CASE status WHEN 'draft' THEN 'private' ELSE visibility END AS visibility,
          ARRAY(SELECT guest_id FROM player WHERE club_id = competition.club_id AND guest_id = $2 AND status <> 'draft'
            AND (EXISTS (SELECT FROM entrant WHERE competition_id = $1 AND player_id = player.id)
              OR $1 IN (SELECT competition_id FROM entrant WHERE partner_id = player.id))) AS people
        FROM competition WHERE id = $1`,
  asksAboutCaller: true,
};

/** The same rule for a list: SQL on `competition`, with `visibleTo`'s values as $1 to $3. */
export const IS_VISIBLE = `(competition.club_id = ANY($1) OR status <> 'draft' AND (
  visibility = 'public' OR visibility = 'club' AND competition.club_id = ANY($2) OR competition.id IN
    (SELECT competition_id FROM entrant JOIN player ON ${IS_ENTRANT} WHERE guest_id = $3)))`;

export function visibleTo(caller: Caller): unknown[] {
  return [clubsOf(caller, 'organiser'), clubsOf(caller), (!caller.onlySeat && caller.guest?.id) || null];
}

/** GraphQL and REST give the id under two names. */
function onCompetition(rule: (owned: ClubResource, argument: string) => ClubPermission): ClubPermission {
  return (attempt) => rule(COMPETITION, 'id' in attempt.args ? 'id' : 'competition')(attempt);
}

const WRONG_KEY = forbidden(
  'wrong-key',
  'This link does not allow that, or has ended. Ask an organiser for a new one.',
);

/** With no `links`, any key for the purpose will do. */
function keyFor(purpose: Purpose, ...links: Admission['link'][]): ClubPermission {
  return async ({ args, manager }) => {
    const admission = await admit(manager, namedIn(args), purpose);
    return admission && (links.length === 0 || links.includes(admission.link)) ? undefined : WRONG_KEY;
  };
}

/** With a key that does not work, that is the reason to give. */
function orByKey(permission: ClubPermission, byKey: ClubPermission): ClubPermission {
  return async (attempt) => {
    const refusal = await permission(attempt);
    return refusal?.kind === 'Forbidden' && namedIn(attempt.args).key ? byKey(attempt) : refusal;
  };
}

export const competitionOrganiser = onCompetition(organiserOf);
const competitionMember = onCompetition(memberOf);
export const hallKey = keyFor('link', 'hall');
export const entrantKey = keyFor('link', 'entrant', 'claim');
export const competitionEntrant = orByKey(onCompetition(participantOf), entrantKey);
export const competitionViewer = orByKey(onCompetition(viewerOf), keyFor('link'));
export const calendarReader = orByKey(competitionViewer, keyFor('calendar'));

export const competitionVisitor: Permission = async (attempt) =>
  (await anyPerson(attempt)) ?? onCompetition(viewerOf)(attempt);

/** Those who may ask to enter it. */
export const competitionApplicant: Permission = async (attempt) => {
  const { id } = namedIn(attempt.args);
  const open = `SELECT FROM competition WHERE id = $1 AND arrangements->>'registration' = 'anyone'`;
  const isOpen = isUuid(id) && (await attempt.manager.query<unknown[]>(open, [id])).length > 0;
  return (isOpen ? competitionVisitor : competitionMember)(attempt);
};

export const calendarOwner: Permission = async (attempt) =>
  (await anyAccount(attempt)) ?? onCompetition(viewerOf)(attempt);

export const clubTableReader: Permission = (attempt) =>
  (attempt.args['table'] === 'audit' ? organiserOf : memberOf)(CLUB)(attempt);
