import { idsOf } from '@sandtable/battle';
import { isMovement } from '../rules/actions';
import type { Event } from '../schemas/events';
import type { State } from './state';

function unitsSpreadBy(state: State, event: Event): string[] {
  switch (event.type) {
    case 'ActionDeclared':
      return event.actions.some(({ kind }) => isMovement(kind)) ? [event.unit] : [];
    case 'MarchBegan':
    case 'FiguresMoved':
    case 'LeaderLost':
    case 'UnitsConsolidated':
      return [event.unit];
    case 'UnitDetached':
      return [event.unit, event.detached];
    case 'UnitsReorganised':
      return idsOf(state.units).filter((id) => event.transfers.some(({ team }) => team === id));
    default:
      return [];
  }
}

/** Keeps track of who could have stragglers, so that the players are not asked about the rest. */
export function trackStragglerChecks(state: State, event: Event): State {
  const { spreadOut } = state;
  if (event.type === 'RanksChecked')
    return { ...state, spreadOut: spreadOut.filter((id) => id !== event.unit) };
  const more = unitsSpreadBy(state, event).filter((id) => !spreadOut.includes(id));
  return more.length > 0 ? { ...state, spreadOut: [...spreadOut, ...more] } : state;
}
