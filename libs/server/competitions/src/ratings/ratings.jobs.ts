import { ratings } from '@sandtable/competition';
import { defineJob } from '../../../platform/src/workers/jobs';

export const ratingsJob = defineJob(
  'ratings',
  'competitions',
  'Working out the ratings',
  (input: Parameters<typeof ratings>) => ratings(...input),
);
