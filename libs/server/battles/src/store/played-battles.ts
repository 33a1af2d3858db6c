import type { Side } from '@sandtable/battle';
import { COACH_VERSION } from '@sandtable/review';
import type { EntityManager } from 'typeorm';
import { IS_NOT_UNPLAYED } from './battle-store';

/** A closed battle, as one of its two players remembers it. */
export interface PlayedBattle {
  id: string;
  ruleset: string;
  endedAt: number;
  scenario: string;
  side: Side;
  sideName: string;
  winner: Side | null;
  opponentId: string | null;
  opponentName: string | null;
  bot: string | null;
  isMapped: boolean;
  coaching: 'none' | 'working' | 'done' | 'failed';
  accuracy: number | null;
}

/** The latest first. It leaves out a shared screen, which has no opponent, and a fork, which is only half a game. */
export function playedBattlesOf(
  manager: EntityManager,
  personId: string,
  rulesetIds: readonly string[],
  limit: number,
): Promise<PlayedBattle[]> {
  return manager.query(
    `SELECT played.*, (content::json->'sides'->side->>'accuracy')::float8 AS accuracy,
       CASE WHEN content IS NOT NULL THEN 'done' WHEN problem IS NOT NULL THEN 'failed'
         WHEN leased_until > now() THEN 'working' ELSE 'none' END AS coaching
     FROM (
       SELECT battle.id, ruleset, terms->'scenario'->>'name' AS scenario, own.seat AS side,
         (SELECT at::float8 FROM entry WHERE battle_id = battle.id ORDER BY seq DESC LIMIT 1) AS "endedAt",
         terms->'scenario'->'sides'->own.seat->>'name' AS "sideName", progress->'result'->>'winner' AS winner,
         other.guest_id AS "opponentId", coalesce(guest.name, left(other.imported_name, 80)) AS "opponentName",
         other.bot, terms->>'table' = 'mapped' AS "isMapped"
       FROM seat AS own JOIN battle ON battle.id = own.battle_id
         JOIN seat AS other ON other.battle_id = battle.id AND other.seat NOT IN (own.seat, 'umpire')
         LEFT JOIN guest ON guest.id = other.guest_id
       WHERE $1 IN (own.guest_id, own.partner_id) AND own.seat <> 'umpire' AND own.claimed
         AND other.guest_id IS DISTINCT FROM $1 AND ruleset = ANY($2) AND progress->>'phase' = 'closed'
         AND ${IS_NOT_UNPLAYED} AND NOT unlisted AND NOT imported AND parent IS NULL
       ORDER BY "endedAt" DESC LIMIT $3) AS played
     LEFT JOIN coaching ON battle_id = id AND version = ${COACH_VERSION} ORDER BY "endedAt" DESC`,
    [personId, rulesetIds, limit],
  );
}
