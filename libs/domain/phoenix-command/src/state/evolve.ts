import { foldingOnce } from '@sandtable/battle';
import { withoutPiece, withoutSmoke, withSmoke } from '@sandtable/battlefield';
import type { Event, EventOf } from '../schemas/events';
import { changedState, copyOfFigure, copyOfUnit } from './copies';
import { figureOf, unitOf, type State } from './state';
import { trackStragglerChecks } from './straggler-checks';
import {
  actingAs,
  changed,
  inheriting,
  merged,
  released,
  withActivation,
  withFigures,
  withSteps,
  withTable,
  withUnit,
} from './updates';

function deployed(state: State, { side, places, hidden }: EventOf<'Deployed'>): State {
  const isOwn = (item: { side: string }): boolean => item.side === side;
  return changedState(withSteps(state, places), {
    forces: changed(state.forces, isOwn, { deployed: true }),
    units: changed(state.units, isOwn, ({ id }) => ({ hidden: hidden.includes(id) }), copyOfUnit),
  });
}

function turnBegan(state: State, turn: number): State {
  const fresh = { activated: false, marched: false, raggedInterruptUsed: false };
  return changedState(state, {
    turn,
    phase: 'strategicMovement',
    marching: null,
    interrupters: [],
    units: changed(state.units, () => true, fresh, copyOfUnit),
    figures: changed(state.figures, ({ doubleTimed }) => doubleTimed, { doubleTimed: false }, copyOfFigure),
  });
}

function detached(state: State, event: EventOf<'UnitDetached'>): State {
  const { marched, raggedInterruptUsed } = unitOf(state, event.unit);
  const parted = withUnit(withFigures(state, event.figures, { unit: event.detached }), event.detached, {
    status: 'inPlay',
    activated: true,
    morale: 'bold',
    hidden: false,
    marched,
    raggedInterruptUsed,
  });
  return actingAs(actingAs(parted, event.unit, event.remainsAs), event.detached, event.detachedAs);
}

function reorganised(start: State, { into, parts, transfers }: EventOf<'UnitsReorganised'>): State {
  let state = start;
  for (const { figure, team } of transfers) {
    state = withFigures(inheriting(state, team, [figureOf(state, figure).unit]), [figure], {
      unit: team,
      team,
    });
  }
  const isPart = ({ id }: { id: string }): boolean => parts.includes(id);
  return changedState(state, {
    units: changed(state.units, isPart, { parent: into }, copyOfUnit),
    formations: changed(state.formations, isPart, { parent: into }),
  });
}

function declared(state: State, { unit, actions, breakingOff, firingOn }: EventOf<'ActionDeclared'>): State {
  const kindOf = new Map(actions.map(({ figure, kind }) => [figure, kind]));
  const after = withFigures(state, [...kindOf.keys()], ({ id, doubleTimed, lockedWith }) => ({
    firing: firingOn?.includes(id) ?? false,
    lockedWith: breakingOff?.includes(id) ? null : lockedWith,
    doubleTimed: doubleTimed || kindOf.get(id) === 'doubleTime',
  }));
  return withActivation(after, unit, { acted: true, lagging: [] });
}

function moved(state: State, { steps, reason }: EventOf<'FiguresMoved'>): State {
  const movers = steps.map(({ figure }) => figure);
  const after = released(withSteps(state, steps), movers);
  return reason === 'action' ? after : withFigures(after, movers, { lockedWith: null, firing: false });
}

function fired(
  state: State,
  { figure, joinedBy = [], weapon, target, atPlace = false, discarded }: EventOf<'ShotsFired'>,
): State {
  return withFigures(state, [figure, ...joinedBy], ({ weapons }) => ({
    firing: target !== null || atPlace,
    weapons: discarded ? weapons.toSpliced(weapons.indexOf(weapon), 1) : weapons,
  }));
}

function removed(state: State, { figure, fate }: EventOf<'FigureRemoved'>): State {
  const after = released(withFigures(state, [figure], { fate, lockedWith: null }), [figure]);
  return withTable(after, (table) => withoutPiece(table, figure));
}

function smokeLaid(state: State, { id, smoke, lastTurn }: EventOf<'SmokeLaid'>): State {
  const after = changedState(state, {
    clouds: [...state.clouds, { id, lastTurn }],
    cloudsLaid: state.cloudsLaid + 1,
  });
  return smoke ? withTable(after, (table) => withSmoke(table, smoke)) : after;
}

function tracking(state: State, { unit, against }: { unit: string; against: string }, is: boolean): State {
  return withUnit(state, unit, ({ holdingFireOn }) => ({
    holdingFireOn: [...holdingFireOn.filter((id) => id !== against), ...(is ? [against] : [])],
  }));
}

export const evolve = foldingOnce((state: State, event: Event): State =>
  applied(state.table ? state : trackStragglerChecks(state, event), event),
);

