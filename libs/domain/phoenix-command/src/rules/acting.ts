import { opponentOf } from '@sandtable/battle';
import type { OrderOf } from '../schemas/orders';
import type { ActionTask } from '../schemas/tasks';
import { unitOf, unitsOf } from '../state/state';
import { advanceAction, cancelAction, declareAction } from './action-under-way';
import { deedFrom, isMovement } from './actions';
import { endActivation } from './activation';
import { spendOnAction } from './command-points';
import { nextReaction } from './interrupts/reactions';
import { resolveInterrupt, resumeAfterBlows } from './interrupts/resolving';
import { isInterruptible } from './interrupts/who-may-interrupt';
import type { Play } from './play';
import { abandon, mustAbandon } from './rallying';
import { removeStragglers } from './stragglers';
import { strike } from './strike';

export function act(play: Play, { unit, actions }: OrderOf<'Act'>): void {
  if (mustAbandon(play.state, unit)) abandon(play, unit);
  const lagging = play.state.activation?.lagging ?? [];
  const deeds = actions
    .filter(({ figure }) => !lagging.includes(figure))
    .map((action) => deedFrom(play.state, action));
  spendOnAction(play, unit);
  declareAction(play, unit, 'action', deeds);
}

export function prepareInterrupt(play: Play, unit: string): void {
  spendOnAction(play, unit);
  play.emit({ type: 'InterruptPrepared', unit });
  endActivation(play);
}

/** What was declared stands, except for those who have since fallen or fled. A unit that has routed does no more. */
function dropLostDeeds(play: Play, task: ActionTask): void {
  if (play.unit(task.unit).morale === 'broken') cancelAction(task);
  task.deeds = task.deeds.filter(({ figure, kind }) => {
    const { fate, morale } = play.figure(figure);
    return !fate && (morale !== 'panicked' || kind === 'raggedFire');
  });
}

/**
 * An open action waits only if the opponent could have something to say. While they have hidden units it always
 * waits, so that a pause gives nothing away.
 */
function awaitsConfirmation({ state }: Play, { open, unit, watchers }: ActionTask): boolean {
  if (!open) return false;
  const { side, hidden } = unitOf(state, unit);
  return hidden || watchers.length > 0 || unitsOf(state, opponentOf(side)).some((enemy) => enemy.hidden);
}

function finishMoving(play: Play, task: ActionTask): void {
  const wasHidden = play.unit(task.unit).hidden;
  advanceAction(play, task, Infinity);
  if (!wasHidden && isInterruptible(task)) task.watchers = [];
  task.stage = 'strike';
}

function finish(play: Play, task: ActionTask): void {
  play.drop(task);
  const hasMoved = task.purpose === 'interrupt' && task.deeds.some(({ kind }) => isMovement(kind));
  if (task.purpose === 'march' || hasMoved) removeStragglers(play, task.unit);
  if (task.against) resumeAfterBlows(play, task);
}

/**
 * Takes an action one step further, or returns false if it waits for its owner to confirm it. Others may
 * interrupt as it moves. A unit that shows itself by interrupting or by firing is answered after its volley.
 */
export function continueAction(play: Play, task: ActionTask): boolean {
  const isGone = play.unit(task.unit).status !== 'inPlay';
  if (task.stage === 'strike') {
    task.stage = 'verdict';
    strike(play, task);
  } else if (task.stage === 'verdict') {
    task.stage = 'replies';
    const mayBeAnswered = task.watchers.length > 0 && !play.unit(task.unit).hidden;
    task.open = mayBeAnswered && play.field.procedures.confirmedActions;
    if (task.against) resolveInterrupt(play, task, task.against);
  } else {
    if (task.stage === 'move') dropLostDeeds(play, task);
    const isExposed = task.stage === 'move' ? isInterruptible(task) : task.watchers.length > 0;
    if (!isGone && isExposed && nextReaction(play, task)) return true;
    if (!isGone && awaitsConfirmation(play, task)) return false;
    if (task.stage === 'move') finishMoving(play, task);
    else finish(play, task);
  }
  return true;
}
