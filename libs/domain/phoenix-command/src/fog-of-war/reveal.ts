import { knowsSecretsOf, type Side, type Viewer } from '@sandtable/battle';
import type { Event } from '../schemas/events';
import { unitOf, unitsOf, type State } from '../state/state';
import { holdsFireOpenly, knowsOf, knowsPointsOf } from './knowledge';

export function reveal(event: Event, viewer: Viewer, state: State): Event | undefined {
  if (event.type === 'SecretConsulted') return undefined;
  if (viewer === 'umpire') return event;
  if (event.type === 'AgendaSaved') return undefined;
  if (event.type === 'Deployed') {
    return viewer === event.side ? event : { type: event.type, side: event.side, places: [], hidden: [] };
  }
  if (event.type === 'InitiativeDecided') {
    const countOf = (side: Side): number | null =>
      viewer === side || !unitsOf(state, side).some(({ hidden }) => hidden) ? event[side] : null;
    return { ...event, blue: countOf('blue'), red: countOf('red') };
  }
  if (!('unit' in event)) return event;

  const unit = unitOf(state, event.unit);
  if (knowsSecretsOf(viewer, unit.side)) return event;
  switch (event.type) {
    case 'StandingOrderSet':
      return undefined;
    case 'InterruptDeclined':
      return holdsFireOpenly(state) && !unit.hidden ? event : undefined;
    case 'FireHeld':
      return event.secret ? undefined : event;
    case 'UnitWaited':
    case 'CommandPointsChanged':
      return knowsOf(state, viewer, unit) && knowsPointsOf(state, viewer, unit) ? event : undefined;
    default:
      return knowsOf(state, viewer, unit) ? event : undefined;
  }
}

/** With a hidden enemy about, even a move that met nothing has told its owner something. */
export function needsConsent(event: Event, state: State): boolean {
  if (event.type === 'SecretConsulted') return true;
  if (event.type === 'UnitRevealed' || event.type === 'InterruptBegan') return true;
  if (event.type === 'TurnBegan') return event.turn === 1;
  if (event.type === 'AgendaSaved') return event.tasks.some(({ type }) => type === 'InterruptTask');
  return event.type === 'FiguresMoved' && state.allowsHiding;
}
