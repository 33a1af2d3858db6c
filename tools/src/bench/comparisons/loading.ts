import { withAppDefaults } from '@sandtable/api/testing';
import { States } from '@sandtable/server-battles';
import { RuleRunner, SnapshotStore } from '@sandtable/server-battles/testing';
import { Metrics, Settings, Workers } from '@sandtable/server-platform';
import { startChild } from '../child';
import { interleaved, millisecondsOf, type Comparison } from '../comparison';
import { eventsIn, marathon } from '../samples/long-battles';
import type { Emmett } from '../processes/emmett';
import { Storage } from '../storage';

/** Like Emmett here, it neither finds nor keeps any. */
class NoSnapshots extends SnapshotStore {
  override async latest(): Promise<undefined> {}
  override async offer(): Promise<void> {}
}

export async function loading(): Promise<Comparison[]> {
  // The furthest from a snapshot that a battle can be.
  const recording = marathon((entries) => entries.length % 100 === 99 && eventsIn(entries) >= 10_000);
  const seq = recording.entries.length;
  const storage = await Storage.create();
  const record = await storage.plant(recording, { upTo: seq });
  const peer = startChild<Emmett>('emmett', storage.url);
  await peer.call('keep', recording.entries);

  const options = withAppDefaults({ host: '', port: 0, dataDir: '' });
  const rules = new RuleRunner(new Workers(new Settings(options), new Metrics(), options));
  const loadWith = (snapshots: SnapshotStore) => (): Promise<number> =>
    millisecondsOf(() => new States(storage.entries, snapshots, rules).at(record, seq));
  // The round of warming up writes the snapshots, as playing the battle would have.
  const { fromSnapshot, whole, baseline } = await interleaved(15, {
    fromSnapshot: loadWith(new SnapshotStore(storage.database)),
    whole: loadWith(new NoSnapshots(storage.database)),
    baseline: () => peer.call('loadMilliseconds', { game: recording.ruleset.id, seq }),
  });
  await Promise.all([peer.stop(), storage.close()]);
  const compared = (how: string, ours: number, target: number): Comparison => ({
    name: `Loading 10,000 events ${how}, against Emmett`,
    unit: 'ms',
    ours,
    baseline,
    ratio: baseline / ours,
    target: ['at least', target],
  });
  return [compared('from a snapshot', fromSnapshot, 5), compared('with no snapshot', whole, 2)];
}
