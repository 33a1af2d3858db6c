import { download } from '../../api/download';
import { onDemand } from '../../ui';

export { useCalibratedReview } from './use-calibrated-review';
export { useCoach, type Coach } from './use-coach';
export { useHint } from './use-hint';

// Only a finished battle needs these.
const panels = download(() => import('./panels'));
export const CoachPanel = onDemand(panels, 'CoachPanel', 'the coach');
export const Puzzle = onDemand(panels, 'Puzzle', 'the puzzle');
