// A bundle of its own, so that a thread starts without loading the server.
import { hashWith } from '@sandtable/battle';
import { setPriority } from 'node:os';
import { backgroundPriority } from '../common/background-priority';
import { nativeHashing } from '../../../battles/src/event-store/native-hashing';
import { RULESETS } from '../../../../../apps/api/src/rulesets';
import { perform, type Task } from './jobs';
import type { Outcome } from './lane';

hashWith(nativeHashing);

const priority = backgroundPriority();
if (priority !== undefined) setPriority(priority);

export default function answer(task: Task): Promise<Outcome<unknown>> {
  return perform(task, RULESETS).then(
    (value) => ({ value }),
    (error: unknown) => ({ error }),
  );
}
