import dynamic from 'next/dynamic';

export { Puzzle } from './puzzle';
export { useCalibratedReview } from './use-calibrated-review';
export { useCoach, type Coach } from './use-coach';
export { useHint } from './use-hint';

// Only a finished battle needs it.
export const CoachPanel = dynamic(async () => (await import('./coach-panel')).CoachPanel, { ssr: false });
