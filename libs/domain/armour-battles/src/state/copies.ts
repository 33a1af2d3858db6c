// V8 gives each spread in the source a layout of its own, and slows down wherever it meets more than four. So states
// and units, which every rule reads, are always copied here.
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';

export function copyOfUnit(unit: Unit): Unit {
  return {
    id: unit.id,
    side: unit.side,
    name: unit.name,
    profile: unit.profile,
    status: unit.status,
    disruption: unit.disruption,
    suppressed: unit.suppressed,
    fired: unit.fired,
    activated: unit.activated,
    stoodDown: unit.stoodDown,
    hidden: unit.hidden,
    ambushing: unit.ambushing,
    standingOrder: unit.standingOrder,
  };
}

export function copyOfState(state: State): State {
  return {
    turn: state.turn,
    turnLimit: state.turnLimit,
    oncePerTurn: state.oncePerTurn,
    lossOfCommand: state.lossOfCommand,
    rallyTable: state.rallyTable,
    batteries: state.batteries,
    objectives: state.objectives,
    firstSide: state.firstSide,
    pulse: state.pulse,
    ending: state.ending,
    armies: state.armies,
    units: state.units,
    ground: state.ground,
    activation: state.activation,
    exposure: state.exposure,
    attacks: state.attacks,
  };
}

export function changedState(state: State, change: Partial<State>): State {
  return Object.assign(copyOfState(state), change);
}
