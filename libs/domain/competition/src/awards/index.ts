// Named scores, votes and awards: what the rest of the project uses of them.
export * from '../model/measures';
export * from '../model/scoring';
export * from '../model/scoring-rules';
export { byMargins, checkedResult, isAgainstTheScores, outcomeByScores } from '../results/named-scores';
export { asTieBreak, measureName, splitTieBreaks, tieBreakOrder } from '../scoring/measuring';
export { isGraded, type PointRules } from '../scoring/game-points';
export { toPlaces } from '../scoring/arithmetic';
export * from './awards';
export * from './ballots';
export * from './presets';
export * from './rescoring';
export { adjustmentSchema, BLANK_SCORECARD, MOST_ADJUSTMENTS, withScorecards } from './scorecards';
export type { Adjustment, Scorecard, Vote } from './scorecards';
export * from './scoring-problems';
