import type { OrderOf } from '../schemas/orders';
import type { ActionTask } from '../schemas/tasks';
import { deedFrom, isMovement } from './actions';
import { endActivation } from './activation';
import { spendOnAction } from './command-points';
import { advanceAction, nextReaction } from './holding-fire';
import { declareAction, isInterruptible, isWaiting, judgeInterrupt, resumeAfterBlows } from './interrupts';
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
  if (play.unit(task.unit).morale === 'broken') Object.assign(task, { deeds: [], watchers: [], open: false });
  task.deeds = task.deeds.filter(({ figure, kind }) => {
    const { fate, morale } = play.figure(figure);
    return !fate && (morale !== 'panicked' || kind === 'raggedFire');
  });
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
    task.open = play.field.isDeclared && task.watchers.length > 0 && !play.unit(task.unit).hidden;
    if (task.against) judgeInterrupt(play, task, task.against);
  } else {
    if (task.stage === 'move') dropLostDeeds(play, task);
    const isExposed = task.stage === 'move' ? isInterruptible(task) : task.watchers.length > 0;
    if (!isGone && isExposed && nextReaction(play, task)) return true;
    if (!isGone && isWaiting(play, task)) return false;
    if (task.stage === 'move') finishMoving(play, task);
    else finish(play, task);
  }
  return true;
}
