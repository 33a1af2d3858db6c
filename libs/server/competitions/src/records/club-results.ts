import type { EntityManager } from 'typeorm';
import { playsInSql } from '../friendlies/friendly-store';
import type { PlayedWith } from '../model/missions';
import { GAMES_BY_ENTRANT } from './shown-games';

/** A game that a club has a result for, as one of its players remembers it. */
export interface ClubResult {
  id: string;
  at: number;
  ruleset: string;
  /** Of a club's own game. */
  gameName: string | null;
  playedWith: PlayedWith | null;
  isFirst: boolean;
  outcome: string;
  competition: string | null;
  battleId: string | null;
  opponentId: string;
  opponentName: string;
}

const OWN_PLACES = '(SELECT id FROM player WHERE $1 IN (guest_id, former_guest_id))';

/** A person's games in competitions, and their friendlies, the latest first. Those that were not played are among them. */
export function clubResultsOf(
  manager: EntityManager,
  personId: string,
  limit: number,
): Promise<ClubResult[]> {
  return manager.query(
    `SELECT own.id, (extract(epoch FROM decided_at) * 1000)::float8 AS at, ruleset, played_with AS "playedWith",
       is_first AS "isFirst", outcome, competition, battle_id AS "battleId", club_game.name AS "gameName",
       coalesce(player.guest_id, player.former_guest_id, player.id) AS "opponentId", player.name AS "opponentName"
     FROM (
       SELECT game.id, decided_at, ruleset, scenario::json AS played_with, entrant.id = first_id AS is_first,
         result->>'outcome' AS outcome, competition.name AS competition, battle_id,
         (SELECT player_id FROM entrant AS rival WHERE rival.id IN (first_id, second_id) AND rival.id <> entrant.id) AS opponent
       FROM ${GAMES_BY_ENTRANT}
       WHERE (player_id IN ${OWN_PLACES} OR partner_id IN ${OWN_PLACES}) AND result IS NOT NULL
       UNION ALL
       SELECT id, decided_at, ruleset, played_with, first_id IN ${OWN_PLACES}, outcome, NULL, battle_id,
         CASE WHEN first_id IN ${OWN_PLACES} THEN second_id ELSE first_id END
       FROM friendly WHERE outcome IS NOT NULL AND ${playsInSql('$1')}) AS own
     JOIN player ON player.id = opponent LEFT JOIN club_game ON club_game.id::text = ruleset
     ORDER BY decided_at DESC LIMIT $2`,
    [personId, limit],
  );
}
