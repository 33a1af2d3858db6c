import type { Feature } from '../common/feature';
import { entryGraphql } from './entry/entry.graphql';
import { readingGraphql } from './reading/reading.graphql';
import { recordsGraphql } from './records/records.graphql';
import { resultsGraphql } from './results/results.graphql';
import { roundsGraphql } from './rounds/rounds.graphql';
import { setupGraphql } from './setup/setup.graphql';

export const competitionsFeature: Feature = {
  controllers: [],
  providers: [],
  graphql: [readingGraphql, setupGraphql, entryGraphql, roundsGraphql, resultsGraphql, recordsGraphql],
};
