// What only a closed battle needs. It brings zod, so reach it through `reviewCode`.
export { dataUrlOf, notesIn, photosIn, setupOf } from '@sandtable/battle';
export { calibrated } from '@sandtable/engine';
export { coachingSchema, needsCalibration, reviewSteps } from '@sandtable/review';
export { Recording } from './recording';
