import { RuleRunner } from '../../../../libs/server/battles/src/rules/rule-runner';
import { SnapshotStore } from '../../../../libs/server/battles/src/store/snapshot-store';
import { States } from '../../../../libs/server/battles/src/referee/states';
import { Metrics } from '../../../../libs/server/platform/src/metrics/metrics';
import { Settings } from '../../../../libs/server/platform/src/settings/settings';
import { Workers } from '../../../../libs/server/platform/src/workers/workers';
import { startChild } from '../child';
import { interleaved, millisecondsOf, type Comparison } from '../comparison';
import { eventsIn, marathon } from '../samples/long-battles';
import type { Emmett } from '../processes/emmett';
import { Storage } from '../storage';
import { withAppDefaults } from '../../../../apps/api/src/server-options';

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
  // The round of warming up writes the snapshots, as playing the battle would have.
  const { ours, baseline } = await interleaved(15, {
    ours: () =>
      millisecondsOf(() =>
        new States(storage.entries, new SnapshotStore(storage.database), rules).at(record, seq),
      ),
    baseline: () => peer.call('loadMilliseconds', { game: recording.ruleset.id, seq }),
  });
  await Promise.all([peer.stop(), storage.close()]);
  const name = 'Loading 10,000 events, against Emmett';
  return [{ name, unit: 'ms', ours, baseline, ratio: baseline / ours, target: ['at least', 5] }];
}
