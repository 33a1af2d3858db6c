import { idsOf, opponentOf } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { Action } from '../schemas/orders';
import type { PromptOf } from '../schemas/prompts';
import type { ActionTask, Deed, InterruptTask, Task, Watcher } from '../schemas/tasks';
import type { Figure, Unit } from '../schemas/view';
import { figureOf, leaderOf, membersOf, nameOf, unitOf, unitsOf, type Scene } from '../state/state';
import { deedFrom, isMovement, isUnnerved, objectionToActions, objectionToKind, routesOf } from './actions';
import { decideInitiative } from './activation';
import { loseEverything } from './command-points';
import { revealUnit, spot } from './hidden-units';
import { breakingOff, freeBlowsAt, strikeFreeBlows } from './melee';
import { moveFigures } from './panic';
import type { Play } from './play';
import { refuse, type Objection } from './refusals';
import { removeStragglers } from './stragglers';
import { isFire, isFireAtPlace, mostShots, reachOf, usualWeapon } from './weapons';

/** The figures who could fire in an interrupt, wherever the enemy is. */
export function sentriesOf(scene: Scene, unit: string): Figure[] {
  return membersOf(scene, unit).filter(
    (figure) => reachOf(scene.tables, figure) >= 0 && !objectionToKind(scene, figure, 'raggedFire'),
  );
}

export function canInterrupt(scene: Scene, unit: Unit): boolean {
  if (unit.status !== 'inPlay' || unit.marched || unit.morale === 'broken') return false;
  if (scene.activation?.unit === unit.id) return false;
  if (!isRaggedOnly(scene, unit)) return true;
  return (unit.prepared || !unit.raggedInterruptUsed) && sentriesOf(scene, unit.id).length > 0;
}

/** A unit cannot interrupt while an action of its own is under way. */
export function isActing(agenda: readonly Task[], unit: string): boolean {
  return agenda.some((task) => task.type === 'ActionTask' && task.unit === unit);
}

export function isRaggedOnly(scene: Scene, unit: Unit): boolean {
  const leader = leaderOf(scene, unit);
  return !unit.prepared || unit.morale !== 'bold' || !leader || isUnnerved(leader);
}

/**
 * Sight is enough for a prepared unit, which need not fire. A standing order that fires unasked waits for a shot,
 * and so does a hidden unit that has not been told where to spring.
 */
export function actsOnSight(scene: Scene, unit: Unit): boolean {
  const isToAsk = unit.standingOrder?.when === 'ask';
  return (unit.hidden ? !isToAsk : isToAsk) && !isRaggedOnly(scene, unit);
}

/** An interrupt from a standstill is answered only after its volley. One that moves is like any other move. */
export function isInterruptible({ purpose, deeds }: Pick<ActionTask, 'purpose' | 'deeds'>): boolean {
  return purpose !== 'interrupt' || deeds.some(({ kind }) => isMovement(kind));
}

/** How an action could show a unit to an enemy who has not seen it yet. */
interface Showing {
  isNew: boolean;
  isMoving: boolean;
}

/** A unit that is not lying in wait can interrupt only an enemy who newly comes into its sight. */
function watchersOf(
  play: Play,
  mover: Unit,
  action: Pick<ActionTask, 'purpose' | 'deeds'>,
  { isNew, isMoving }: Showing,
): Watcher[] {
  const { state, field } = play;
  const still = field.watch(mover, []);
  const mayComeIntoSight = (unit: Unit): boolean =>
    field.isDeclared
      ? isMoving
      : !still.firstSight({ unit, trigger: null, wait: 0, anyRange: actsOnSight(state, unit) });
  return unitsOf(state, opponentOf(mover.side))
    .filter((unit) => {
      if (!canInterrupt(state, unit)) return false;
      const isInWait = isInterruptible(action) && (unit.prepared || unit.holdingFireOn.includes(mover.id));
      return isNew || isInWait || mayComeIntoSight(unit);
    })
    .map(({ id }) => ({ unit: id, checked: false, wait: 0 }));
}

