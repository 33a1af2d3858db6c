// Copying a large tree of objects between threads would stall the main one. Text and bytes cross quickly.
import type { Entry, Ruleset } from '@sandtable/battle';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { EntryStore } from '../../../battles/src/store/entry-store';

const ENTRIES_PER_READ = 100;

/** A value as compressed JSON. */
export type Packed<Value> = Uint8Array & { readonly holds?: Value };

/** A battle's entries from the first, as runs of JSON. */
export interface LogText {
  id: string;
  ruleset: string;
  runs: string[];
}

/** zlib may answer with a slice of a larger buffer, all of which would cross. */
export function deflated(data: string | Uint8Array): Uint8Array {
  return new Uint8Array(deflateRawSync(data, { level: 1 }));
}

export function pack<Value>(value: Value): Packed<Value> {
  return deflated(JSON.stringify(value));
}

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(inflateRawSync(packed).toString()) as Value;
}

export function rulesetIn(rulesets: readonly Ruleset[], id: string): Ruleset {
  const ruleset = rulesets.find((each) => each.id === id);
  if (!ruleset) throw new Error(`There is no ruleset ${id}.`);
  return ruleset;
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
