import type { Calibration, EngineRuleset } from '@sandtable/engine';
import type { Review } from '@sandtable/review';
import { useEffect, useState } from 'react';
import { inSlices } from '../replay/in-slices';
import type { Recording } from '../replay/recording';
import { reviewCode } from '../replay/review-download';

/** The recording's own review at once, and then one with the calibration that the coach has measured. */
export function useCalibratedReview(
  recording: Recording | null,
  calibration: Calibration | null | undefined,
): Review | null {
  const [again, setAgain] = useState<{ of: Recording; review: Review }>();
  useEffect(() => {
    if (!recording || !calibration) return undefined;
    const wanted = new AbortController();
    reviewCode
      .get()
      .then(({ calibrated, reviewSteps }) => {
        const ruleset = calibrated(recording.replay.ruleset as EngineRuleset, calibration);
        return inSlices(reviewSteps(ruleset, recording.file.entries), wanted.signal);
      })
      .then(
        (review) => setAgain({ of: recording, review }),
        (error: unknown) => wanted.signal.aborted || reportError(error),
      );
    return () => wanted.abort();
  }, [recording, calibration]);
  return again?.of === recording ? again.review : (recording?.review ?? null);
}
