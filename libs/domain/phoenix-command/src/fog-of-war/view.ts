import { idsOf, knowsSecretsOf, rememberingLast, type Viewer } from '@sandtable/battle';
import { onlyPieces } from '@sandtable/battlefield';
import { scoreOf } from '../rules/victory';
import type { Unit, View } from '../schemas/view';
import { formationOf, type State } from '../state/state';
import { holdsFireOpenly, knowsOf, knowsPointsOf } from './knowledge';

/** A field that is not listed here is not shown. */
function asSeenByOthers(state: State, unit: Unit, isOpen: boolean): Unit {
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
    commandPoints: isOpen ? unit.commandPoints : null,
    activated: isOpen ? unit.activated : null,
    hidden: false,
    standingOrder: null,
    holdingFireOn: holdsFireOpenly(state) ? unit.holdingFireOn : [],
  };
}

function presenceOf(state: State, known: Unit[]): Pick<View, 'figures' | 'table'> {
  const units = new Set(idsOf(known));
  const figures = state.figures.filter(({ unit }) => units.has(unit));
  const pieces = new Set(idsOf(figures));
  return { figures, table: state.table && onlyPieces(state.table, ({ id }) => pieces.has(id)) };
}

function formationsOver(state: State, units: Unit[]): Set<string> {
  const over = new Set<string>();
  for (const { parent } of units) {
    for (let id = parent; id && !over.has(id); id = formationOf(state, id).parent) over.add(id);
  }
  return over;
}

/** A bot is given its view, and its order is then judged by the same view. */
export const view = rememberingLast(viewOf);

function viewOf(state: State, viewer: Viewer): View {
  const { turn, lastTurn, phase, initiative, activation, objectives, clouds, options, tables } = state;
  const known = state.units.filter((unit) => knowsOf(state, viewer, unit));
  const { figures, table } = known.length === state.units.length ? state : presenceOf(state, known);
  const formations = formationsOver(state, known);
  return {
    viewer,
    turn,
    lastTurn,
    phase,
    initiative,
    objectives,
    clouds,
    options,
    tables,
    figures,
    pointsPerFigure: state.pointsPerFigure,
    allowsHiding: state.allowsHiding,
    strategicMove: state.strategicMove,
    activation: known.some(({ id }) => id === activation?.unit) ? activation : null,
    forces: state.forces.map((force) => Object.assign({}, force, { score: scoreOf(state, force.side) })),
    formations: state.formations.filter(({ id, side }) => formations.has(id) || knowsSecretsOf(viewer, side)),
    units: known.map((unit) =>
      knowsSecretsOf(viewer, unit.side)
        ? unit
        : asSeenByOthers(state, unit, knowsPointsOf(state, viewer, unit)),
    ),
    table,
  };
}
