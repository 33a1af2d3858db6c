// A bundle of its own, so that a thread starts without loading the server.
import { hashWith } from '@sandtable/battle';
import { setPriority } from 'node:os';
import { backgroundPriority } from '../../../libs/server/platform/src/system/background-priority';
import { nativeHashing } from '../../../libs/server/battles/src/store/native-hashing';
import { perform, type Task } from '../../../libs/server/platform/src/workers/jobs';
import type { Outcome } from '../../../libs/server/platform/src/workers/thread-queue';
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
