import type { RatedGame } from '@sandtable/competition';
import type { EntityManager } from 'typeorm';
import type { PlayedWith } from '../model/missions';

const counted = (club: string, ruleset: string): string =>
  `friendly WHERE friendly.club_id = ${club} AND friendly.ruleset = ${ruleset} AND rated AND outcome <> 'notPlayed'`;

/** SQL for a text that changes whenever these results do. It is null if there are none. */
export const friendliesStateSql = (club: string, ruleset: string): string =>
  `(SELECT md5(string_agg(concat(friendly.id, first_id, second_id, outcome, decided_at), ' ' ORDER BY friendly.id))
    FROM ${counted(club, ruleset)})`;

export function ratedFriendlies(
  manager: EntityManager,
  clubId: string,
  ruleset: string,
): Promise<(RatedGame & { scenario: PlayedWith | null })[]> {
  return manager.query(
    `SELECT id, (extract(epoch FROM decided_at) * 1000)::float8 AS at, outcome, first_id AS first, second_id AS second,
       played_with AS scenario
     FROM ${counted('$1', '$2')} ORDER BY decided_at, created_at, id`,
    [clubId, ruleset],
  );
}
