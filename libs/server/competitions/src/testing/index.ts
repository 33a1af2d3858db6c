// Inner parts that only tests, drills and benchmarks reach for.
export { ResultsService } from '../results/results.service';
export { spreadsheetsGraphql } from '../spreadsheets/spreadsheets.graphql';
export { loadCompetition } from '../store/loading';
export type { CompetitionView } from '../views/competition.shapes';
export type { EntrantView, GameView } from '../views/round.shapes';
export { CompetitionCache } from '../store/competition-cache';
export { issueChallenge } from '../rounds/publishing';
