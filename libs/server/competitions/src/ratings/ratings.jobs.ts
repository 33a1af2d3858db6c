import { ratings } from '@sandtable/competition';
import { defineJob } from '@sandtable/server-platform/plain';

export const ratingsJob = defineJob(
  'ratings',
  'competitions',
  'Working out the ratings',
  (input: Parameters<typeof ratings>) => ratings(...input),
);
