import {
  usualWeapon,
  type Action,
  type ActionKind,
  type Figure,
  type View,
} from '@sandtable/phoenix-command';
import { chanceToFell, fireAtPlace, gunForPlace, inSightOf, volley, type Firefight } from './attacks';
import type { Intent } from './draft';

/** Working out the odds is the slow part, so a figure weighs only so many targets. */
const WEIGHED = 4;

/** Fire is spread unless the player says not. On a real table each further target is more to measure, so there it is not. */
export function isSpread({ table }: View, { spread }: Intent): boolean {
  return spread ?? table !== null;
}

/**
 * Shares out a team's fire, a figure at a time. The first who can hit the enemy that was picked fires at him. Spread
 * fire then goes wherever in his unit it is likeliest to fell somebody whom the earlier shots would leave standing.
 */
export function teamFire(
  fight: Firefight,
  intent: Intent,
): (figure: Figure, kind: ActionKind) => Action | undefined {
  const { view, enemies } = fight;
  const unit = enemies.find(({ id }) => id === intent.target)?.unit;
  const survival = new Map<string, number>();
  const stands = (id: string): number => survival.get(id) ?? 1;
  const isOwed = (id: string): boolean =>
    id === intent.target && (!isSpread(view, intent) || stands(id) === 1);

  return (figure, kind) => {
    if (intent.atPlace)
      return fireAtPlace(fight, figure, kind, gunForPlace(fight, figure, kind, intent), intent);
    const marks = inSightOf(fight, figure)
      .filter(({ target }) => !unit || target.unit === unit)
      .sort((a, b) => Number(isOwed(b.target.id)) - Number(isOwed(a.target.id)));
    const weighed = isSpread(view, intent)
      ? marks.sort((a, b) => stands(b.target.id) - stands(a.target.id)).slice(0, WEIGHED)
      : marks.slice(0, 1);
    const shots = weighed.flatMap(({ target: { id }, line }) => {
      const weapon = usualWeapon(view.tables, figure, kind, line.range);
      if (!weapon || (weapon.oneShot && kind === 'moveAndFire')) return [];
      const action = volley(fight, figure, kind, weapon, id);
      return [{ id, action, chance: chanceToFell(fight, action, id) }];
    });
    const [likeliest] = shots.toSorted((a, b) => b.chance * stands(b.id) - a.chance * stands(a.id));
    const shot = shots.find(({ id, chance }) => isOwed(id) && chance > 0) ?? likeliest;
    if (shot) survival.set(shot.id, stands(shot.id) * (1 - shot.chance));
    return shot?.action;
  };
}
