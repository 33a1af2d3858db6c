// A bundle of its own, so that a thread starts without loading the server.
import { hashWith } from '@sandtable/battle';
import { getPriority, setPriority } from 'node:os';
import { nativeHashing } from '../log/native-hashing';
import { RULESETS } from '../rulesets';
import { perform, type Task } from './jobs';
import type { Outcome } from './lane';

hashWith(nativeHashing);

// With few cores, orders must not wait for this thread. Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));

export default function answer(task: Task): Promise<Outcome<unknown>> {
  return perform(task, RULESETS).then(
    (value) => ({ value }),
    (error: unknown) => ({ error }),
  );
}
