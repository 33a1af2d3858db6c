// Inner parts that only tests, drills and benchmarks reach for.
export { entryGraphql } from '../entry/entry.graphql';
export { keysGraphql } from '../keys/keys.graphql';
export { readingGraphql } from '../reading/reading.graphql';
export { recordsGraphql } from '../records/records.graphql';
export { resultsGraphql } from '../results/results.graphql';
export { ResultsService } from '../results/results.service';
export { roundsGraphql } from '../rounds/rounds.graphql';
export { setupGraphql } from '../setup/setup.graphql';
export { loadCompetition } from '../store/loading';
export type { CompetitionView } from '../views/competition.shapes';
export type { EntrantView, GameView } from '../views/round.shapes';
