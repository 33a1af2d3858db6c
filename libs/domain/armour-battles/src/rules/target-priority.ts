import { formatInches } from '@sandtable/battlefield';
import type { Battlefield, Sighted } from '../battlefield/battlefield';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { Ruling } from './play';
import { refuse } from './refusals';

/** The nearest enemy in sight that the active group has not yet fired at. */
function nearestUnengaged(state: State, sighted: Sighted[]): Sighted | undefined {
  return sighted.find(({ target }) => !state.activation?.firedAt.includes(target.id));
}

/** Ties are the firer's choice. On a real table there are no ranges, and the players keep to this rule themselves. */
function isNoFurther({ range }: Sighted, nearest: Sighted | undefined): boolean {
  return (range ?? 0) <= (nearest?.range ?? Infinity);
}

export function legalTargets(state: State, battlefield: Battlefield, firer: Unit): Sighted[] {
  const sighted = battlefield.targetsInSight(state, firer);
  const nearest = nearestUnengaged(state, sighted);
  return sighted.filter((each) => isNoFurther(each, nearest));
}

export function breaksPriority(state: State, battlefield: Battlefield, firer: Unit, target: Unit): Ruling {
  const sighted = battlefield.targetsInSight(state, firer);
  const nearest = nearestUnengaged(state, sighted);
  const wanted = sighted.find((each) => each.target.id === target.id);
  if (!wanted || !nearest || isNoFurther(wanted, nearest)) return undefined;
  const message =
    `${nearest.target.name} is ${formatInches(nearest.range ?? 0)} from ${firer.name} and ${target.name} is ` +
    `${formatInches(wanted.range ?? 0)}; the group must fire at the nearer first.`;
  return refuse('nearer-target', 'target-priority', message);
}
