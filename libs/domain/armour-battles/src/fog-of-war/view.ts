import { bySide, knowsSecretsOf, opponentOf, type Side, type Viewer } from '@sandtable/battle';
import { onlyPieces } from '@sandtable/battlefield';
import { unitOf } from '../rules/forces';
import type { Army, Unit } from '../schemas/forces';
import type { Ground, State } from '../schemas/state';
import { knownAmong, knowsOf, knowsSpeedsOf } from './knowledge';

// Every field is named, so that one added to the state reaches nobody until it is listed here.

function unitFor(unit: Unit, viewer: Viewer): Unit {
  const {
    id,
    side,
    name,
    profile,
    status,
    disruption,
    suppressed,
    fired,
    activated,
    stoodDown,
    hidden,
    ambushing,
  } = unit;
  const standingOrder = knowsSecretsOf(viewer, side) ? unit.standingOrder : null;
  return {
    id,
    side,
    name,
    profile,
    status,
    disruption,
    suppressed,
    fired,
    activated,
    stoodDown,
    hidden,
    ambushing,
    standingOrder,
  };
}

function armyFor(army: Army, side: Side, viewer: Viewer): Army {
  const {
    name,
    briefing,
    edge,
    deployDepth,
    mayHide,
    reservesNeedCommand,
    commandDice,
    rallyDice,
    responseDice,
    moraleDice,
  } = army;
  const { morale, startingMorale, dice, staffOrders, instantOrders, staffOrdersNextTurn } = army;
  const { failed, hadLogistics, passed, deployed } = army;
  return {
    name,
    briefing,
    edge,
    deployDepth,
    mayHide,
    reservesNeedCommand,
    commandDice,
    rallyDice,
    responseDice,
    moraleDice,
    morale,
    startingMorale,
    dice,
    staffOrders,
    instantOrders,
    staffOrdersNextTurn,
    failed,
    hadLogistics,
    passed,
    deployed,
    bonusPolicy: knowsSecretsOf(viewer, side) ? army.bonusPolicy : null,
  };
}

function groundFor(state: State, ground: Ground, viewer: Viewer): Ground {
  const { deploymentZones, impactMarkers, objectiveMarkers, route } = ground;
  const isOwn = (id: string): boolean => knowsSecretsOf(viewer, unitOf(state, id).side);
  const isPlaced = state.turn === 0 ? isOwn : knownAmong(state, viewer);
  return {
    deploymentZones,
    impactMarkers,
    objectiveMarkers,
    route,
    table: onlyPieces(ground.table, ({ id }) => isPlaced(id)),
    killZones: ground.killZones.filter(({ id }) => isOwn(id)),
    starts: ground.starts.filter(({ unit }) => isPlaced(unit)),
  };
}

export function view(state: State, viewer: Viewer): State {
  const {
    turn,
    turnLimit,
    oncePerTurn,
    lossOfCommand,
    rallyTable,
    batteries,
    objectives,
    firstSide,
    pulse,
    ending,
  } = state;
  const { activation, exposure, ground } = state;
  const isKnown = knownAmong(state, viewer);
  const active = pulse?.side ?? 'blue';
  const isWatcher = knowsSecretsOf(viewer, opponentOf(active));
  return {
    turn,
    turnLimit,
    oncePerTurn,
    lossOfCommand,
    rallyTable,
    batteries,
    objectives,
    firstSide,
    pulse,
    ending,
    armies: bySide((side) => armyFor(state.armies[side], side, viewer)),
    units: state.units.filter((unit) => knowsOf(state, viewer, unit)).map((unit) => unitFor(unit, viewer)),
    ground: ground && groundFor(state, ground, viewer),
    activation: activation && {
      order: activation.order,
      moves: activation.moves,
      allowance: knowsSpeedsOf(state, viewer, active) ? activation.allowance : null,
      members: activation.members.filter(({ unit }) => isKnown(unit)),
      firedAt: activation.firedAt,
    },
    exposure: exposure && {
      unit: exposure.unit,
      cause: exposure.cause,
      chances: isWatcher ? exposure.chances : null,
      declined: isWatcher && exposure.declined,
    },
    attacks: state.attacks.filter(({ target }) => isKnown(target)),
  };
}
