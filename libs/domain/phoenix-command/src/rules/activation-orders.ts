import { firstRefusal } from '@sandtable/battle';
import type { OrderOf } from '../schemas/orders';
import type { Unit } from '../schemas/view';
import { leaderOf, pointsOf, type KnownState } from '../state/state';
import { isUnnerved } from './actions';
import { mostPoints } from './command-points';
import { consolidationCost, consolidationsFor, detachablesOf } from './organisation';
import { chargesOf, mustAbandon, panickedIn, shakenIn, steadyFirst } from './rallying';
import { refuse, type Objection, type Section } from './refusals';
import { REORGANISATION_COST, reorganisationsFor } from './reorganisation';

/** One thing that must be true of a unit before it is given an order. */
type Condition = (state: KnownState, unit: Unit) => Objection;

function unless(isAllowed: boolean, code: string, section: Section, message: string): Objection {
  return isAllowed ? undefined : refuse(code, section, message);
}

const hasBegun: Condition = ({ activation }, { name }) =>
  unless(activation !== null, 'not-activated', 'operations', `${name} has not begun to spend CP.`);

const hasNotBegun: Condition = ({ activation }, { name }) =>
  unless(
    !activation,
    'already-spending',
    'operations',
    `${name} has begun to spend CP, and cannot also wait.`,
  );

const hasPoints: Condition = (_, unit) =>
  unless(pointsOf(unit) >= 1, 'too-few-command-points', 'command-points', `${unit.name} has no CP to spend.`);

const leaderNeedsRally: Condition = (state, unit) => {
  const leader = leaderOf(state, unit);
  if (leader?.fanatic) return refuse('fanatic', 'fanatics', 'A fanatic is never rallied.');
  const message = `The leader of ${unit.name} is Bold.`;
  return unless(!!leader && isUnnerved(leader), 'nobody-to-rally', 'rallying', message);
};

const leaderIsBold: Condition = (state, unit) => {
  const leader = leaderOf(state, unit);
  const message = `The leader of ${unit.name} must first rally himself.`;
  return unless(!!leader && !isUnnerved(leader), 'self-rally-first', 'rallying', message);
};

const isInCommand: Condition = (state, unit) => {
  const message = `${leaderOf(state, unit)?.name} must first take command.`;
  return unless(unit.inCommand, 'take-command-first', 'breveting', message);
};

const isNotInCommand: Condition = (_, { inCommand, name }) =>
  unless(!inCommand, 'in-command', 'breveting', `The leader of ${name} is already in command.`);

const isSteady: Condition = (_, unit) => steadyFirst(unit);

const isNotPrepared: Condition = (_, { prepared, name }) =>
  unless(!prepared, 'already-prepared', 'preparing-an-interrupt', `${name} already has a CP in reserve.`);

function commandsAUnit(needsHelp: (state: KnownState, unit: Unit) => boolean): Condition {
  return (state, unit) => {
    const isNeeded = chargesOf(state, unit).some((each) => needsHelp(state, each));
    const message = `The leader of ${unit.name} commands nobody whom this would help.`;
    return unless(isNeeded, 'nobody-to-rally', 'rallying', message);
  };
}

const hasTwoShaken: Condition = (state, { id }) => {
  const message = 'A forced rally needs two Shaken figures.';
  return unless(shakenIn(state, id).length > 1, 'too-few-shaken', 'forced-rally', message);
};

const hasSomebodyToAbandon: Condition = (state, { id, name }) =>
  unless(mustAbandon(state, id), 'nobody-to-abandon', 'abandonment', `${name} has no such check to make.`);

const isNotHidden: Condition = (_, { hidden, name }) =>
  unless(!hidden, 'hidden-unit', 'hidden-units', `${name} cannot change its organisation while hidden.`);

const headsAFormation: Condition = (state, unit) => {
  const message = `${unit.name} heads no formation with a sub-unit that could join it.`;
  return unless(consolidationsFor(state, unit).length > 0, 'not-one-formation', 'consolidation', message);
};

