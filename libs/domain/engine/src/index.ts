export { calibrated, calibrationSteps } from './calibration';
export {
  blendAt,
  chanceAfter,
  chanceInBattle,
  KNOTS,
  leadsIn,
  settingOf,
  weigh,
  winningChance,
} from './chances';
export { habit, percent, type Commentary, type History, type Tendency } from './commentary';
export {
  hasEngine,
  type Calibration,
  type Engine,
  type EngineRuleset,
  type Features,
  type Knowledge,
  type Plan,
  type Position,
  type Weights,
} from './contract';
export { latenessAt, levelled, logistic, shareOf } from './curves';
export { Equations, type Term } from './equations';
export { advantageOf, estimateOf, type Estimate } from './estimate';
export { expertBot } from './expert';
export { pairedDice, quickRandom } from './luck';
export { openingOf, Playout, type Policy } from './playout';
export { regress } from './regression';
export { playOn } from './rollout';
