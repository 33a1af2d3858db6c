import { Injectable } from '@nestjs/common';
import { takeBackTargets, type Battle, type Entry, type ReplayStart } from '@sandtable/battle';
import { Cache, JobQueue } from '@sandtable/server-platform';
import { bytesOfBattle, LARGE_BYTES } from '../rules/battle-size';
import { EntryStore } from '../store/entry-store';
import { RuleRunner, shareOfBattle, type LogRef } from '../rules/rule-runner';
import { SNAPSHOT_INTERVAL, SnapshotStore } from '../store/snapshot-store';

const STATES_PER_BATTLE = 4;
/** So few entries are read without waiting for a turn, unless the first is among them. */
const SHORT_RUN = 25;

/** States that were folded one from another have one setup, and share nearly all else. Their views add as much again. */
function bytesOfStates(states: Battle[]): number {
  const unrelated = states.filter(
    ({ setup }, index) => states.findIndex((each) => each.setup === setup) === index,
  );
  return unrelated.reduce((sum, battle) => sum + 2 * bytesOfBattle(battle), 0);
}

/**
 * A battle's state at any entry. A state at an entry never changes, so nothing cached can go stale,
 * whatever other processes do: callers learn from the database which entry is the latest.
 */
@Injectable()
export class States {
  /** For each battle, the states that were used last, newest use first. */
  private readonly hot = new Cache<Battle[]>('states');
  private readonly folding = new Map<string, Promise<Battle>>();
  /** Reads and writes that may be large. The embedded database has one connection, which orders need too. */
  private readonly reads = new JobQueue({ jobs: 2000, rests: true });
  private readonly writes = new JobQueue({ jobs: 16, rests: true });

  constructor(
    private readonly entries: EntryStore,
    private readonly snapshots: SnapshotStore,
    private readonly rules: RuleRunner,
  ) {}

  get battlesCached(): number {
    return this.hot.size;
  }

  async at(log: LogRef, seq: number): Promise<Battle> {
    const known = this.hot.get(log.id) ?? [];
    if (known[0]?.seq === seq) return known[0];
    const [nearest] = known.filter((each) => each.seq <= seq).sort((a, b) => b.seq - a.seq);
    const battle = nearest?.seq === seq ? nearest : await this.foldOnce(log, nearest, seq);
    this.remember(log.id, battle);
    return battle;
  }

  /** The furthest entry that this process has in memory. */
  furthestKnown(battleId: string): number {
    return Math.max(0, ...(this.hot.get(battleId) ?? []).map(({ seq }) => seq));
  }

  remember(battleId: string, battle: Battle): void {
    const others = (this.hot.get(battleId) ?? []).filter(({ seq }) => seq !== battle.seq);
    const states = [battle, ...others].slice(0, STATES_PER_BATTLE);
    this.hot.set(battleId, states, bytesOfStates(states));
  }

  /** Keeps a snapshot if this state's turn has come. It never fails: the log is enough. */
  async offerSnapshot(log: LogRef, battle: Battle): Promise<void> {
    if (battle.seq % SNAPSHOT_INTERVAL !== 0) return;
    await this.write(log, battle, () => this.snapshots.offer(log.id, log.ruleset, battle)).catch(
      () => undefined,
    );
  }

  /** For storing something as large as this state. Call it outside any transaction. */
  write<Value>(log: LogRef, battle: Battle, work: () => Promise<Value>): Promise<Value> {
    if (bytesOfBattle(battle) <= LARGE_BYTES) return work();
    return this.writes.inTurn('Storing the battle', shareOfBattle(log), work);
  }

  entriesBetween(log: LogRef, after: number, upTo: number): Promise<Entry[]> {
    const read = (): Promise<Entry[]> => this.entries.between(log.id, after, upTo);
    return after > 0 && upTo - after <= SHORT_RUN ? read() : this.read(log, read);
  }

  /** What a replay of this run of entries starts from. */
  async startOf(log: LogRef, entries: readonly Entry[]): Promise<ReplayStart | undefined> {
    const before = (entries[0]?.seq ?? 1) - 1;
    return before === 0 ? undefined : this.withEarlier(log, await this.at(log, before), entries);
  }

  /** The state after some entries that follow this one, or that begin the log. */
  async after(log: LogRef, battle: Battle | undefined, entries: readonly Entry[]): Promise<Battle> {
    const start = battle && (await this.withEarlier(log, battle, entries));
    return this.rules.run(log, { name: 'fold', battle, input: { ...start, entries }, brings: entries });
  }

  private read<Value>(log: LogRef, work: () => Promise<Value>): Promise<Value> {
    return this.reads.inTurn('Reading the battle', shareOfBattle(log), work);
  }

  private async withEarlier(log: LogRef, battle: Battle, entries: readonly Entry[]): Promise<ReplayStart> {
    const earlier: Battle[] = [];
    for (const seq of new Set(takeBackTargets(entries))) {
      if (seq < battle.seq) earlier.push(await this.at(log, seq));
    }
    return { battle, earlier };
  }

  private foldOnce(log: LogRef, nearest: Battle | undefined, seq: number): Promise<Battle> {
    const key = `${log.id} ${seq}`;
    const folded =
      this.folding.get(key) ?? this.fold(log, nearest, seq).finally(() => this.folding.delete(key));
    this.folding.set(key, folded);
    return folded;
  }

  private async fold(log: LogRef, nearest: Battle | undefined, seq: number): Promise<Battle> {
    const known = nearest?.seq ?? 0;
    const mayHaveSnapshot = seq - (seq % SNAPSHOT_INTERVAL) > known;
    const snapshot = mayHaveSnapshot
      ? await this.read(log, () => this.snapshots.latest(log.id, log.ruleset, known, seq))
      : undefined;
    let battle = snapshot ?? nearest;
    const endAfter = (after: number): number =>
      Math.min(seq, after - (after % SNAPSHOT_INTERVAL) + SNAPSHOT_INTERVAL);
    let next: Promise<Entry[]> | undefined;
    while (battle?.seq !== seq) {
      const after = battle?.seq ?? 0;
      const upTo = endAfter(after);
      const run = await (next ?? this.entriesBetween(log, after, upTo));
      // The next run is read while this one is folded. If that fails first, nothing waits for it.
      next = upTo < seq ? this.entriesBetween(log, upTo, endAfter(upTo)) : undefined;
      next?.catch(() => undefined);
      // In short runs, so that code which has not been compiled yet still ends each within its time.
      while (run.length > 0) battle = await this.after(log, battle, run.splice(0, battle ? SHORT_RUN : 1));
      if (battle?.seq !== upTo) throw new Error(`Battle ${log.id} has no entry ${upTo}.`);
      // Puts back any that are missing.
      await this.offerSnapshot(log, battle);
    }
    return battle;
  }
}
