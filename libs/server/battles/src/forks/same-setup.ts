import { isRefusal, type Refusal, type Setup } from '@sandtable/battle';
import type { Share, Workers } from '@sandtable/server-platform';
import type { BattleRecord } from '../store/battle-store';
import type { EntryStore } from '../store/entry-store';
import { logTextOf } from '../store/log-text';
import { startForkJob } from './fork-start';

/** What a battle began from, under today's rules. It holds the scenario's secrets. */
export async function sameSetup(
  { workers, entries }: { workers: Workers; entries: EntryStore },
  share: Share,
  { id, ruleset, terms }: BattleRecord,
): Promise<Setup | Refusal> {
  const fork = await workers.runWith(startForkJob, share, async () => ({
    clock: terms.clock,
    log: await logTextOf(entries, { id, ruleset, seq: 1 }),
  }));
  return isRefusal(fork) ? fork : { ...fork.setup, ...(terms.correspondence && { correspondence: true }) };
}
