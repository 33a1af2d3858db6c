import { clubsOf } from '../clubs/roles';
import { forbidden } from '../common/failures';
import { isUuid } from '../common/secrets';
import type { Caller } from '../guests/caller';
import { memberOf, organiserOf, participantOf, viewerOf, type Owned, type Permission } from '../permissions';
import { namedIn } from './visit';

const COMPETITION: Owned = {
  what: 'competition',
  sql: `SELECT club_id AS "clubId", CASE status WHEN 'draft' THEN 'private' ELSE visibility END AS visibility,
          ARRAY(SELECT guest_id FROM entrant JOIN player ON player.id = player_id
                WHERE competition_id = $1 AND guest_id IS NOT NULL AND status <> 'draft') AS people
        FROM competition WHERE id = $1`,
};

/** The same rule for a list: SQL on `competition`, with `visibleTo`'s values as $1 to $3. */
export const IS_VISIBLE = `(competition.club_id = ANY($1) OR status <> 'draft' AND (
  visibility = 'public' OR visibility = 'club' AND competition.club_id = ANY($2) OR competition.id IN
    (SELECT competition_id FROM entrant JOIN player ON player.id = player_id WHERE guest_id = $3)))`;

export function visibleTo(caller: Caller): unknown[] {
  return [clubsOf(caller, 'organiser'), clubsOf(caller), (!caller.onlySeat && caller.guest?.id) || null];
}

/** GraphQL and REST give the id under two names. */
function onCompetition(rule: (owned: Owned, argument: string) => Permission): Permission {
  return (attempt) => rule(COMPETITION, 'id' in attempt.args ? 'id' : 'competition')(attempt);
}

/** `keys` selects the keys that will do, for the competition in hand. None opens a draft. */
function keyAmong(keys: string): Permission {
  return async ({ args, manager }) => {
    const { id, key } = namedIn(args);
    const sql = `SELECT 1 FROM competition WHERE id = $1 AND status <> 'draft' AND $2 IN (${keys})`;
    const found = key && isUuid(id) ? await manager.query<unknown[]>(sql, [id, key]) : [];
    return found.length > 0
      ? undefined
      : forbidden('wrong-key', 'This link does not allow that, or has been replaced. Ask an organiser.');
  };
}

/** With a key that does not work, that is the reason to give. */
function orByKey(permission: Permission, byKey: Permission): Permission {
  return async (attempt) => {
    const refusal = await permission(attempt);
    return refusal?.kind === 'Forbidden' && namedIn(attempt.args).key ? byKey(attempt) : refusal;
  };
}

const ENTRANT_KEYS = 'SELECT key FROM entrant WHERE competition_id = $1';

export const competitionOrganiser = onCompetition(organiserOf);
export const competitionMember = onCompetition(memberOf);
export const hallKey = keyAmong('hall_key');

export const competitionEntrant = orByKey(onCompetition(participantOf), keyAmong(ENTRANT_KEYS));

export const competitionViewer = orByKey(
  onCompetition(viewerOf),
  keyAmong(`SELECT view_key UNION ALL SELECT hall_key UNION ALL ${ENTRANT_KEYS}`),
);
