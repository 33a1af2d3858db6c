import { idsOf } from '@sandtable/battle';
import type { Lookout, Watch } from '../battlefield/battlefield';
import type { EventOf } from '../schemas/events';
import type { Action } from '../schemas/orders';
import type { ActionTask, InterruptTask, Watcher } from '../schemas/tasks';
import type { Unit } from '../schemas/view';
import type { Scene } from '../state/state';
import { routesOf } from './actions';
import { followersIn, rollCommandChecks } from './command-checks';
import { revealUnit, spot } from './hidden-units';
import {
  actsOnSight,
  canInterrupt,
  fireAtNearest,
  interrupt,
  isActing,
  isRaggedOnly,
  sentriesOf,
} from './interrupts';
import { moveFigures } from './panic';
import type { Play } from './play';

/** A real table measures nothing: a move that is interrupted has just gone some of its way. */
const PART_WAY = 1;

/** Something that happens a distance into an action. */
interface Moment {
  at: number;
  happen(): void;
}

/** Brings the figures up to a moment of their action. What they have walked stays walked. */
export function advanceAction(play: Play, task: ActionTask, distance: number, lookout?: Lookout): void {
  if (distance === 0 || task.stage !== 'move') return;
  const { steps, rest } = play.field.walk(routesOf(play.state, task.deeds), distance, lookout);
  moveFigures(play, task.unit, task.purpose === 'march' ? 'march' : 'action', steps);
  task.deeds = task.deeds.map((deed) => ({
    ...deed,
    path: rest.find(({ figure }) => figure === deed.figure)?.path ?? [],
  }));
  task.watchers = task.watchers.map((watcher) => ({
    ...watcher,
    wait: Math.max(0, watcher.wait - distance),
  }));
  spot(play);
}

function update(task: ActionTask, unit: string, change: Partial<Watcher> | null): void {
  task.watchers = task.watchers.flatMap((each) =>
    each.unit !== unit ? [each] : change ? [{ ...each, ...change }] : [],
  );
}

/** What a unit is looking out for: the first sight of the enemy, or what its standing order waits for. */
function lookoutOf(scene: Scene, unit: Unit, trigger: Lookout['trigger'], wait = 0): Lookout {
  return { unit, trigger, wait, anyRange: actsOnSight(scene, unit) };
}

/** A unit with a standing order fires unasked, unless it was hidden: then its owner chooses the volley. */
function openFire(play: Play, task: ActionTask, id: string, at: number, failure?: EventOf<'FireHeld'>): void {
  const nervous = failure?.nervous ?? [];
  const unit = play.unit(id);
  const when = unit.standingOrder?.when;
  advanceAction(play, task, at, lookoutOf(play.state, unit, failure ? null : unit.standingOrder));
  const { state, field } = play;
  const others = sentriesOf(state, id).filter((figure) => !nervous.includes(figure.id));
  const isAsked = field.isDeclared || unit.hidden || when === 'ask';
  const volley = field.isDeclared
    ? []
    : fireAtNearest(state, field, others, play.members(task.unit), isRaggedOnly(state, unit));
  const canFire = field.isDeclared ? others.length > 0 : volley.length > 0;
  // A prepared unit has a choice even with no shot. But a hidden one does not show itself for nothing.
  const isShowing = field.isDeclared || nervous.length > 0 || actsOnSight(state, unit);
  const hasChoice = canFire || (isAsked && isShowing && !isRaggedOnly(state, unit));
  if (!hasChoice && nervous.length === 0) return update(task, id, at > 0 ? { wait: 1 } : null);

  // On a real table its owner has asked to be asked, and it stays hidden unless it fires.
  if (!field.isDeclared || failure) revealUnit(play, id, 'attacking');
  if (failure) play.emit(failure);
  const offer: InterruptTask = {
    type: 'InterruptTask',
    unit: id,
    against: task.unit,
    nervous,
    sprung: unit.hidden,
  };
  if (isAsked && hasChoice) return void play.agenda.push(offer);
  update(task, id, null);
  interrupt(play, offer, when === 'never' ? [] : volley);
}

/** It returns whether everybody held his fire. The enemy learns of a check only if he knows of the ambush. */
function holdsFire(play: Play, task: ActionTask, id: string, at: number, seers: string[]): boolean {
  const unit = play.unit(id);
  const secret = unit.hidden || (!unit.prepared && !play.field.isDeclared);
  const figures = sentriesOf(play.state, id).filter((figure) => seers.includes(figure.id));
  const { rolls, failed } = rollCommandChecks(play, unit, figures, { purpose: 'Hold fire', secret });
  const held = { type: 'FireHeld', unit: id, against: task.unit, rolls, nervous: failed } as const;
  update(task, id, { checked: true });
  if (failed.length > 0) openFire(play, task, id, at, { ...held, secret: false });
  else play.emit({ ...held, secret });
  return failed.length === 0;
}

