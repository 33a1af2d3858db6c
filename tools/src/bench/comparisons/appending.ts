import { randomUUID } from 'node:crypto';
import { digest } from '../../../../apps/api/src/common/secrets';
import { startChild } from '../child';
import { interleaved, rateOf, type Comparison } from '../comparison';
import { battlesOf, ordersIn, RULESETS } from '../material/recordings';
import { PlainTable } from '../plain-table';
import type { Emmett } from '../processes/emmett';
import { Storage } from '../storage';

export async function appending(): Promise<Comparison[]> {
  const battles = RULESETS.flatMap((ruleset) => battlesOf(ruleset, 16));
  // Logs of one length keep all 32 lanes busy to the end.
  const length = Math.min(...battles.map((battle) => ordersIn(battle).length));
  const logs = battles.map((battle) => ordersIn(battle).slice(0, length));
  const requestHashes = logs[0]?.map(() => digest(randomUUID())) ?? [];
  const storage = await Storage.create();
  const table = await PlainTable.create(storage.url);
  const peer = startChild<Emmett>('emmett', storage.url);

  const { ours, plain, emmett } = await interleaved(9, {
    async ours() {
      const planted = await Promise.all(battles.map((battle) => storage.plant(battle)));
      return rateOf(logs, (entry, lane) =>
        storage.entries.append(planted[lane]?.id as string, {
          entries: [entry],
          requestHash: requestHashes[entry.seq % length],
        }),
      );
    },
    plain() {
      const ids = logs.map(() => randomUUID());
      return rateOf(logs, (entry, lane) => table.insert(ids[lane] as string, entry));
    },
    emmett: () => peer.call('appendRate', logs),
  });
  await Promise.all([peer.stop(), table.close(), storage.close()]);

  const against = (name: string, baseline: number, least: number): Comparison => ({
    ...{ name: `Append, against ${name}`, unit: 'a second', ours, baseline },
    ...{ ratio: ours / baseline, target: ['at least', least] },
  });
  return [against('a prepared INSERT', plain, 0.8), against('Emmett', emmett, 3)];
}