function applied(state: State, event: Event): State {
  switch (event.type) {
    case 'Deployed':
      return deployed(state, event);
    case 'TurnBegan':
      return turnBegan(state, event.turn);
    case 'StrategicMovementOffered':
      return changedState(state, { marching: { side: event.side, units: event.units, ended: false } });
    case 'StrategicMovementEnded':
      return changedState(state, { marching: { side: event.side, units: [], ended: true } });
    case 'MarchBegan':
      return withUnit(state, event.unit, {
        marched: true,
        activated: true,
        retreated: event.distance === null,
      });
    case 'InitiativeDecided':
      return changedState(state, { phase: 'operations', initiative: event.side });
    case 'ObjectiveTaken': {
      const objectives = changed(state.objectives, ({ id }) => id === event.objective, {
        heldBy: event.side,
      });
      return changedState(state, { objectives });
    }
    case 'BattleEnded':
      return changedState(state, { phase: 'over', activation: null });
    case 'AgendaSaved':
      return changedState(state, { agenda: event.tasks });

    case 'UnitWaited':
      return withUnit(state, event.unit, { activated: true });
    case 'ActivationBegan':
      return changedState(withUnit(state, event.unit, { activated: true, holdingFireOn: [] }), {
        activation: { unit: event.unit, committed: false, acted: false, abandoned: false, lagging: [] },
      });
    case 'ActivationEnded':
      return changedState(state, { activation: null });
    case 'CommandPointsChanged': {
      const after = withUnit(state, event.unit, { commandPoints: event.points });
      return event.reason === 'action' ? withActivation(after, event.unit, { committed: true }) : after;
    }
    case 'LeaderLost':
      return withUnit(state, event.unit, { leader: null, inCommand: false, commandRating: event.rating });
    case 'LeaderBrevetted': {
      const after = withUnit(state, event.unit, { leader: event.figure });
      return withFigures(after, [event.figure], { team: event.unit });
    }
    case 'CommandTaken':
      return withUnit(state, event.unit, { inCommand: true });
    case 'UnitsConsolidated':
      return merged(state, event.unit, event.formation, event.units);
    case 'UnitDetached':
      return detached(state, event);
    case 'UnitsReorganised':
      return reorganised(state, event);
    case 'UnitEliminated':
      return withUnit(state, event.unit, {
        status: 'eliminated',
        leader: null,
        commandPoints: 0,
        prepared: false,
      });
    case 'StandingOrderSet':
      return withUnit(state, event.unit, ({ holdingFireOn }) => ({
        standingOrder: event.order,
        holdingFireOn: event.order.when === 'never' ? [] : holdingFireOn,
      }));

    case 'ActionDeclared':
      return declared(state, event);
    case 'FiguresMoved':
      return moved(state, event);
    case 'UnitRevealed':
      return withUnit(state, event.unit, { hidden: false });
    case 'ShotsFired':
      return fired(state, event);
    case 'SmokeLaid':
      return smokeLaid(state, event);
    case 'SmokeCleared': {
      const clouds = state.clouds.filter(({ id }) => id !== event.id);
      return withTable(changedState(state, { clouds }), (table) => withoutSmoke(table, event.id));
    }
    case 'MeleeLeft':
      return withFigures(state, event.figures, { lockedWith: null });
    case 'MeleeFought':
      return withFigures(state, [event.target], {
        lockedWith: event.escaping || event.free ? null : event.figure,
      });
    case 'FigureRemoved':
      return removed(state, event);

    case 'InterruptPrepared':
      return withUnit(state, event.unit, { prepared: true });
    case 'ReserveLost':
      return withUnit(state, event.unit, { prepared: false });
    case 'FireHeld':
      return tracking(state, event, true);
    case 'InterruptDeclined':
      return tracking(state, event, false);
    case 'InterruptBegan': {
      const spent = event.prepared ? { prepared: false } : { raggedInterruptUsed: true };
      const after = withUnit(state, event.unit, { ...spent, holdingFireOn: [] });
      return changedState(after, { interrupters: [...state.interrupters, event.unit] });
    }

    case 'MoraleChanged': {
      const after = withFigures(state, event.figures, ({ fanatic }) => ({
        morale: event.morale,
        fanatic: event.morale === 'panicked' ? fanatic : event.morale === 'fanatic',
      }));
      return event.morale === 'panicked' ? withUnit(after, event.unit, { steadied: false }) : after;
    }
    case 'UnitMoraleChanged':
      return withUnit(state, event.unit, ({ morale, steadied }) => ({
        morale: event.morale,
        steadied: event.morale !== 'broken' && (steadied || morale === 'broken'),
        retreated: false,
      }));
    case 'ShakenAbandoned':
      return withActivation(state, event.unit, { committed: true, abandoned: true, lagging: event.lagging });

    // What these lead to is in the events that follow them.
    case 'SecretConsulted':
    case 'ShotsLost':
    case 'HitResolved':
    case 'HitsCounted':
    case 'WarheadLanded':
    case 'BlastSuffered':
    case 'KnockoutRolled':
    case 'InterruptResolved':
    case 'StoodFast':
    case 'RanksChecked':
    case 'RallyForced':
      return state;
  }
}