/** Those who must check their nerve, which a leader never does. */
function seersOf(play: Play, task: ActionTask, id: string): string[] {
  const followers = followersIn(play.unit(id), sentriesOf(play.state, id));
  return idsOf(play.field.withSightOf(play.unit(task.unit), followers));
}

function isLyingInWait(unit: Unit, enemy: string): boolean {
  const when = unit.standingOrder?.when;
  return unit.prepared || unit.holdingFireOn.includes(enemy) || when === 'within' || when === 'killZone';
}

function momentFor(
  play: Play,
  task: ActionTask,
  watch: Watch,
  { unit: id, checked, wait }: Watcher,
): Moment | null {
  const unit = play.unit(id);
  if (isActing(play.agenda, id) || !canInterrupt(play.state, unit)) return null;
  if (!checked && isLyingInWait(unit, task.unit)) {
    const sight = watch.firstSight(lookoutOf(play.state, unit, null));
    return sight && { at: sight.at, happen: () => holdsFire(play, task, id, sight.at, sight.figures) };
  }
  const trigger = unit.standingOrder;
  const isIdle = trigger?.when === 'never';
  if (isIdle && checked) return null;
  const sight = watch.firstSight(lookoutOf(play.state, unit, trigger, wait));
  // A chance that is let go is gone, or a change of orders would let a unit wait without any check.
  const happen = (at: number): void => (isIdle ? update(task, id, null) : openFire(play, task, id, at));
  return sight && { at: sight.at, happen: () => happen(sight.at) };
}

function spotting(play: Play, task: ActionTask, watch: Watch): Moment | null {
  const found = watch.firstSpotting();
  const happen = (unit: string, at: number): void => {
    advanceAction(play, task, at);
    revealUnit(play, unit, 'spotted');
    if (task.purpose === 'march') task.deeds = [];
  };
  return found && { at: found.at, happen: () => happen(found.unit, found.at) };
}

function watchOver(play: Play, { unit, stage, deeds }: ActionTask): Watch {
  return play.field.watch(play.unit(unit), stage === 'move' ? routesOf(play.state, deeds) : []);
}

/** Lets the next sighting, check or interrupt of an action happen. It returns false if there is none. */
export function nextReaction(play: Play, task: ActionTask): boolean {
  const mover = play.unit(task.unit);
  const watch = watchOver(play, task);
  const watchers = mover.hidden ? [] : task.watchers;
  const moments = [
    spotting(play, task, watch),
    ...watchers.map((watcher) => momentFor(play, task, watch, watcher)),
  ];
  const [first] = moments.filter((moment) => moment !== null).sort((a, b) => a.at - b.at);
  first?.happen();
  return first !== undefined;
}

/** The action that an offer to interrupt belongs to. */
function withdraw(play: Play, offer: InterruptTask): ActionTask {
  play.drop(offer);
  return play.agenda.at(-1) as ActionTask;
}

export function answerOffer(play: Play, offer: InterruptTask, actions: Action[]): void {
  update(withdraw(play, offer), offer.unit, null);
  interrupt(play, offer, actions);
}

/** Choosing to wait is what makes an unprepared unit roll for its nerve. */
export function holdFire(play: Play, offer: InterruptTask, distance: number | undefined): void {
  const task = withdraw(play, offer);
  const unit = play.unit(offer.unit);
  const watch = watchOver(play, task);
  if (!task.watchers.some((watcher) => watcher.unit === unit.id && watcher.checked)) {
    const seers = play.field.isDeclared
      ? seersOf(play, task, unit.id)
      : (watch.firstSight({ unit, trigger: null, wait: 0 })?.figures ?? idsOf(play.members(unit.id)));
    if (!holdsFire(play, task, unit.id, 0, seers)) return;
  }
  if (!play.field.isDeclared) update(task, unit.id, distance && watch.length > 0 ? { wait: distance } : null);
}

/** On a real table, the owner says that a unit sees the open action. */
export function callInterrupt(play: Play, task: ActionTask, id: string): void {
  advanceAction(play, task, PART_WAY);
  const isChecked = task.watchers.some(({ unit, checked }) => unit === id && checked);
  const mustCheck = !isChecked && isLyingInWait(play.unit(id), task.unit);
  if (!mustCheck || holdsFire(play, task, id, 0, seersOf(play, task, id))) openFire(play, task, id, 0);
}
