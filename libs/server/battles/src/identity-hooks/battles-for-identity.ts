import { Injectable } from '@nestjs/common';
import type { SeatChange, Side } from '@sandtable/battle';
import { IdentityHooks, type BattleHooks } from '@sandtable/server-identity';
import { reportFault } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { Referee } from '../referee/referee';
import { SeatChanges } from '../seats/seat-changes';
import { BATTLE_SQL } from '../store/battle-sql';
import { BattleStore } from '../store/battle-store';
import { closeBattlesToClub } from '../store/club-battles';
import { discardBattles, discardBattlesOf } from '../store/discarding';
import { battlesSharedBy, liveSidesOf, renameSeats } from '../store/seat-store';

/** What accounts, clubs and quotas need done to battles. */
@Injectable()
export class BattlesForIdentity implements BattleHooks {
  readonly sql = BATTLE_SQL;
  readonly renameSeats = renameSeats;
  readonly sharedBy = battlesSharedBy;
  readonly releaseFromClub = closeBattlesToClub;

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

  passSeats(from: string, to: { person: string; how: SeatChange }): Promise<void> {
    return this.seats.passAll(from, to);
  }

  keepSeats(personId: string): Promise<void> {
    return this.seats.keepAll(personId);
  }

  async abandonBattles(manager: EntityManager, personId: string): Promise<() => Promise<void>> {
    const sides = await liveSidesOf(manager, personId);
    await discardBattlesOf(manager, personId);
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
