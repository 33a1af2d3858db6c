import { SIDES } from '@sandtable/battle';
import { pieceOf } from '@sandtable/battlefield';
import { placeProblem } from './battlefield/ground';
import type { Unit } from './schemas/forces';
import type { State } from './schemas/state';

function brokenFor(state: State, unit: Unit): (string | false | undefined)[] {
  const { name, status, disruption, profile } = unit;
  const table = state.ground?.table;
  const piece = table && pieceOf(table, unit.id);
  return [
    disruption < 0 && `${name} has negative Disruption.`,
    disruption >= profile.cohesion !== (status === 'dispersed') &&
      `${name} has ${disruption} Disruption and is ${status}.`,
    unit.hidden &&
      (status !== 'onTable' || unit.fired) &&
      `${name} is hidden, though it has fired or left the table.`,
    table && !piece === (status === 'onTable') && `${name} is ${status}, and its piece disagrees.`,
    table && piece && placeProblem(state, table, unit, piece.pose),
  ];
}

/** What must hold after every entry, whatever was played. */
export function brokenInvariants(state: State): string[] {
  const { armies, exposure, activation, ground, batteries } = state;
  const missions = batteries.filter(({ mission }) => mission).length;
  return [
    ...state.units.flatMap((unit) => brokenFor(state, unit)),
    ...SIDES.flatMap((side) => {
      const { name, morale, staffOrders, instantOrders, dice } = armies[side];
      return [
        Math.min(morale, staffOrders) < 0 && `${name} has a negative total.`,
        instantOrders > staffOrders && `${name} has more instant Staff Orders than it has in all.`,
        dice.includes(1) && `${name} kept a 1.`,
      ];
    }),
    state.turn > state.turnLimit && 'Play has gone past the turn limit.',
    exposure && !activation && 'A move is open with no active group.',
    ground?.route && !exposure && 'A route is left over.',
    ground && ground.impactMarkers.length !== missions && 'Impact Markers and missions disagree.',
  ].filter((broken) => typeof broken === 'string');
}
