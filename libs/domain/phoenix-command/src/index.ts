export { brokenInvariants } from './invariants';
export { outline } from './outline';
export { phoenixCommand, type PhoenixCommand } from './ruleset';

export * from './schemas/scenario';
export * from './schemas/events';
export * from './schemas/orders';
export * from './schemas/prompts';
export * from './schemas/terms';
export * from './schemas/view';
export type { Pack } from './tables/pack-schema';
export type { Weapon } from './tables/tables';

export { shotOdds, type ShotQuestion } from './odds/shot-odds';

// For interfaces and bots. All of these work from a view, so none can give a secret away.
export type { Battlefield, LineOfFire } from './battlefield/battlefield';
export { battlefieldOf } from './battlefield/battlefield-for';
export { groundRulesOf } from './battlefield/ground';
export { moveInFormation, pathTowards } from './bot/formation';
export { charge, enemiesOf } from './bot/plans';
export {
  afterMoves,
  allowanceAt,
  groundIn,
  previewPath,
  targetsOf,
  whoWouldSee,
  whoWouldStraggle,
  type Move,
  type Pace,
  type PathPreview,
  type Sighting,
} from './previews';
export { attackOdds } from './odds/attack-odds';
export { chanceOf } from './odds/condition';
export { odds } from './odds/order-odds';
export { deedFrom, isUnnerved, objectionToKind } from './rules/actions';
export { nextToActivate } from './rules/activation';
export { commandDistance } from './rules/chain-of-command';
export { mostPoints } from './rules/command-points';
export { refusalOf } from './rules/legality';
export { blowBy } from './rules/melee';
export { objectionToKindOfOrder } from './rules/activation-orders';
export { consolidationCost, consolidationsFor, detachablesOf } from './rules/organisation';
export { chargesOf, panickedIn, shakenIn } from './rules/rallying';
export { REORGANISATION_COST, reorganisationsFor } from './rules/reorganisation';
export { ruleIn, type Section } from './rules/refusals';
export { isFire, isFireAtPlace, mostShots, reachOf, styleOf, usualWeapon } from './rules/weapons';
export { figureOf, leaderOf, membersOf, nameOf, unitOf, unitsOf, weaponsOf, type State } from './state/state';
