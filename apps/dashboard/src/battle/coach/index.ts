export { CoachPanel } from './coach-panel';
export { Puzzle } from './puzzle';
export { useCalibratedReview } from './use-calibrated-review';
export { useCoach, type Coach } from './use-coach';
export { useHint } from './use-hint';
