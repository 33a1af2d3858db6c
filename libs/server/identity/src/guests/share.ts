import type { Share } from '../../../platform/src/workers/job-queue';
import { subjectOf, type Caller } from './caller';

/** By address first, so that making more guests wins no more of the server's time. */
export function shareOf(caller: Caller): Share {
  return { owners: [caller.address, subjectOf(caller)] };
}