/**
 * On a real table an action waits only if the opponent could have something to say. While he has hidden units
 * it always waits, so that a pause tells nothing of them.
 */
export function isWaiting({ state }: Play, { open, unit, watchers }: ActionTask): boolean {
  if (!open) return false;
  const { side, hidden } = unitOf(state, unit);
  return hidden || watchers.length > 0 || unitsOf(state, opponentOf(side)).some((enemy) => enemy.hidden);
}

/** Whether an enemy's secret standing order, or a hidden unit, could affect an action. Both sides can work this out. */
function isWatched({ state, field }: Play, mover: Unit, deeds: Deed[]): boolean {
  if (field.isDeclared) return false;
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
  const isNew = unit.hidden || (offer?.sprung ?? false);
  const watchers = watchersOf(play, unit, { purpose, deeds }, { isNew, isMoving });
  if (!offer && isWatched(play, unit, deeds)) play.consultSecret();
  play.agenda.push({
    type: 'ActionTask',
    unit: id,
    purpose,
    stage: 'move',
    deeds,
    watchers,
    attacked: false,
    open: play.field.isDeclared && isInterruptible({ purpose, deeds }) && (isMoving || !unit.hidden),
    against: offer?.against ?? null,
    leaderThen: offer ? play.unit(offer.against).leader : null,
  });
}

/** Those who stood against an interrupt's blows must break off to go on with what they had declared. */
export function resumeAfterBlows(play: Play, { against, deeds: blows }: ActionTask): void {
  const target = play.agenda.findLast((each) => each.type === 'ActionTask' && each.unit === against);
  if (target?.type !== 'ActionTask' || target.stage !== 'move') return;
  const held = target.deeds.filter(({ figure }) => {
    const { lockedWith, morale } = play.figure(figure);
    return morale !== 'panicked' && blows.some((blow) => blow.kind === 'melee' && blow.figure === lockedWith);
  });
  const leaving = breakingOff(play.state, play.field, held);
  if (leaving.length === 0) return;
  play.emit({ type: 'MeleeLeft', unit: target.unit, figures: idsOf(leaving) });
  strikeFreeBlows(play, freeBlowsAt(play.state, leaving));
}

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

/** Every shot that these figures can take, each at the nearest of these enemies. */
export function fireAtNearest(
  scene: Scene,
  field: Battlefield,
  figures: Figure[],
  enemies: Figure[],
  ragged: boolean,
): Action[] {
  return field.nearestTargets(figures, enemies).flatMap(({ figure: id, target, range }) => {
    const figure = figureOf(scene, id);
    const isRagged = ragged || figure.morale !== 'bold';
    const kind = isRagged ? 'raggedFire' : 'disciplinedFire';
    const weapon = usualWeapon(scene.tables, figure, kind, range);
    if (!weapon) return [];
    const shots = mostShots(weapon, isRagged ? 'ragged' : 'disciplined');
    return [{ figure: id, kind, weapon: weapon.id, targets: Array.from({ length: shots }, () => target) }];
  });
}

/** The figures who lost their nerve fire first, whatever the others do. */
export function interrupt(play: Play, offer: InterruptTask, actions: Action[]): void {
  const { unit, against } = offer;
  const nervous = offer.nervous.map((id) => play.figure(id));
  const all = [...fireAtNearest(play.state, play.field, nervous, play.members(against), true), ...actions];
  if (all.length === 0) return play.emit({ type: 'InterruptDeclined', unit, against });
  revealUnit(play, unit, 'attacking');
  play.emit({ type: 'InterruptBegan', unit, against, prepared: play.unit(unit).prepared });
  declareAction(
    play,
    unit,
    'interrupt',
    all.map((action) => deedFrom(play.state, action)),
    offer,
  );
}

