import { pairNextRound } from '@sandtable/competition';
import { defineJob } from '../../../platform/src/workers/jobs';

export const pairNextRoundJob = defineJob(
  'pairNextRound',
  'competitions',
  'Pairing the round',
  pairNextRound,
);
