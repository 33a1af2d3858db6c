import { Injectable } from '@nestjs/common';
import type { RefereeOrder } from '@sandtable/battle';
import { battleOutlineSql, BattleStore, Referee, Reservations } from '@sandtable/server-battles';
import type { Caller } from '@sandtable/server-identity';
import { Database, failed, queryPrepared, type Failure } from '@sandtable/server-platform';
import { In, type EntityManager } from 'typeorm';
import { FriendlyRow } from '../model/friendly.entities';
import { ChallengeStore, type Ending } from './challenge-store';
import { ChallengeRow } from './challenges.entities';
import { RematchVersions } from './rematch-versions';

const END_NOW: RefereeOrder = { type: 'CallTime', when: 'now' };

/**
 * Answers to an offer of a rematch. Its battle is there from the start, with a seat reserved, so that battle's log
 * settles any race: whichever of sitting down and calling time is stored first stands.
 */
@Injectable()
export class RematchOffers {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
    private readonly referee: Referee,
    private readonly reservations: Reservations,
    private readonly store: ChallengeStore,
    private readonly versions: RematchVersions,
  ) {}

  async accept(caller: Caller, row: ChallengeRow): Promise<Failure | undefined> {
    const seated = await this.reservations.take(caller, row.battleId ?? '', {});
    await this.followBattle(row);
    return failed(seated) ? seated : undefined;
  }

  /** Ends its battle unplayed, unless the other player has sat down. */
  async end(row: ChallengeRow, status: Exclude<Ending, 'accepted'>, by: string | null): Promise<void> {
    const battle = await this.battles.find(row.battleId ?? '');
    if (battle?.progress.phase === 'seating') {
      await this.referee.record(battle, {
        seat: null,
        order: END_NOW,
        expectedSeq: battle.seq,
        alongside: (manager) => this.close(manager, row, status, by),
      });
    }
    await this.followBattle(row);
  }

  /** Ends those that have run out, and notes those whose seat was taken on the battle's own page. */
  async catchUp(): Promise<void> {
    const { manager } = this.database;
    const due = await queryPrepared<{ id: string }>(
      manager,
      `SELECT id FROM challenge WHERE status = 'open' AND rematch_of IS NOT NULL
         AND (expires_at <= $1 OR ${battleOutlineSql('challenge.battle_id')}->>'phase' <> 'seating')`,
      [new Date()],
    );
    if (due.length === 0) return;
    for (const row of await manager.findBy(ChallengeRow, { id: In(due.map(({ id }) => id)) }))
      await this.end(row, 'expired', null);
  }

  private async followBattle(row: ChallengeRow): Promise<void> {
    const battle = await this.battles.find(row.battleId ?? '');
    if (battle?.progress.phase === 'seating') return;
    await this.database.manager.transaction((manager) =>
      battle?.seats.every(({ claimed }) => claimed)
        ? this.store.end(manager, row, 'accepted', row.toId)
        : this.close(manager, row, 'expired', null),
    );
    this.versions.announce(row.rematchOf ?? '');
  }

  private async close(
    manager: EntityManager,
    row: ChallengeRow,
    status: Ending,
    by: string | null,
  ): Promise<void> {
    await this.store.end(manager, row, status, by);
    if (row.battleId) await manager.delete(FriendlyRow, { battleId: row.battleId });
  }
}
