import { Injectable } from '@nestjs/common';
import { BattleFilters } from '@sandtable/server-battles';
import type { Caller } from '@sandtable/server-identity';
import { Database, isUuid } from '@sandtable/server-platform';
import { IS_VISIBLE, visibleTo } from '../access/permissions';
import { IS_ENTRANT } from '../model/pairs';
import type { BattleCompetition, SeatPlayer } from './battle-players.shapes';

/** $1 to $3 are `visibleTo`'s, here and below. */
const VISIBLE_GAMES = `game JOIN (SELECT id, name FROM competition WHERE ${IS_VISIBLE}) AS event
  ON event.id = game.competition_id`;

/**
 * Outside a competition, a seat shows only a display name. Whose it is on the roster is for the club's members
 * to know, even if the club is public.
 */
const SEATED = `(
  SELECT game.battle_id, CASE entrant.id WHEN game.first_id THEN 'blue' ELSE 'red' END AS seat, player.id, player.name
  FROM ${VISIBLE_GAMES} JOIN entrant ON entrant.id IN (game.first_id, game.second_id) JOIN player ON ${IS_ENTRANT}
  WHERE game.battle_id IS NOT NULL
  UNION ALL
  SELECT battle.id, seat.seat, player.id, player.name
  FROM battle JOIN seat ON seat.battle_id = battle.id
    JOIN player ON player.club_id = battle.club_id AND player.guest_id IN (seat.guest_id, seat.partner_id)
  WHERE (battle.club_id = ANY($2) OR player.guest_id = $3) AND NOT EXISTS (SELECT FROM game WHERE battle_id = battle.id)
) AS seated`;

/** What joins a battle to a club's competitions and roster, as far as the caller may know it. */
@Injectable()
export class BattlePlayers {
  constructor(
    private readonly database: Database,
    filters: BattleFilters,
  ) {
    filters.findPlayersWith((caller, playerId) => this.battlesOf(caller, playerId));
  }

  async competitionOf(caller: Caller, battleId: string): Promise<BattleCompetition | null> {
    const [found] = await this.select<BattleCompetition>(
      `event.id, event.name, game.round, game.id AS "gameId" FROM ${VISIBLE_GAMES} WHERE battle_id = $4`,
      caller,
      battleId,
    );
    return found ?? null;
  }

  playersOf(caller: Caller, battleId: string): Promise<SeatPlayer[]> {
    return this.select(
      `seat, id, name FROM ${SEATED} WHERE battle_id = $4 ORDER BY seat, name`,
      caller,
      battleId,
    );
  }

  private async battlesOf(caller: Caller, playerId: string): Promise<string[]> {
    if (!isUuid(playerId)) return [];
    const sql = `battle_id AS id FROM ${SEATED} WHERE seated.id = $4 AND seat <> 'umpire'`;
    return (await this.select<{ id: string }>(sql, caller, playerId)).map(({ id }) => id);
  }

  private select<Row>(sql: string, caller: Caller, id: string): Promise<Row[]> {
    return this.database.manager.query(`SELECT ${sql}`, [...visibleTo(caller), id]);
  }
}
