// Reads notifications with the names and numbers that their words need. None of it is hidden by the fog of war.
import type { Result as BattleResult, Seat } from '@sandtable/battle';
import type { GameSide, Result } from '@sandtable/competition';
import { ENTRANT_NAME, type FriendlyRow } from '@sandtable/server-competitions';
import { queryPrepared } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { Facts } from './facts';
import type { Kind } from './inbox.shapes';
import { fact, IS_MY_GAME, IS_MY_SEAT, IS_TRUE, IS_UNREPORTED, MY_PLACE, PAIRED_ROUND } from './truth';

export interface AboutBattle {
  scenario: string;
  phase: string;
  result: BattleResult | null;
  seat: Seat | null;
  opponent: string | null;
  /** False when only an offer or a request waits for them. */
  isToAct: boolean;
}

export interface AboutGame {
  side: GameSide;
  /** Null for a bye. */
  opponent: string | null;
  table: number | null;
  claim: Result | null;
}

export interface AboutChallenge {
  game: string;
  rated: boolean;
  isOverDays: boolean;
  /** Of a club night. */
  place: string | null;
}

export interface AboutFriendly {
  clubId: string;
  place: string;
  /** The first player's, then the second's. */
  names: [string, string];
  says: [FriendlyRow['firstSays'], FriendlyRow['secondSays']];
  /** Null for an organiser who did not play. */
  mine: GameSide | null;
}

export interface StoredNotification {
  id: string;
  kind: Kind;
  topic: string;
  facts: Facts;
  createdAt: Date;
  isRead: boolean;
  battleId: string | null;
  competitionId: string | null;
  battle: AboutBattle | null;
  game: AboutGame | null;
  challenge: AboutChallenge | null;
  friendly: AboutFriendly | null;
  competition: string | null;
  round: string | null;
  /** An announcement, a challenge's message, or why a list was returned. */
  quoted: string | null;
  /** The name of whoever acted on a challenge. */
  actor: string | null;
}

const BATTLE = `(SELECT json_build_object('scenario', terms->'scenario'->>'name', 'phase', progress->>'phase',
    'result', progress->'result', 'seat', mine.seat,
    'opponent', (SELECT coalesce(CASE WHEN partner_id IS NOT NULL THEN imported_name END, name, imported_name, 'the ' || bot || ' bot')
      FROM seat LEFT JOIN guest ON guest.id = seat.guest_id
      WHERE seat.battle_id = n.battle_id AND seat.seat = CASE mine.seat WHEN 'blue' THEN 'red' WHEN 'red' THEN 'blue' END),
    'isToAct', (SELECT waiting_for::jsonb ? mine.seat FROM entry WHERE battle_id = n.battle_id ORDER BY seq DESC LIMIT 1))
  FROM battle, LATERAL (SELECT coalesce(n.facts->>'side', min(seat.seat)) AS seat FROM seat WHERE ${IS_MY_SEAT}) AS mine
  WHERE battle.id = n.battle_id)`;

const ROUND = `coalesce((SELECT round FROM game WHERE id = ${fact('gameId', 'uuid')}), ${PAIRED_ROUND})`;

const GAME = `(SELECT json_build_object('side', CASE first_id WHEN n.entrant_id THEN 'first' ELSE 'second' END,
    'table', table_number, 'claim', claim,
    'opponent', (SELECT ${ENTRANT_NAME} FROM entrant WHERE id IN (first_id, second_id) AND id <> n.entrant_id))
  FROM game WHERE ${IS_MY_GAME} AND game.round = ${ROUND} AND game.id = coalesce(${fact('gameId', 'uuid')}, game.id)
  ORDER BY ${IS_UNREPORTED} DESC, number LIMIT 1)`;

const CHALLENGE = `(SELECT json_build_object('game', coalesce(terms->>'scenario', terms->'ruleset'->>'name'),
    'rated', terms->'rated', 'isOverDays', terms->'correspondence', 'place', terms->'clubNight'->'place')
  FROM challenge WHERE id = ${fact('challengeId', 'uuid')})`;

const FRIENDLY = `(SELECT json_build_object('clubId', club_id, 'place', place, 'says', ARRAY[first_says, second_says],
    'names', ARRAY[(SELECT name FROM player WHERE id = first_id), (SELECT name FROM player WHERE id = second_id)],
    'mine', ${MY_PLACE})
  FROM friendly WHERE id = ${fact('challengeId', 'uuid')})`;

const SELECT = `
  SELECT id, kind, topic, facts, created_at AS "createdAt", is_read AS "isRead", battle_id AS "battleId",
    competition_id AS "competitionId", ${BATTLE} AS battle, ${GAME} AS game,
    ${CHALLENGE} AS challenge, ${FRIENDLY} AS friendly,
    (SELECT name FROM competition WHERE id = n.competition_id) AS competition,
    (SELECT name FROM competition_round WHERE competition_id = n.competition_id AND number = ${ROUND}) AS round,
    CASE facts->>'event' WHEN 'listReturned' THEN (SELECT army->>'note' FROM entrant WHERE id = n.entrant_id)
      WHEN 'challengeReceived' THEN (SELECT nullif(message, '') FROM challenge WHERE id = ${fact('challengeId', 'uuid')})
      ELSE (SELECT text FROM announcement WHERE id = ${fact('announcementId', 'uuid')}) END AS quoted,
    (SELECT name FROM guest WHERE id = ${fact('by', 'uuid')}) AS actor
  FROM notification AS n WHERE ${IS_TRUE}`;

/** Those that are still true. `rest` is a constant condition on the notification `n`, with its ORDER BY. */
export function readNotifications(
  manager: EntityManager,
  rest: string,
  values: unknown[],
): Promise<StoredNotification[]> {
  return queryPrepared(manager, `${SELECT} AND ${rest}`, values);
}
