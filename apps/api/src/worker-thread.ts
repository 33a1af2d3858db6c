// A bundle of its own, so that a thread starts without loading the server.
import { hashWith } from '@sandtable/battle';
import { nativeHashing } from '@sandtable/server-battles/plain';
import type { Outcome } from '@sandtable/server-platform';
import { backgroundPriority, perform, type Task } from '@sandtable/server-platform/plain';
import { setPriority } from 'node:os';
import { JOBS } from './jobs';
import { RULESETS } from './rulesets';

hashWith(nativeHashing);

const priority = backgroundPriority();
if (priority !== undefined) setPriority(priority);

export default function answer(task: Task): Promise<Outcome<unknown>> {
  return perform(task, JOBS, RULESETS).then(
    (value) => ({ value }),
    (error: unknown) => ({ error }),
  );
}
