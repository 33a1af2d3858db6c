import { replaySteps, type Battle, type Entry } from '@sandtable/battle';
import { appendOf, type Append } from '@sandtable/server-battles/testing';
import { digest } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { startChild } from '../child';
import { interleaved, rateOf, type Comparison } from '../comparison';
import { battlesOf, RULESETS, stretchOf, type Recording } from '../samples/recordings';
import { PlainTable } from '../plain-table';
import type { Emmett } from '../processes/emmett';
import { Storage } from '../storage';

const BATTLES = 32;
/** No more than the shortest battle has, which keeps every lane busy to the end. */
const ENTRIES = 45;

/** What the referee would write for these entries: each with its request's hash, its listing and its news. */
function appendsOf({ ruleset, entries }: Recording, log: Entry[]): Append[] {
  const states = Array.from(replaySteps(ruleset, entries), ({ battle }) => battle);
  return log.map((entry) => {
    const [before, battle] = states.slice(entry.seq - 2) as [Battle, Battle];
    const accepted = { status: 'accepted' as const, entries: [entry], battle };
    const append = appendOf({ ruleset, bots: { sides: [], paceMs: 0 } }, before, accepted);
    return { requestHash: digest(randomUUID()), ...append };
  });
}

export async function appending(): Promise<Comparison[]> {
  const battles = RULESETS.flatMap((ruleset) => battlesOf(ruleset, BATTLES / RULESETS.length));
  const logs = battles.map((battle, lane) => stretchOf(battle, ENTRIES, lane, BATTLES));
  const appends = battles.map((battle, lane) => appendsOf(battle, logs[lane] as Entry[]));
  const storage = await Storage.create();
  const table = await PlainTable.create(storage.url);
  const peer = startChild<Emmett>('emmett', storage.url);

  const { ours, plain, emmett } = await interleaved(9, {
    async ours() {
      const ids: string[] = [];
      for (const battle of battles) ids.push((await storage.plant(battle)).id);
      return rateOf(appends, (append, lane) => storage.entries.append(ids[lane] as string, append));
    },
    plain() {
      const ids = logs.map(() => randomUUID());
      return rateOf(logs, (entry, lane) => table.insert(ids[lane] as string, entry));
    },
    emmett: () => peer.call('appendRate', logs),
  });
  await Promise.all([peer.stop(), table.close(), storage.close()]);

  const against = (name: string, baseline: number, least: number): Comparison => ({
    name: `Append, against ${name}`,
    unit: 'a second',
    ours,
    baseline,
    ratio: ours / baseline,
    target: ['at least', least],
  });
  return [against('a prepared INSERT', plain, 0.8), against('Emmett', emmett, 3)];
}
