import { opponentOf } from '@sandtable/battle';
import type { Lookout, Watch } from '../../battlefield/battlefield';
import type { ActionTask, Watcher } from '../../schemas/tasks';
import type { Unit } from '../../schemas/view';
import { unitsOf, type KnownState } from '../../state/state';
import { routesOf } from '../actions';
import type { Play } from '../play';
import { actsOnSight, canInterrupt, isInterruptible, isWaitingFor } from './who-may-interrupt';

/** What a unit looks out for: the first sight of the enemy, or else the trigger of its standing order. */
export function lookoutOf(
  state: KnownState,
  unit: Unit,
  trigger: Lookout['trigger'] = null,
  wait = 0,
): Lookout {
  return { unit, trigger, wait, anyRange: actsOnSight(state, unit) };
}

export function watchOver(play: Play, { unit, stage, deeds }: ActionTask): Watch {
  return play.field.watch(play.unit(unit), stage === 'move' ? routesOf(play.state, deeds) : []);
}

/** The enemy units that may interrupt an action. A hidden unit that is revealed comes into sight of them all. */
export function watchersOf(
  { state, field }: Play,
  mover: Unit,
  action: Pick<ActionTask, 'purpose' | 'deeds'>,
  { wasHidden, isMoving }: { wasHidden: boolean; isMoving: boolean },
): Watcher[] {
  const standing = field.watch(mover, []);
  const hasAChance = (unit: Unit): boolean =>
    wasHidden ||
    (isInterruptible(action) && isWaitingFor(unit, mover.id)) ||
    standing.mayComeIntoSight(lookoutOf(state, unit), isMoving);
  return unitsOf(state, opponentOf(mover.side))
    .filter((unit) => canInterrupt(state, unit) && hasAChance(unit))
    .map(({ id }) => ({ unit: id, checked: false, wait: 0 }));
}

/** A figure who bolts may run into new sight, even if his unit's action was to stand still. */
export function watchRunaways(play: Play, action: ActionTask): void {
  if (!play.members(action.unit).some(({ morale }) => morale === 'panicked')) return;
  const all = watchersOf(play, play.unit(action.unit), action, { wasHidden: false, isMoving: true });
  action.watchers = [...action.watchers, ...all.filter(({ unit }) => !watcherIn(action, unit))];
}

export function watcherIn({ watchers }: ActionTask, id: string): Watcher | undefined {
  return watchers.find(({ unit }) => unit === id);
}

/** The unit has its next chance once the enemy has moved `wait` further. */
export function keepWatching(action: ActionTask, id: string, wait: number): void {
  action.watchers = action.watchers.map((each) => (each.unit === id ? { ...each, wait } : each));
}

export function stopWatching(action: ActionTask, id: string): void {
  action.watchers = action.watchers.filter(({ unit }) => unit !== id);
}

export function markChecked(action: ActionTask, id: string): void {
  action.watchers = action.watchers.map((each) => (each.unit === id ? { ...each, checked: true } : each));
}
