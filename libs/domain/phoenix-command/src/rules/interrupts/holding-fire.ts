import type { ActionTask, InterruptTask } from '../../schemas/tasks';
import type { Unit } from '../../schemas/view';
import { advanceAction } from '../action-under-way';
import { followersIn, rollCommandChecks } from '../command-checks';
import type { Play } from '../play';
import { closeOffer, openFire } from './opening-fire';
import { keepWatching, markChecked, stopWatching, watcherIn, watchOver } from './watchers';
import { isWaitingFor, sentriesOf } from './who-may-interrupt';

/** Nobody measures a called interrupt: the enemy has just gone some of its way. */
const PART_WAY = 1;

/** Once in each action, a unit rolls if it is prepared, has chosen to wait, or has a standing order to wait. */
export function mustCheckHoldFire(action: ActionTask, unit: Unit): boolean {
  const when = unit.standingOrder?.when;
  const isWaiting = isWaitingFor(unit, action.unit) || when === 'within' || when === 'killZone';
  return isWaiting && !watcherIn(action, unit.id)?.checked;
}

/** Those who see the enemy make command checks, and any who fail open fire. It returns whether all passed. */
export function checkHoldFire(
  play: Play,
  action: ActionTask,
  id: string,
  at: number,
  seeing: string[],
): boolean {
  const unit = play.unit(id);
  // The enemy learns of a check only if they know that the unit is waiting.
  const secret = unit.hidden || (!unit.prepared && play.field.procedures.secretStandingOrders);
  const figures = sentriesOf(play.state, id).filter((figure) => seeing.includes(figure.id));
  const { rolls, failed } = rollCommandChecks(play, unit, figures, { purpose: 'Hold fire', secret });
  const check = { type: 'FireHeld', unit: id, against: action.unit, rolls, nervous: failed } as const;
  markChecked(action, id);
  if (failed.length > 0) openFire(play, action, id, at, { ...check, secret: false });
  else play.emit({ ...check, secret });
  return failed.length === 0;
}

/** The same check, with the enemy where it now stands. */
function checkHoldFireNow(play: Play, action: ActionTask, id: string): boolean {
  const unit = play.unit(id);
  const followers = followersIn(unit, sentriesOf(play.state, id));
  return checkHoldFire(play, action, id, 0, watchOver(play, action).whoSees(unit, followers));
}

/** Choosing to wait is what makes an unprepared unit roll for its nerve. */
export function holdFire(play: Play, offer: InterruptTask, distance: number | undefined): void {
  const action = closeOffer(play, offer);
  const wait = watchOver(play, action).nextChanceAfter(distance);
  const isHeld = watcherIn(action, offer.unit)?.checked || checkHoldFireNow(play, action, offer.unit);
  if (!isHeld) return;
  if (wait === null) stopWatching(action, offer.unit);
  else keepWatching(action, offer.unit, wait);
}

/** A unit's owner says that it sees an action that is still open. */
export function callInterrupt(play: Play, action: ActionTask, id: string): void {
  advanceAction(play, action, PART_WAY);
  const isSteady = !mustCheckHoldFire(action, play.unit(id)) || checkHoldFireNow(play, action, id);
  if (isSteady) openFire(play, action, id, 0);
}
