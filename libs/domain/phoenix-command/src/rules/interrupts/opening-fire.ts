import type { EventOf } from '../../schemas/events';
import type { Action } from '../../schemas/orders';
import type { ActionTask, InterruptTask } from '../../schemas/tasks';
import type { Unit } from '../../schemas/view';
import { advanceAction, declareAction } from '../action-under-way';
import { deedFrom } from '../actions';
import { fireAtNearest, shotsAt } from '../fire-at-nearest';
import { revealUnit } from '../hidden-units';
import type { Play } from '../play';
import { keepWatching, lookoutOf, stopWatching } from './watchers';
import { actsOnSight, isRaggedOnly, sentriesOf } from './who-may-interrupt';

/** The least that an enemy can move. */
const A_STEP = 1;

/** What the figures who kept their nerve can do about the enemy. */
interface Chance {
  /** What they fire if their owner is not asked. */
  volley: Action[];
  asksOwner: boolean;
  revealsUnit: boolean;
}

function chanceFor(play: Play, unit: Unit, enemy: string, nervous: string[]): Chance {
  const { state, field } = play;
  const steady = sentriesOf(state, unit.id).filter(({ id }) => !nervous.includes(id));
  const raggedOnly = isRaggedOnly(state, unit);
  const targets = field.targetsInSight(steady, play.members(enemy));
  // Where only its owner knows what a unit sees, they choose, and it stays hidden unless it fires.
  if (!targets) return { volley: [], asksOwner: steady.length > 0 || !raggedOnly, revealsUnit: false };

  const volley = shotsAt(state, targets, raggedOnly);
  // A prepared unit has a choice even with no shot. But a hidden one does not show itself for nothing.
  const hasChoice = volley.length > 0 || (!raggedOnly && (nervous.length > 0 || actsOnSight(state, unit)));
  const firesUnasked = !unit.hidden && unit.standingOrder?.when !== 'ask';
  return { volley, asksOwner: hasChoice && !firesUnasked, revealsUnit: true };
}

/** The enemy halts at `at`, and the unit interrupts: by its standing order, or as its owner chooses. */
export function openFire(
  play: Play,
  action: ActionTask,
  id: string,
  at: number,
  failedCheck?: EventOf<'FireHeld'>,
): void {
  const unit = play.unit(id);
  const nervous = failedCheck?.nervous ?? [];
  advanceAction(play, action, at, lookoutOf(play.state, unit, failedCheck ? null : unit.standingOrder));
  const { volley, asksOwner, revealsUnit } = chanceFor(play, unit, action.unit, nervous);
  const canDoNothing = !failedCheck && !asksOwner && volley.length === 0;
  if (canDoNothing) return at > 0 ? keepWatching(action, id, A_STEP) : stopWatching(action, id);

  if (revealsUnit || failedCheck) revealUnit(play, id, 'attacking');
  if (failedCheck) play.emit(failedCheck);
  const offer: InterruptTask = {
    type: 'InterruptTask',
    unit: id,
    against: action.unit,
    nervous,
    sprung: unit.hidden,
  };
  if (asksOwner) play.agenda.push(offer);
  else interrupt(play, action, offer, unit.standingOrder?.when === 'never' ? [] : volley);
}

/** Takes an offer to interrupt off the agenda, and returns the action that it was about. */
export function closeOffer(play: Play, offer: InterruptTask): ActionTask {
  play.drop(offer);
  return play.agenda.at(-1) as ActionTask;
}

export function answerOffer(play: Play, offer: InterruptTask, chosen: Action[]): void {
  interrupt(play, closeOffer(play, offer), offer, chosen);
}

/** The figures who lost their nerve fire first, whatever the others do. */
function interrupt(play: Play, action: ActionTask, offer: InterruptTask, chosen: Action[]): void {
  const { unit, against } = offer;
  stopWatching(action, unit);
  const nervous = offer.nervous.map((id) => play.figure(id));
  const all = [...fireAtNearest(play.state, play.field, nervous, play.members(against), true), ...chosen];
  if (all.length === 0) return play.emit({ type: 'InterruptDeclined', unit, against });
  revealUnit(play, unit, 'attacking');
  play.emit({ type: 'InterruptBegan', unit, against, prepared: play.unit(unit).prepared });
  const deeds = all.map((each) => deedFrom(play.state, each));
  declareAction(play, unit, 'interrupt', deeds, offer);
}
