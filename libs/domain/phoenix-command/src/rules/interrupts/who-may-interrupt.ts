import type { ActionTask, Task } from '../../schemas/tasks';
import type { Figure, Unit } from '../../schemas/view';
import { leaderOf, membersOf, type KnownState } from '../../state/state';
import { isMovement, isUnnerved, objectionToKind } from '../actions';
import { reachOf } from '../weapons';

/** The figures who could fire in an interrupt, wherever the enemy is. */
export function sentriesOf(state: KnownState, unit: string): Figure[] {
  return membersOf(state, unit).filter(
    (figure) => reachOf(state.tables, figure) >= 0 && !objectionToKind(state, figure, 'raggedFire'),
  );
}

export function canInterrupt(state: KnownState, unit: Unit): boolean {
  if (unit.status !== 'inPlay' || unit.marched || unit.morale === 'broken') return false;
  if (state.activation?.unit === unit.id) return false;
  if (!isRaggedOnly(state, unit)) return true;
  const hasInterruptLeft = unit.prepared || !unit.raggedInterruptUsed;
  return hasInterruptLeft && sentriesOf(state, unit.id).length > 0;
}

/** A unit cannot interrupt while an action of its own is under way. */
export function isActing(agenda: readonly Task[], unit: string): boolean {
  return agenda.some((task) => task.type === 'ActionTask' && task.unit === unit);
}

/** Only a prepared unit that is Bold, under a Bold leader, can do more than fire raggedly. */
export function isRaggedOnly(state: KnownState, unit: Unit): boolean {
  const leader = leaderOf(state, unit);
  return !unit.prepared || unit.morale !== 'bold' || !leader || isUnnerved(leader);
}

/** Such a unit may answer an enemy who is already in sight. Any other needs a fresh sighting. */
export function isWaitingFor(unit: Unit, enemy: string): boolean {
  return unit.prepared || unit.holdingFireOn.includes(enemy);
}

/**
 * Sight is enough for a prepared unit, which need not fire. A standing order that fires unasked waits for a shot,
 * and so does a hidden unit that has not been told where to spring.
 */
export function actsOnSight(state: KnownState, unit: Unit): boolean {
  const isToAsk = unit.standingOrder?.when === 'ask';
  return (unit.hidden ? !isToAsk : isToAsk) && !isRaggedOnly(state, unit);
}

/** An interrupt from a standstill is answered only after its volley. One that moves is like any other move. */
export function isInterruptible({ purpose, deeds }: Pick<ActionTask, 'purpose' | 'deeds'>): boolean {
  return purpose !== 'interrupt' || deeds.some(({ kind }) => isMovement(kind));
}
