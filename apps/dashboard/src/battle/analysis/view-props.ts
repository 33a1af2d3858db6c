import type { Review } from '@sandtable/review';

/** What each view of the analysis is given. */
export interface AnalysisViewProps {
  review: Review;
  /** The entry on the map. */
  seq: number;
  goTo(seq: number): void;
}
