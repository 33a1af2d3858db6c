import { idsOf } from '@sandtable/battle';
import type { ActionTask } from '../../schemas/tasks';
import { cancelAction } from '../action-under-way';
import { decideInitiative } from '../activation';
import { loseEverything } from '../command-points';
import { spot } from '../hidden-units';
import { breakingOff, freeBlowsAt, strikeFreeBlows } from '../melee';
import { moveFigures } from '../panic';
import type { Play } from '../play';
import { removeStragglers } from '../stragglers';
import { watchRunaways } from './watchers';

function actionOf({ agenda }: Play, unit: string | null): ActionTask | undefined {
  return agenda.findLast((task): task is ActionTask => task.type === 'ActionTask' && task.unit === unit);
}

/** An interrupt succeeds if it attacks, and leaves its target Shaken, Broken or without its leader. */
function isSuccessful(play: Play, { attacked, leaderThen }: ActionTask, against: string): boolean {
  const { status, morale, leader } = play.unit(against);
  return attacked && (status !== 'inPlay' || morale !== 'bold' || leader !== leaderThen);
}

/** The target loses all its CP, ends its activation, and may take cover. */
function stopUnit(play: Play, id: string): void {
  loseEverything(play, id);
  if (play.state.activation?.unit === id) play.emit({ type: 'ActivationEnded', unit: id });
  const { status, morale } = play.unit(id);
  if (status === 'inPlay' && morale !== 'broken') play.agenda.push({ type: 'CoverTask', unit: id });
}

export function resolveInterrupt(play: Play, interrupt: ActionTask, against: string): void {
  const successful = isSuccessful(play, interrupt, against);
  play.emit({ type: 'InterruptResolved', unit: interrupt.unit, against, successful });
  const interrupted = actionOf(play, against);
  const haltsMarch = interrupt.attacked && interrupted?.purpose === 'march';
  if (interrupted && (successful || haltsMarch)) cancelAction(interrupted);
  if (interrupted?.open) watchRunaways(play, interrupted);
  if (successful) stopUnit(play, against);
  if (play.state.phase === 'operations') decideInitiative(play, 'interrupt');
}

/** Those who stood against an interrupt's blows must break off to go on with what they had declared. */
export function resumeAfterBlows(play: Play, { against, deeds: blows }: ActionTask): void {
  const target = actionOf(play, against);
  if (target?.stage !== 'move') return;
  const held = target.deeds.filter(({ figure }) => {
    const { lockedWith, morale } = play.figure(figure);
    return morale !== 'panicked' && blows.some((blow) => blow.kind === 'melee' && blow.figure === lockedWith);
  });
  const leaving = breakingOff(play.state, play.field, held);
  if (leaving.length === 0) return;
  play.emit({ type: 'MeleeLeft', unit: target.unit, figures: idsOf(leaving) });
  strikeFreeBlows(play, freeBlowsAt(play.state, leaving));
}

/** Whoever has cover nearby goes to it, and the rest lie prone. */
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
