import { bySide, sumOf, type BySide, type Measure, type Side } from '@sandtable/battle';
import { chainOf } from '../rules/payment';
import { asItStands } from '../rules/victory';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';

export const COMMAND_DICE = 'Command Dice';
export const STAFF_ORDERS = 'Staff Orders';

/** A unit one point from dispersal still fires with all its dice, so disruption takes only part of its worth. */
const LOST_TO_DISRUPTION = 0.5;

function fighting({ units }: State, side: Side): Unit[] {
  return units.filter((unit) => unit.side === side && unit.status !== 'dispersed');
}

export function measures(state: State): Measure[] {
  return [
    { name: 'Units', ...bySide((side) => fighting(state, side).length) },
    { name: 'Army Morale', ...bySide((side) => state.armies[side].morale) },
    {
      name: 'Disruption Points',
      ...bySide((side) => sumOf(fighting(state, side), (unit) => unit.disruption)),
    },
  ];
}

export function resources(state: State): Measure[] {
  const { armies } = state;
  return [
    { name: COMMAND_DICE, ...bySide((side) => armies[side].dice.length + chainOf(state, side).length) },
    { name: STAFF_ORDERS, ...bySide((side) => armies[side].staffOrders + armies[side].staffOrdersNextTurn) },
  ];
}

/** Half is the score, which counts Army Morale and objectives, and half is the share of the force still fighting. */
export function prospects(state: State): BySide<number> {
  const { scores } = asItStands(state);
  return bySide((side) => {
    if (state.turn > 0 && (state.armies[side].morale === 0 || fighting(state, side).length === 0)) return 0;
    const fit = fighting(state, side).reduce(
      (sum, { disruption, profile }) =>
        sum + 1 - LOST_TO_DISRUPTION * Math.min(1, disruption / profile.cohesion),
      0,
    );
    const mustered = state.units.filter((unit) => unit.side === side).length || 1;
    return (Math.min(1, scores[side] / 100) + fit / mustered) / 2;
  });
}
