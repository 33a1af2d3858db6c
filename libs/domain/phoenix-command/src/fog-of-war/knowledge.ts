import { knowsSecretsOf, type Viewer } from '@sandtable/battle';
import type { Unit } from '../schemas/view';
import type { State } from '../state/state';

/** Nothing of a force is known until both have deployed. */
export function knowsOf(state: State, viewer: Viewer, unit: Unit): boolean {
  return knowsSecretsOf(viewer, unit.side) || (!unit.hidden && state.phase !== 'deployment');
}

export function knowsPointsOf(state: State, viewer: Viewer, unit: Unit): boolean {
  return knowsSecretsOf(viewer, unit.side) || !state.options.hiddenCommandPoints;
}

/** On a real table an action waits for a unit that holds its fire, so that can be no secret. */
export function holdsFireOpenly({ table }: State): boolean {
  return !table;
}