const isConsolidated: Condition = (state, unit) => {
  const message = `${unit.name} has no sub-unit to detach.`;
  return unless(detachablesOf(state, unit).length > 0, 'not-consolidated', 'detachment', message);
};

const commandsTwoLevels: Condition = (state, unit) => {
  const message = `${unit.name} commands no sub-units two levels down.`;
  return unless(reorganisationsFor(state, unit).length > 0, 'not-two-levels-up', 'reorganisation', message);
};

/** CP are spent in a fixed order: the leader rallies himself, takes command, and steadies his unit. */
const WELL_LED = [leaderIsBold, isInCommand, isSteady];
const READY = [hasPoints, ...WELL_LED];

/** Prompts list the orders in this order. The first condition that fails gives the refusal. */
const CONDITIONS = {
  Accumulate: [hasNotBegun],
  Pass: [hasNotBegun],
  Act: READY,
  PrepareInterrupt: [...READY, isNotPrepared],
  EndActivation: [hasBegun],
  SelfRally: [hasPoints, leaderNeedsRally],
  TakeCommand: [hasPoints, leaderIsBold, isNotInCommand],
  SteadyUnit: [hasPoints, leaderIsBold, isInCommand, commandsAUnit((_, { morale }) => morale !== 'bold')],
  RallyShaken: [
    ...READY,
    commandsAUnit((state, { id, morale }) => morale === 'bold' && shakenIn(state, id).length > 0),
  ],
  RallyPanicked: [
    ...READY,
    commandsAUnit((state, { id, morale }) => morale === 'bold' && panickedIn(state, id).length > 0),
  ],
  ForceRally: [...READY, hasTwoShaken],
  Abandon: [...READY, hasSomebodyToAbandon],
  Consolidate: [...READY, isNotHidden, headsAFormation],
  Detach: [...READY, isNotHidden, isConsolidated],
  Reorganise: [...READY, isNotHidden, commandsTwoLevels],
} satisfies Record<string, Condition[]>;

type Kind = keyof typeof CONDITIONS;
export type ActivationOrder = OrderOf<Kind>;
export const ACTIVATION_ORDERS = Object.keys(CONDITIONS) as Kind[];

export function isWellLed(state: KnownState, unit: Unit): boolean {
  return WELL_LED.every((condition) => !condition(state, unit));
}

/** What stands in the way of a kind of order, before its details are looked at. */
export function objectionToKindOfOrder(state: KnownState, unit: Unit, kind: Kind): Objection {
  return firstRefusal(CONDITIONS[kind], (condition) => condition(state, unit));
}

/** Leaves out what is legal but pointless, or cannot be paid for. */
function isWorthOffering(state: KnownState, unit: Unit, kind: Kind): boolean {
  const points = pointsOf(unit);
  if (kind === 'Accumulate') return points < mostPoints(unit);
  if (kind === 'Reorganise') return points >= REORGANISATION_COST;
  if (kind !== 'Consolidate') return true;
  return (
    points > 0 &&
    consolidationsFor(state, unit).some(({ formation }) => consolidationCost(unit, formation, 1) <= points)
  );
}

function isOpen(state: KnownState, unit: Unit, kind: Kind): boolean {
  return isWorthOffering(state, unit, kind) && !objectionToKindOfOrder(state, unit, kind);
}

export function openOrders(state: KnownState, unit: Unit): Kind[] {
  return ACTIVATION_ORDERS.filter((kind) => isOpen(state, unit, kind));
}

/** Whether a unit has more to choose from than passing or stopping. */
export function hasAChoice(state: KnownState, unit: Unit): boolean {
  return ACTIVATION_ORDERS.some(
    (kind) => kind !== 'Pass' && kind !== 'EndActivation' && isOpen(state, unit, kind),
  );
}
