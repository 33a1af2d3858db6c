import { idsOf, opponentOf } from '@sandtable/battle';
import type { Lookout } from '../battlefield/battlefield';
import type { ActionTask, Deed, InterruptTask } from '../schemas/tasks';
import type { Unit } from '../schemas/view';
import { unitsOf } from '../state/state';
import { changed } from '../state/updates';
import { isMovement, routesOf } from './actions';
import { spot } from './hidden-units';
import { watchersOf } from './interrupts/watchers';
import { canInterrupt, isInterruptible } from './interrupts/who-may-interrupt';
import { breakingOff, freeBlowsAt, strikeFreeBlows } from './melee';
import { moveFigures } from './panic';
import type { Play } from './play';
import { isFire } from './weapons';

/** Free blows come before the action, and so does replacing a leader who falls to one. */
export function declareAction(
  play: Play,
  unit: string,
  purpose: ActionTask['purpose'],
  deeds: Deed[],
  offer?: InterruptTask,
): void {
  const leaving = breakingOff(play.state, play.field, deeds);
  const firingOn = deeds
    .filter(({ figure, kind }) => play.figure(figure).firing && isFire(kind) && !isMovement(kind))
    .map(({ figure }) => figure);
  play.emit({
    type: 'ActionDeclared',
    unit,
    actions: deeds.map(({ figure, kind }) => ({ figure, kind })),
    ...(leaving.length > 0 && { breakingOff: idsOf(leaving) }),
    ...(firingOn.length > 0 && { firingOn }),
  });
  const waiting = play.agenda.length;
  strikeFreeBlows(play, freeBlowsAt(play.state, leaving));
  const brevets = play.agenda.splice(waiting);
  startAction(play, unit, purpose, deeds, offer);
  play.agenda.push(...brevets);
}

/** Whether an enemy's secret standing order, or a hidden unit, could affect an action. Both sides can work this out. */
function dependsOnSecret({ state, field }: Play, mover: Unit, deeds: Deed[]): boolean {
  if (!field.procedures.secretStandingOrders) return false;
  if (state.allowsHiding) return true;
  const watch = field.watch(mover, routesOf(state, deeds));
  return unitsOf(state, opponentOf(mover.side)).some(
    (unit) =>
      canInterrupt(state, unit) &&
      watch.firstSight({ unit, trigger: null, wait: 0, anyRange: unit.prepared }),
  );
}

export function startAction(
  play: Play,
  id: string,
  purpose: ActionTask['purpose'],
  deeds: Deed[],
  offer?: InterruptTask,
): void {
  const unit = play.unit(id);
  const isMoving = deeds.some(({ figure, kind }) => isMovement(kind) && !play.figure(figure).lockedWith);
  const wasHidden = unit.hidden || (offer?.sprung ?? false);
  const watchers = watchersOf(play, unit, { purpose, deeds }, { wasHidden, isMoving });
  const mayBeInterrupted = isInterruptible({ purpose, deeds }) && (isMoving || !unit.hidden);
  if (!offer && dependsOnSecret(play, unit, deeds)) play.consultSecret();
  play.agenda.push({
    type: 'ActionTask',
    unit: id,
    purpose,
    stage: 'move',
    deeds,
    watchers,
    attacked: false,
    open: mayBeInterrupted && play.field.procedures.confirmedActions,
    against: offer?.against ?? null,
    leaderThen: offer ? play.unit(offer.against).leader : null,
  });
}

/** Moves the figures this far along their routes. What they have walked stays walked. */
export function advanceAction(play: Play, task: ActionTask, distance: number, lookout?: Lookout): void {
  if (distance === 0 || task.stage !== 'move') return;
  const { steps, rest } = play.field.walk(routesOf(play.state, task.deeds), distance, lookout);
  moveFigures(play, task.unit, task.purpose === 'march' ? 'march' : 'action', steps);
  task.deeds = changed(
    task.deeds,
    () => true,
    (deed) => ({
      path: rest.find(({ figure }) => figure === deed.figure)?.path ?? [],
    }),
  );
  task.watchers = changed(
    task.watchers,
    () => true,
    ({ wait }) => ({ wait: Math.max(0, wait - distance) }),
  );
  spot(play);
}

export function cancelAction(task: ActionTask): void {
  Object.assign(task, { deeds: [], watchers: [], open: false });
}
