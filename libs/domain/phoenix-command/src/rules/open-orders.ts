import type { OrderOf } from '../schemas/orders';
import type { Unit } from '../schemas/view';
import { leaderOf, pointsOf, type Scene } from '../state/state';
import { isUnnerved } from './actions';
import { mostPoints } from './command-points';
import { consolidationCost, consolidationsFor, detachablesOf } from './organisation';
import { chargesOf, mustAbandon, panickedIn, shakenIn, steadyFirst } from './rallying';
import { refuse, type Objection, type Section } from './refusals';
import { REORGANISATION_COST, reorganisationsFor } from './reorganisation';

export const ACTIVATION_ORDERS = [
  'Accumulate',
  'Pass',
  'Act',
  'PrepareInterrupt',
  'EndActivation',
  'SelfRally',
  'TakeCommand',
  'SteadyUnit',
  'RallyShaken',
  'RallyPanicked',
  'ForceRally',
  'Abandon',
  'Consolidate',
  'Detach',
  'Reorganise',
] as const;

export type ActivationOrder = OrderOf<(typeof ACTIVATION_ORDERS)[number]>;
type Kind = ActivationOrder['type'];

function unless(isAllowed: boolean, code: string, section: Section, message: string): Objection {
  return isAllowed ? undefined : refuse(code, section, message);
}

/** CP are spent in a fixed order: the leader rallies himself, takes command, and steadies his unit. */
export function objectionToLeading(scene: Scene, unit: Unit, step: 'command' | 'steady' | 'act'): Objection {
  const leader = leaderOf(scene, unit);
  if (!leader || isUnnerved(leader)) {
    return refuse('self-rally-first', 'rallying', `The leader of ${unit.name} must first rally himself.`);
  }
  if (step === 'command') return undefined;
  if (!unit.inCommand)
    return refuse('take-command-first', 'breveting', `${leader.name} must first take command.`);
  return step === 'act' ? steadyFirst(unit) : undefined;
}

function objectionToOrganising(
  scene: Scene,
  unit: Unit,
  kind: 'Consolidate' | 'Detach' | 'Reorganise',
): Objection {
  const { name, hidden } = unit;
  if (hidden)
    return refuse('hidden-unit', 'hidden-units', `${name} cannot change its organisation while hidden.`);
  if (kind === 'Detach') {
    return unless(
      detachablesOf(scene, unit).length > 0,
      'not-consolidated',
      'detachment',
      `${name} has no sub-unit to detach.`,
    );
  }
  if (kind === 'Consolidate') {
    const message = `${name} heads no formation with a sub-unit that could join it.`;
    return unless(consolidationsFor(scene, unit).length > 0, 'not-one-formation', 'consolidation', message);
  }
  const message = `${name} commands no sub-units two levels down.`;
  return unless(reorganisationsFor(scene, unit).length > 0, 'not-two-levels-up', 'reorganisation', message);
}

function objectionToRallying(
  scene: Scene,
  unit: Unit,
  kind: 'SteadyUnit' | 'RallyShaken' | 'RallyPanicked',
): Objection {
  const isNeeded = chargesOf(scene, unit).some(({ id, morale }) => {
    if (kind === 'SteadyUnit') return morale !== 'bold';
    return morale === 'bold' && (kind === 'RallyShaken' ? shakenIn : panickedIn)(scene, id).length > 0;
  });
  return unless(
    isNeeded,
    'nobody-to-rally',
    'rallying',
    `The leader of ${unit.name} commands nobody whom this would help.`,
  );
}

/** What stands in the way of a kind of order, before its details are looked at. */
export function objectionToKindOfOrder(scene: Scene, unit: Unit, kind: Kind): Objection {
  const { name } = unit;
  const hasBegun = scene.activation !== null;
  if (kind === 'EndActivation')
    return unless(hasBegun, 'not-activated', 'operations', `${name} has not begun to spend CP.`);
  if (kind === 'Accumulate' || kind === 'Pass') {
    return unless(
      !hasBegun,
      'already-spending',
      'operations',
      `${name} has begun to spend CP, and cannot also wait.`,
    );
  }
  if (pointsOf(unit) < 1)
    return refuse('too-few-command-points', 'command-points', `${name} has no CP to spend.`);
  if (kind === 'SelfRally') {
    const leader = leaderOf(scene, unit);
    if (leader?.fanatic) return refuse('fanatic', 'fanatics', 'A fanatic is never rallied.');
    return unless(
      !!leader && isUnnerved(leader),
      'nobody-to-rally',
      'rallying',
      `The leader of ${name} is Bold.`,
    );
  }
  const objection = objectionToLeading(
    scene,
    unit,
    kind === 'TakeCommand' ? 'command' : kind === 'SteadyUnit' ? 'steady' : 'act',
  );
  if (objection) return objection;

  switch (kind) {
    case 'Act':
      return undefined;
    case 'PrepareInterrupt':
      return unless(
        !unit.prepared,
        'already-prepared',
        'preparing-an-interrupt',
        `${name} already has a CP in reserve.`,
      );
    case 'TakeCommand':
      return unless(
        !unit.inCommand,
        'in-command',
        'breveting',
        `The leader of ${name} is already in command.`,
      );
    case 'Abandon':
      return unless(
        mustAbandon(scene, unit.id),
        'nobody-to-abandon',
        'abandonment',
        `${name} has no such check to make.`,
      );
    case 'ForceRally':
      return unless(
        shakenIn(scene, unit.id).length > 1,
        'too-few-shaken',
        'forced-rally',
        'A forced rally needs two Shaken figures.',
      );
    case 'SteadyUnit':
    case 'RallyShaken':
    case 'RallyPanicked':
      return objectionToRallying(scene, unit, kind);
    default:
      return objectionToOrganising(scene, unit, kind);
  }
}

/** Leaves out what is legal but pointless, or cannot be paid for. */
function isWorthOffering(scene: Scene, unit: Unit, kind: Kind): boolean {
  const points = pointsOf(unit);
  if (kind === 'Accumulate') return points < mostPoints(unit);
  if (kind === 'Reorganise') return points >= REORGANISATION_COST;
  if (kind !== 'Consolidate') return true;
  return (
    points > 0 &&
    consolidationsFor(scene, unit).some(({ formation }) => consolidationCost(unit, formation, 1) <= points)
  );
}

function isOpen(scene: Scene, unit: Unit, kind: Kind): boolean {
  return isWorthOffering(scene, unit, kind) && !objectionToKindOfOrder(scene, unit, kind);
}

export function openOrders(scene: Scene, unit: Unit): Kind[] {
  return ACTIVATION_ORDERS.filter((kind) => isOpen(scene, unit, kind));
}

/** Whether a unit has more to choose from than passing or stopping. */
export function hasAChoice(scene: Scene, unit: Unit): boolean {
  return ACTIVATION_ORDERS.some(
    (kind) => kind !== 'Pass' && kind !== 'EndActivation' && isOpen(scene, unit, kind),
  );
}
