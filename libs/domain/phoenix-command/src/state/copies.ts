// V8 gives each spread in the source a layout of its own, and slows down wherever it meets more than four. So states,
// units and figures, which every rule reads, are always copied here.
import type { Figure, Unit } from '../schemas/view';
import type { State } from './state';

export function copyOfFigure(figure: Figure): Figure {
  return {
    id: figure.id,
    name: figure.name,
    side: figure.side,
    unit: figure.unit,
    team: figure.team,
    grade: figure.grade,
    armour: figure.armour,
    weapons: figure.weapons,
    morale: figure.morale,
    fanatic: figure.fanatic,
    prone: figure.prone,
    firing: figure.firing,
    doubleTimed: figure.doubleTimed,
    lockedWith: figure.lockedWith,
    fate: figure.fate,
  };
}

export function copyOfUnit(unit: Unit): Unit {
  return {
    id: unit.id,
    name: unit.name,
    teamName: unit.teamName,
    side: unit.side,
    status: unit.status,
    echelon: unit.echelon,
    parent: unit.parent,
    formation: unit.formation,
    leader: unit.leader,
    inCommand: unit.inCommand,
    commandRating: unit.commandRating,
    prepared: unit.prepared,
    raggedInterruptUsed: unit.raggedInterruptUsed,
    marched: unit.marched,
    morale: unit.morale,
    steadied: unit.steadied,
    retreated: unit.retreated,
    commandPoints: unit.commandPoints,
    activated: unit.activated,
    hidden: unit.hidden,
    standingOrder: unit.standingOrder,
    holdingFireOn: unit.holdingFireOn,
  };
}

export function copyOfState(state: State): State {
  return {
    turn: state.turn,
    lastTurn: state.lastTurn,
    phase: state.phase,
    initiative: state.initiative,
    activation: state.activation,
    agenda: state.agenda,
    marching: state.marching,
    interrupters: state.interrupters,
    clouds: state.clouds,
    cloudsLaid: state.cloudsLaid,
    spreadOut: state.spreadOut,
    options: state.options,
    tables: state.tables,
    pointsPerFigure: state.pointsPerFigure,
    allowsHiding: state.allowsHiding,
    strategicMove: state.strategicMove,
    table: state.table,
    forces: state.forces,
    formations: state.formations,
    units: state.units,
    figures: state.figures,
    objectives: state.objectives,
  };
}

export function changedState(state: State, change: Partial<State>): State {
  return Object.assign(copyOfState(state), change);
}
