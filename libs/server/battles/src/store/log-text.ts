// A log crosses to a worker thread as text, which is quick to copy.
import type { Entry, Ruleset } from '@sandtable/battle';
import type { EntryStore } from './entry-store';

const ENTRIES_PER_READ = 100;

/** A battle's entries from the first, as runs of JSON. */
export interface LogText {
  id: string;
  ruleset: string;
  runs: string[];
}

/** The reads are short enough for orders to get in between. */
export async function logTextOf(
  store: EntryStore,
  { id, ruleset, seq }: { id: string; ruleset: Ruleset; seq: number },
): Promise<LogText> {
  const runs: string[] = [];
  for (let after = 0; after < seq; after += ENTRIES_PER_READ) {
    runs.push(JSON.stringify(await store.between(id, after, Math.min(seq, after + ENTRIES_PER_READ))));
  }
  return { id, ruleset: ruleset.id, runs };
}

export function entriesIn({ runs }: LogText): Entry[] {
  return runs.flatMap((run) => JSON.parse(run) as Entry[]);
}
