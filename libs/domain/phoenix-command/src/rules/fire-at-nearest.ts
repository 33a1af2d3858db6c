import type { Battlefield, NearestTarget } from '../battlefield/battlefield';
import type { Action } from '../schemas/orders';
import type { Figure } from '../schemas/view';
import { figureOf, type KnownState } from '../state/state';
import { mostShots, usualWeapon } from './weapons';

/** Every shot that each figure can take at his target. */
export function shotsAt(state: KnownState, targets: NearestTarget[], ragged: boolean): Action[] {
  return targets.flatMap(({ figure: id, target, range }) => {
    const figure = figureOf(state, id);
    const isRagged = ragged || figure.morale !== 'bold';
    const kind = isRagged ? 'raggedFire' : 'disciplinedFire';
    const weapon = usualWeapon(state.tables, figure, kind, range);
    if (!weapon) return [];
    const shots = mostShots(weapon, isRagged ? 'ragged' : 'disciplined');
    return [{ figure: id, kind, weapon: weapon.id, targets: Array.from({ length: shots }, () => target) }];
  });
}

export function fireAtNearest(
  state: KnownState,
  field: Battlefield,
  figures: Figure[],
  enemies: Figure[],
  ragged: boolean,
): Action[] {
  return shotsAt(state, field.nearestTargets(figures, enemies), ragged);
}
