import { knowsSecretsOf, type Side, type Viewer } from '@sandtable/battle';
import type { Event } from '../schemas/events';
import { unitOf, unitsOf, type State } from '../state/state';
import { knowsOf, knowsPointsOf } from './view';

export function reveal(event: Event, viewer: Viewer, state: State): Event | undefined {
  if (viewer === 'umpire') return event;
  if (event.type === 'AgendaSaved' || event.type === 'ActionWatched') return undefined;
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
    case 'InterruptDeclined':
      return undefined;
    case 'FireHeld':
      return event.secret ? undefined : event;
    case 'UnitWaited':
    case 'CommandPointsChanged':
      return knowsOf(state, viewer, unit) && knowsPointsOf(state, viewer, unit) ? event : undefined;
    default:
      return knowsOf(state, viewer, unit) ? event : undefined;
  }
}

/** Whether an event could have told its side a secret. That nothing happened can be as telling as that something did. */
export function needsConsent(event: Event, { options, allowsHiding, table, agenda }: State): boolean {
  switch (event.type) {
    // Whether an action waits shows who lay in wait for it.
    case 'AgendaSaved':
    case 'ActionWatched':
    case 'UnitRevealed':
      return true;
    case 'TurnBegan':
      return event.turn === 1;
    // Who comes next shows who has the most CP.
    case 'InitiativeDecided':
    case 'UnitWaited':
    case 'ActivationEnded':
      return options.hiddenCommandPoints || allowsHiding;
    // Any CP could spring an ambush, and any march could find one.
    case 'CommandPointsChanged':
      return event.reason === 'action' && allowsHiding && table !== null;
    case 'MarchBegan':
      return allowsHiding && table !== null;
    case 'StandingOrderSet':
      return false;
    // Whatever answers a waiting action lets it go on.
    default:
      return agenda.length > 0;
  }
}
