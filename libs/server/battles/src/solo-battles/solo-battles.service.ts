import { Injectable } from '@nestjs/common';
import type { RefereeOrder } from '@sandtable/battle';
import { LiveAccess, personId, type Caller } from '@sandtable/server-identity';
import { conflict, Database, failed, refused, type Failure } from '@sandtable/server-platform';
import { Referee } from '../referee/referee';
import { Battles, type OpenedBattle } from '../reading/battles.service';
import { isSolo } from '../reading/summaries';
import { BattleStore, type BattleRecord } from '../store/battle-store';
import { discardBattles } from '../store/discarding';

const NOT_ALONE = conflict(
  'not-alone',
  'Somebody else has a seat in this battle. Concede it, or offer a draw.',
);

const END_NOW: RefereeOrder = { type: 'CallTime', when: 'now' };

/** What a creator may do with a battle that nobody else is in. */
@Injectable()
export class SoloBattles {
  constructor(
    private readonly database: Database,
    private readonly battles: Battles,
    private readonly store: BattleStore,
    private readonly referee: Referee,
    private readonly live: LiveAccess,
  ) {}

  async end(caller: Caller, record: BattleRecord): Promise<OpenedBattle | Failure> {
    return (await this.close(record)) ?? this.battles.get(caller, record.id, {});
  }

  /** It is deleted, unless a club keeps it or somebody else has written in it. Then it only leaves the lists. */
  async remove(caller: Caller, record: BattleRecord): Promise<OpenedBattle | Failure> {
    const { id } = record;
    const failure = await this.close(record);
    if (failure) return failure;
    await this.store.unlist(id);
    const battle = await this.battles.get(caller, id, {});
    if (failed(battle)) return battle;
    await this.database.manager.transaction((manager) => discardBattles(manager, [id], personId(caller)));
    await this.live.recheck(id);
    return battle;
  }

  private async close(record: BattleRecord): Promise<Failure | undefined> {
    const { progress, imported, seq } = record;
    if (!isSolo(record)) return NOT_ALONE;
    if (imported || progress.phase === 'closed') return undefined;
    const recorded = await this.referee.record(record, {
      seat: null,
      order: END_NOW,
      // While it waits for a player, any new entry is somebody sitting down.
      expectedSeq: progress.phase === 'seating' ? seq : undefined,
    });
    if (recorded.status === 'stale') return NOT_ALONE;
    const isRefused = recorded.status === 'refused' && recorded.refusal.code !== 'battle-closed';
    return isRefused ? refused(recorded.refusal) : undefined;
  }
}
