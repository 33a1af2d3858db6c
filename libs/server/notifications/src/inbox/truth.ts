// SQL on a notification `n`.
import { isClosedSql } from '@sandtable/server-battles';
import { isOrganiserSql } from '@sandtable/server-identity';

export const fact = (name: string, type: 'uuid' | 'int' | 'float8'): string =>
  `(n.facts->>'${name}')::${type}`;

export const millisecondsOf = (time: string): string => `floor(extract(epoch FROM ${time}) * 1000)::float8`;

/** On `seat`. */
export const IS_MY_SEAT = 'seat.battle_id = n.battle_id AND n.guest_id IN (seat.guest_id, seat.partner_id)';

/** On `game`. */
export const IS_MY_GAME = 'n.entrant_id IN (game.first_id, game.second_id)';

/** On `game`: nobody has a word to say about it yet. */
export const IS_UNREPORTED = 'game.result IS NULL AND game.claim IS NULL';

/** On `entrant`: the guest ids of its player and partner, either of which may be null. */
export const PEOPLE_OF_ENTRANT = `ARRAY[(SELECT guest_id FROM player WHERE id = entrant.player_id),
  (SELECT guest_id FROM player WHERE id = entrant.partner_id)]`;

/** On `friendly`: 'first' or 'second', or null for somebody who does not play in it. */
export const MY_PLACE = `(SELECT CASE id WHEN first_id THEN 'first' ELSE 'second' END FROM player
  WHERE id IN (first_id, second_id) AND n.guest_id IN (player.guest_id, former_guest_id) LIMIT 1)`;

const HOLDS_SIDE = `EXISTS (SELECT FROM seat WHERE ${IS_MY_SEAT} AND seat.seat = n.facts->>'side')`;

const entered = (condition = 'true'): string => `EXISTS (SELECT FROM entrant
  WHERE entrant.id = n.entrant_id AND n.guest_id = ANY(${PEOPLE_OF_ENTRANT}) AND NOT entrant.dropped AND ${condition})`;

const isStillAt = (deadline: string): string =>
  `${deadline} > now() AND ${millisecondsOf(deadline)} = ${fact('at', 'float8')}`;

/** The number of the round that a pairing is for; null if it has been taken back. */
export const PAIRED_ROUND = `coalesce(
  (SELECT number FROM competition_round WHERE id = ${fact('roundId', 'uuid')} AND published_at IS NOT NULL),
  (SELECT round FROM team_match WHERE id = ${fact('matchId', 'uuid')} AND choices IS NULL))`;

const HAS_GAME_TO_PLAY = `EXISTS (SELECT FROM game WHERE ${IS_MY_GAME} AND game.round = ${PAIRED_ROUND}
  AND (game.second_id IS NULL OR ${IS_UNREPORTED}))`;

/** Until the captains have paired the boards. Then that is the news. */
const AWAITS_BOARDS = `EXISTS (SELECT FROM team_match WHERE competition_id = n.competition_id AND round = ${PAIRED_ROUND}
  AND choices IS NOT NULL AND strpos(lineups::text, n.entrant_id::text) > 0)`;

const IS_TOLD_BY_BOARD = `EXISTS (SELECT FROM notification AS later WHERE later.guest_id = n.guest_id
  AND later.entrant_id = n.entrant_id AND ${PAIRED_ROUND} = (SELECT round FROM team_match WHERE id = (later.facts->>'matchId')::uuid))`;

/** A friendly that gets its result from a report or a ruling has time called on its battle, whose score then means nothing. */
const IS_OVERRULED = `EXISTS (SELECT FROM friendly JOIN entry USING (battle_id) WHERE battle_id = n.battle_id
  AND entry.seq = ${fact('seq', 'int')} - 1 AND CASE WHEN entry.seat IS NULL THEN "order"->>'type' = 'CallTime' END)`;

const TRUE_WHILE: Record<string, string> = {
  yourTurn: HOLDS_SIDE,
  clockRunningOut: `${HOLDS_SIDE} AND EXISTS (SELECT FROM battle WHERE id = n.battle_id AND ${isStillAt('due_at')})`,
  battleFinished: `EXISTS (SELECT FROM seat WHERE ${IS_MY_SEAT}) AND NOT ${IS_OVERRULED}`,
  roundPublished: `${entered()} AND (${HAS_GAME_TO_PLAY} OR ${AWAITS_BOARDS}) AND NOT ${IS_TOLD_BY_BOARD}`,
  boardsPaired: `${entered()} AND ${HAS_GAME_TO_PLAY}`,
  resultReported: `${entered()} AND EXISTS (SELECT FROM game WHERE id = ${fact('gameId', 'uuid')}
    AND claimed_at IS NOT NULL AND n.entrant_id = CASE claimed_by WHEN 'first' THEN second_id ELSE first_id END)`,
  roundEnding: `${entered()} AND EXISTS (SELECT FROM game JOIN competition_round AS held
      ON held.competition_id = game.competition_id AND held.number = game.round
    WHERE game.id = ${fact('gameId', 'uuid')} AND ${IS_MY_GAME} AND ${IS_UNREPORTED} AND ${isStillAt('held.deadline')})`,
  entryReceived: entered(),
  listReturned: entered(`entrant.army->>'status' = 'returned'`),
  announcementPosted: `EXISTS (SELECT FROM announcement WHERE id = ${fact('announcementId', 'uuid')})`,
  challengeReceived: `EXISTS (SELECT FROM challenge WHERE id = ${fact('challengeId', 'uuid')} AND status = 'open' AND expires_at > now())`,
  challengeAccepted: `NOT ${isClosedSql('n.battle_id')}`,
  friendlyReported: `EXISTS (SELECT FROM friendly WHERE id = ${fact('challengeId', 'uuid')} AND outcome IS NULL
    AND (${MY_PLACE} IS NOT NULL OR ${isOrganiserSql('n.guest_id', 'friendly.club_id')}))`,
};

/** Whether it still holds, and is still its owner's to know. Nothing is shown or sent without this. */
export const IS_TRUE = `CASE n.facts->>'event'
  ${Object.entries(TRUE_WHILE)
    .map(([event, condition]) => `WHEN '${event}' THEN ${condition}`)
    .join('\n')}
  ELSE true END`;
