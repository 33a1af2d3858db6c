import { pairNextRound } from '@sandtable/competition';
import { defineJob } from '@sandtable/server-platform/plain';

export const pairNextRoundJob = defineJob(
  'pairNextRound',
  'competitions',
  'Pairing the round',
  pairNextRound,
);
