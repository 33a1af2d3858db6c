import { Injectable } from '@nestjs/common';
import type { SeatChange, Side } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';
import { reportFault } from '../../../platform/src/common/faults';
import type { BattleHooks } from '../../../identity/src/hooks/battle-hooks';
import { IdentityHooks } from '../../../identity/src/hooks/identity-hooks';
import { Referee } from '../referee/referee';
import { BATTLE_SQL } from '../store/battle-sql';
import { renameSeats } from '../store/rename-seats';
import { BattleStore } from '../store/battle-store';
import { discardBattles } from '../store/discarding';
import { SeatChanges } from '../seats/seat-changes';

const IS_LIVE = `progress->>'phase' <> 'closed'`;

const LIVE_SIDES = `SELECT DISTINCT ON (battle_id) battle_id AS id, seat FROM seat JOIN battle ON battle.id = battle_id
  WHERE guest_id = $1 AND seat <> 'umpire' AND ${IS_LIVE}`;
const OWN_BATTLES = `SELECT id FROM battle WHERE creator_id = $1 UNION SELECT battle_id FROM seat WHERE guest_id = $1`;

/** What accounts, clubs and quotas need done to battles. */
@Injectable()
export class BattlesForIdentity implements BattleHooks {
  readonly sql = BATTLE_SQL;
  readonly renameSeats = renameSeats;

  constructor(
    private readonly store: BattleStore,
    private readonly seats: SeatChanges,
    private readonly referee: Referee,
    hooks: IdentityHooks,
  ) {
    hooks.provideBattles(this);
  }

  async hasBattles(personId: string): Promise<boolean> {
    return (await this.store.ofGuest(personId, undefined, 1)).length > 0;
  }

  sharedBy(manager: EntityManager, one: string, other: string): Promise<{ id: string; isLive: boolean }[]> {
    return manager.query(
      `SELECT id, ${IS_LIVE} AS "isLive" FROM battle WHERE id IN
         (SELECT battle_id FROM seat WHERE guest_id = $1 INTERSECT SELECT battle_id FROM seat WHERE guest_id = $2)`,
      [one, other],
    );
  }

  passSeats(from: string, to: { person: string; how: SeatChange }): Promise<void> {
    return this.seats.passAll(from, to);
  }

  keepSeats(personId: string): Promise<void> {
    return this.seats.keepAll(personId);
  }

  releaseFromClub(manager: EntityManager, clubId: string): Promise<unknown> {
    return manager.query(
      `UPDATE battle SET visibility = 'private' WHERE club_id = $1 AND visibility = 'club'`,
      [clubId],
    );
  }

  async abandonBattles(manager: EntityManager, personId: string): Promise<() => Promise<void>> {
    const sides = await manager.query<{ id: string; seat: Side }[]>(LIVE_SIDES, [personId]);
    const battleIds = (await manager.query<{ id: string }[]>(OWN_BATTLES, [personId])).map(({ id }) => id);
    await discardBattles(manager, battleIds, personId);
    return async () => {
      for (const { id, seat } of sides) await this.concede(id, seat).catch(reportFault);
    };
  }

  discardEmpty(manager: EntityManager, battleIds: string[]): Promise<unknown> {
    return discardBattles(manager, battleIds, null);
  }

  /** Or the opponent would wait for ever. */
  private async concede(battleId: string, seat: Side): Promise<void> {
    const record = await this.store.find(battleId);
    if (record) await this.referee.record(record, { seat, order: { type: 'Concede' } });
  }
}
