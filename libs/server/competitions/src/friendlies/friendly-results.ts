import { Injectable } from '@nestjs/common';
import { isUnplayed, type Result } from '@sandtable/battle';
import { BattleStore, isClosedSql, oweTimeCalls } from '@sandtable/server-battles';
import { Database, queryPrepared } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { FriendlyResult } from '../model/friendly-result';
import { FriendlyRow } from '../model/friendly.entities';
import { JUDGES_SQL, lockFriendly, type FriendlyRecord } from './friendly-store';
import { standingResult } from './standing-result';

/** The first entry, and one for each side that sat down. */
export const OPENING_ENTRIES = 3;

const AWAITS_RULING = `first_says IS NOT NULL AND second_says IS NOT NULL AND cardinality(${JUDGES_SQL}) > 0`;

function outcomeOf(result: Result): FriendlyResult {
  if (isUnplayed(result)) return 'notPlayed';
  return result.winner === null ? 'draw' : result.winner === 'blue' ? 'firstWon' : 'secondWon';
}

/** Gives friendlies their results. */
@Injectable()
export class FriendlyResults {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
  ) {}

  /** The results that nobody has to give: those of closed battles, and reports whose time is up. */
  async takeDue(): Promise<void> {
    const due = await queryPrepared<{ id: string }>(
      this.database.manager,
      `SELECT id FROM friendly WHERE outcome IS NULL
         AND (stands_at <= $1 AND NOT (${AWAITS_RULING}) OR ${isClosedSql('friendly.battle_id')})`,
      [new Date()],
    );
    for (const { id } of due)
      await this.database.manager.transaction((manager) => this.lockUpToDate(manager, id));
  }

  /** Takes whatever result is due first, so that no report can get in ahead of it. */
  async lockUpToDate(manager: EntityManager, id: string): Promise<FriendlyRecord | undefined> {
    const friendly = await lockFriendly(manager, id);
    if (!friendly || friendly.outcome) return friendly;
    const { battleId, standsAt } = friendly;
    const [ending] = battleId ? await this.battles.endingsOf([battleId], manager) : [];
    const standing = standsAt && standsAt <= new Date() ? standingResult(friendly) : null;
    const outcome = ending ? outcomeOf(ending.result) : standing;
    if (!outcome) return friendly;
    await this.settle(manager, friendly, outcome);
    return lockFriendly(manager, id);
  }

  /** A correction keeps the time of the first result. A battle that is still open is ended, so that it waits for nobody. */
  async settle(manager: EntityManager, friendly: FriendlyRow, outcome: FriendlyResult): Promise<void> {
    const { id, battleId, decidedAt } = friendly;
    await manager.update(
      FriendlyRow,
      { id },
      { outcome, standsAt: null, decidedAt: decidedAt ?? new Date() },
    );
    const battle = battleId ? await this.battles.find(battleId, manager) : undefined;
    if (!battle || battle.progress.phase === 'closed') return;
    // With no order in it, it would only pass for a draw.
    if (battle.seq <= OPENING_ENTRIES) await this.battles.unlist(battle.id, manager);
    await oweTimeCalls(manager, new Map([[battle.id, 'now']]));
  }

  async hasOrders(manager: EntityManager, { battleId }: FriendlyRow): Promise<boolean> {
    const battle = battleId ? await this.battles.find(battleId, manager) : undefined;
    return battle !== undefined && battle.seq > OPENING_ENTRIES;
  }
}
