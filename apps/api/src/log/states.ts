import { Injectable } from '@nestjs/common';
import {
  replaySteps,
  takeBackTargets,
  type Battle,
  type Entry,
  type ReplayStart,
  type Ruleset,
} from '@sandtable/battle';
import { LRUCache } from 'lru-cache';
import { EntryStore } from './entry-store';
import { SNAPSHOT_INTERVAL, SnapshotStore } from './snapshot-store';

export interface LogRef {
  id: string;
  ruleset: Ruleset;
}

const HOT_BATTLES = 500;
const STATES_PER_BATTLE = 4;

/**
 * A battle's state at any entry. A state at an entry never changes, so nothing cached can go stale,
 * whatever other processes do: callers learn from the database which entry is the latest.
 */
@Injectable()
export class States {
  /** For each battle, the states that were used last, newest use first. */
  private readonly hot = new LRUCache<string, Battle[]>({ max: HOT_BATTLES });

  constructor(
    private readonly entries: EntryStore,
    private readonly snapshots: SnapshotStore,
  ) {}

  get battlesCached(): number {
    return this.hot.size;
  }

  async at(log: LogRef, seq: number): Promise<Battle> {
    const [nearest] = (this.hot.get(log.id) ?? [])
      .filter((each) => each.seq <= seq)
      .sort((a, b) => b.seq - a.seq);
    const battle = nearest?.seq === seq ? nearest : await this.fold(log, nearest, seq);
    this.remember(log.id, battle);
    return battle;
  }

  /** The furthest entry that this process has in memory. */
  furthestKnown(battleId: string): number {
    return Math.max(0, ...(this.hot.peek(battleId) ?? []).map(({ seq }) => seq));
  }

  remember(battleId: string, battle: Battle): void {
    const others = (this.hot.get(battleId) ?? []).filter(({ seq }) => seq !== battle.seq);
    this.hot.set(battleId, [battle, ...others].slice(0, STATES_PER_BATTLE));
  }

  /** What a replay of this run of entries starts from. */
  async startOf(log: LogRef, entries: readonly Entry[]): Promise<ReplayStart | undefined> {
    const before = (entries[0]?.seq ?? 1) - 1;
    return before === 0 ? undefined : this.withEarlier(log, await this.at(log, before), entries);
  }

  private async withEarlier(log: LogRef, battle: Battle, entries: readonly Entry[]): Promise<ReplayStart> {
    const earlier: Battle[] = [];
    for (const seq of new Set(takeBackTargets(entries))) {
      if (seq < battle.seq) earlier.push(await this.at(log, seq));
    }
    return { battle, earlier };
  }

  private async fold(log: LogRef, nearest: Battle | undefined, seq: number): Promise<Battle> {
    const known = nearest?.seq ?? 0;
    const mayHaveSnapshot = seq - (seq % SNAPSHOT_INTERVAL) > known;
    const snapshot = mayHaveSnapshot
      ? await this.snapshots.latest(log.id, log.ruleset, known, seq)
      : undefined;
    let battle = snapshot ?? nearest;
    const tail = await this.entries.between(log.id, battle?.seq ?? 0, seq);
    const start = battle && (await this.withEarlier(log, battle, tail));
    for ({ battle } of replaySteps(log.ruleset, tail, start)) {
      // Puts back any that are missing, and so also gives way to other requests in a long replay.
      if (battle.seq % SNAPSHOT_INTERVAL === 0) await this.snapshots.offer(log.id, log.ruleset, battle);
    }
    if (battle?.seq !== seq) throw new Error(`Battle ${log.id} has no entry ${seq}.`);
    return battle;
  }
}