export function objectionToInterrupt(
  scene: Scene,
  field: Battlefield,
  prompt: PromptOf<'InterruptPrompt'>,
  actions: Action[],
): Objection {
  const unit = unitOf(scene, prompt.unit);
  const objection = objectionToActions(scene, field, unit, actions);
  if (objection) return objection;
  const hasty = actions.find(({ figure }) => prompt.nervous.includes(figure));
  if (hasty)
    return refuse('already-firing', 'holding-fire', `${nameOf(scene, hasty.figure)} is already firing.`);
  const aside = actions
    .flatMap(({ targets = [] }) => targets)
    .find((id) => figureOf(scene, id).unit !== prompt.against);
  if (aside) {
    const message = `${nameOf(scene, aside)} is not in ${nameOf(scene, prompt.against)}, the unit being interrupted.`;
    return refuse('wrong-target', 'interrupts', message);
  }
  if (actions.some(isFireAtPlace)) {
    const message = `An interrupt fires at ${nameOf(scene, prompt.against)}, and not at a place.`;
    return refuse('wrong-target', 'interrupts', message);
  }
  if (prompt.raggedOnly && actions.some(({ kind }) => kind !== 'raggedFire')) {
    return refuse('ragged-fire-only', 'interrupts', `${unit.name} can only fire raggedly in this interrupt.`);
  }
  const choosing = actions.filter(
    ({ figure, kind }) => kind !== 'raggedFire' || figureOf(scene, figure).morale === 'bold',
  );
  return new Set(choosing.map(({ kind }) => kind)).size > 1
    ? refuse(
        'one-kind-of-action',
        'interrupts',
        'In an interrupt, the whole unit takes the same kind of action.',
      )
    : undefined;
}

function stop(play: Play, id: string): void {
  loseEverything(play, id);
  if (play.state.activation?.unit === id) play.emit({ type: 'ActivationEnded', unit: id });
  const { status, morale } = play.unit(id);
  if (status === 'inPlay' && morale !== 'broken') play.agenda.push({ type: 'CoverTask', unit: id });
}

/** A figure who bolts may run into new sight, even if his unit's action on a real table was to stand still. */
function watchRunaways(play: Play, task: ActionTask): void {
  if (!play.members(task.unit).some(({ morale }) => morale === 'panicked')) return;
  const others = watchersOf(play, play.unit(task.unit), task, {
    isNew: false,
    isMoving: true,
  }).filter(({ unit }) => !task.watchers.some((watcher) => watcher.unit === unit));
  task.watchers = [...task.watchers, ...others];
}

/** An interrupt stops a unit that it leaves Shaken, Broken or leaderless. Any attack halts a march. */
export function judgeInterrupt(play: Play, task: ActionTask, against: string): void {
  const { status, morale, leader } = play.unit(against);
  const successful =
    task.attacked && (status !== 'inPlay' || morale !== 'bold' || leader !== task.leaderThen);
  play.emit({ type: 'InterruptResolved', unit: task.unit, against, successful });
  const target = play.agenda.findLast((each) => each.type === 'ActionTask' && each.unit === against);
  if (target?.type === 'ActionTask' && (successful || (task.attacked && target.purpose === 'march'))) {
    Object.assign(target, { deeds: [], watchers: [], open: false });
  }
  if (target?.type === 'ActionTask' && target.open) watchRunaways(play, target);
  if (successful) stop(play, against);
  if (play.state.phase === 'operations') decideInitiative(play, 'interrupt');
}

export function takeCover(play: Play, unit: string): void {
  const free = play.members(unit).filter(({ lockedWith, morale }) => !lockedWith && morale !== 'panicked');
  const dashes = play.field.dashForCover(free, play.state.tables.distances.takeCover, 'stay');
  const ducking = dashes.map(({ figure, step, reachesCover }) => {
    return step ?? { figure, path: [], pose: null, prone: !reachesCover || play.figure(figure).prone };
  });
  moveFigures(play, unit, 'takeCover', ducking);
  spot(play);
  removeStragglers(play, unit);
}
