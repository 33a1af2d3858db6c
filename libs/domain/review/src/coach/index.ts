export { judgeAnswer } from './answer';
export { CALIBRATING, needsCalibration, scenarioCalibrationSteps } from './calibration';
export { coach, coachSteps } from './coach';
export * from './coach-shapes';
export { hint } from './hint';
export { placeOfMistake, pointsOf, withSign } from './points';
export { talliesOf, TALLY_KEY } from './tally';
