import { opponentOf, type Side } from '@sandtable/battle';
import { distance, inches, middleOfTable, type Point } from '@sandtable/battlefield';
import { pieceFor } from '../../battlefield/ground';
import { groundIn } from '../../previews';
import { scoreOf } from '../../rules/victory';
import type { Objective, Unit, View } from '../../schemas/view';
import { membersOf, unitsOf } from '../../state/state';
import { enemiesOf } from '../plans';

export type Marked = Objective & { at: Point };

/** How near a unit must be to an objective to count as its guard. */
const GUARD_RANGE = inches(4);
/** Each friend already nearer to an objective makes it seem this much further off. */
const CROWDING = inches(7);

/** With this lead, storming what the enemy holds would risk more than it could gain. */
const SAFE_LEAD = 4;

export function placeOf(view: View, unit: Unit): Point {
  return pieceFor(groundIn(view), unit.leader ?? membersOf(view, unit.id)[0]?.id ?? '').pose;
}

function friendsNearer(view: View, unit: Unit, at: Point): number {
  const away = distance(placeOf(view, unit), at);
  return unitsOf(view, unit.side).filter(
    (other) => other.id !== unit.id && distance(placeOf(view, other), at) < away,
  ).length;
}

function isGuarding(view: View, unit: Unit, { at, radius, heldBy }: Marked): boolean {
  const away = distance(placeOf(view, unit), at);
  if (heldBy !== unit.side) return away <= radius * 0.8;
  const isThreatened = enemiesOf(view, unit.id).some(
    ({ id }) => distance(pieceFor(groundIn(view), id).pose, at) < inches(20),
  );
  return isThreatened && away <= radius + GUARD_RANGE && friendsNearer(view, unit, at) === 0;
}

export function cheapest<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  return items.map((item) => ({ item, cost: costOf(item) })).sort((a, b) => a.cost - b.cost)[0]?.item;
}

export function markedIn({ objectives }: View): Marked[] {
  return objectives.filter((each): each is Marked => each.at !== null);
}

/** By how many points a side would win if the battle ended now. */
export function leadOf(view: View, side: Side): number {
  return scoreOf(view, side) - scoreOf(view, opponentOf(side));
}

/** Where a unit ought to go; nowhere if it guards an objective, lies in ambush, or its side has all that it needs. */
export function destinationOf(view: View, unit: Unit): Point | undefined {
  const from = placeOf(view, unit);
  const objectives = markedIn(view);
  if (objectives.length === 0) {
    const ground = groundIn(view);
    const enemies = enemiesOf(view, unit.id).map(({ id }) => pieceFor(ground, id).pose);
    const middle = middleOfTable(ground.table);
    const goal = cheapest(enemies, (enemy) => distance(from, enemy)) ?? middle;
    return unit.hidden || distance(from, goal) < inches(8) ? undefined : goal;
  }
  if (objectives.some((objective) => isGuarding(view, unit, objective))) return undefined;
  const isWinning = leadOf(view, unit.side) >= SAFE_LEAD;
  const wanted = objectives.filter(({ heldBy }) => heldBy === null || (heldBy !== unit.side && !isWinning));
  return cheapest(
    wanted,
    ({ at, points }) =>
      (distance(from, at) + CROWDING * friendsNearer(view, unit, at) + inches(10)) / (points + 2),
  )?.at;
}
