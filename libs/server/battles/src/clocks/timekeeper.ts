import { Injectable } from '@nestjs/common';
import type { RefereeOrder, TimeCall } from '@sandtable/battle';
import {
  Database,
  notFound,
  queryPrepared,
  refused,
  Repeater,
  reportFault,
  type Background,
  type Failure,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { Referee } from '../referee/referee';
import { BattleStore } from '../store/battle-store';

const POLL_MS = 2000;

/** Time is called after the commit that decides it. Noted in that transaction, the call outlives a crash. */
export async function oweTimeCalls(manager: EntityManager, calls: Map<string, TimeCall>): Promise<void> {
  if (calls.size === 0) return;
  await manager.query(
    'INSERT INTO owed_time_call SELECT * FROM unnest($1::uuid[], $2::text[]) ON CONFLICT DO NOTHING',
    [[...calls.keys()], [...calls.values()]],
  );
}

function owedTimeCalls(manager: EntityManager): Promise<{ battleId: string; call: TimeCall }[]> {
  return queryPrepared(manager, 'SELECT battle_id AS "battleId", call FROM owed_time_call', []);
}

async function deleteOwedTimeCall(manager: EntityManager, battleId: string, call: TimeCall): Promise<void> {
  await manager.query('DELETE FROM owed_time_call WHERE battle_id = $1 AND call = $2', [battleId, call]);
}

/** Calls time for whoever has the right to. It checks no permission. */
@Injectable()
export class Timekeeper implements Background {
  private poller: Repeater | undefined;

  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly referee: Referee,
  ) {}

  start(): void {
    this.poller = new Repeater(() => this.catchUp(), POLL_MS);
  }

  async stop(): Promise<void> {
    await this.poller?.stop();
  }

  /** It stores an entry, so it must be called outside any transaction. */
  async callTime(battleId: string, when: TimeCall): Promise<{ closed: boolean } | Failure> {
    const record = await this.store.find(battleId);
    if (!record) return notFound('battle');
    const order: RefereeOrder = { type: 'CallTime', when };
    const recorded = await this.referee.record(record, { seat: null, order });
    await deleteOwedTimeCall(this.database.manager, battleId, when);
    if (recorded.status === 'refused') return refused(recorded.refusal);
    return { closed: recorded.status === 'accepted' && recorded.battle.phase === 'closed' };
  }

  /** The rules refuse a second call, so one that another process is making too takes effect once. */
  private async catchUp(): Promise<void> {
    for (const { battleId, call } of await owedTimeCalls(this.database.manager)) {
      await this.callTime(battleId, call).catch(reportFault);
    }
  }
}
