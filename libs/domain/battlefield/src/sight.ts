import { extentOf, gap, shapeOf } from './bases';
import { featuresAlong, featuresOf } from './features';
import { exactDistance, shifted, type Point } from './points';
import { distanceToSegment } from './polygons';
import { collide, outerRadius, stripShape } from './shapes';
import { screenOn, type Screen, type SightRules } from './sight-lines';
import { rememberedScreens } from './sight-memo';
import type { Base, Piece, Table } from './table';
import { levelAt } from './terrain';

const MOST_SIFTED = 64;

/** The middle line first, then one on each side of it. */
const SIDEWAYS = [0, 1, -1];

const NO_SCREENS: readonly Screen[] = [];
const SPOT: Base = { shape: 'round', width: 0, length: 0 };

/**
 * Whether terrain and smoke let two pieces see each other. Three lines join the bases: centre to centre,
 * and one on each side, half-way out to the edge. Half a base shows when two of them are clear.
 */
export function sees(table: Table, viewer: Piece, target: Piece, rules: SightRules): boolean {
  return screensBetween(table, viewer, target, rules).length === 0;
}

/** What hides two pieces from each other: a screen for each line that must be blocked. Empty if they see. */
export function screensBetween(
  table: Table,
  viewer: Piece,
  target: Piece,
  rules: SightRules,
): readonly Screen[] {
  // Always working from the same end makes sight symmetric to the last bit, grazing lines included.
  const inOrder = (viewer.pose.x - target.pose.x || viewer.pose.y - target.pose.y) <= 0;
  const a = inOrder ? viewer : target;
  const b = inOrder ? target : viewer;
  return isNearSmoke(table, a, b)
    ? screensAmong(table, a, b, rules)
    : rememberedScreens(table, a, b, rules, screensAmong);
}

function isNearSmoke({ smoke }: Table, a: Piece, b: Piece): boolean {
  if (smoke.length === 0) return false;
  const margin = Math.max(outerRadius(a.base), outerRadius(b.base)) + 2;
  return smoke.some(({ centre, radius }) => distanceToSegment(a.pose, b.pose, centre) <= radius + margin);
}

function screensAmong(table: Table, a: Piece, b: Piece, rules: SightRules): readonly Screen[] {
  const from = { x: a.pose.x, y: a.pose.y };
  const to = { x: b.pose.x, y: b.pose.y };
  const length = exactDistance(from, to);
  if (length === 0) return NO_SCREENS;

  const acrossX = (from.y - to.y) / length;
  const acrossY = (to.x - from.x) / length;
  const asideA = extentOf(a, acrossX, acrossY) / 2;
  const asideB = extentOf(b, acrossX, acrossY) / 2;
  const margin = Math.max(asideA, asideB) + 1;
  const blocking = featuresOf(table, rules.blocking);
  // Among many, the first to block a line is usually found long before the rest could be sifted.
  const screens = blocking.length > MOST_SIFTED ? blocking : featuresAlong(blocking, from, to, margin);
  if (screens.length === 0 && table.smoke.length === 0) return NO_SCREENS;

  const sighting = { table, rules, a, b, screens, hills: undefined };
  const needed = rules.needsHalfBase ? 2 : SIDEWAYS.length;
  let found = NO_SCREENS;
  let spare = SIDEWAYS.length - needed;
  for (const side of SIDEWAYS) {
    const screen = screenOn(
      sighting,
      shifted(from, acrossX * asideA * side, acrossY * asideA * side),
      shifted(to, acrossX * asideB * side, acrossY * asideB * side),
    );
    if (screen) found = withOneMore(found, screen);
    else spare--;
    if (found.length === needed || spare < 0) break;
  }
  return spare < 0 ? NO_SCREENS : found;
}

/** Pushing would reserve room for 17, and these lists are remembered by the thousand. */
function withOneMore([first, second]: readonly Screen[], screen: Screen): Screen[] {
  if (!first) return [screen];
  return second ? [first, second, screen] : [first, screen];
}

/** Whether the line from the centre of a piece to a spot on the ground is clear. */
export function seesPoint(table: Table, viewer: Piece, point: Point, rules: SightRules): boolean {
  const from = { x: viewer.pose.x, y: viewer.pose.y };
  const screens = featuresOf(table, rules.blocking);
  const spot = { id: '', side: '', base: SPOT, pose: { x: point.x, y: point.y, facing: 0 } };
  return !screenOn({ table, rules, a: viewer, b: spot, screens, hills: undefined }, from, point);
}

/**
 * A friend of the firer whose base lies across the line between the two centres, or null. A firer shoots
 * over a friend who is lower, and nearer to the firer than to the target.
 */
export function friendInTheWay(table: Table, firer: Piece, target: Piece): Piece | null {
  for (const friend of table.pieces) {
    if (friend.side !== firer.side || friend.id === firer.id || friend.id === target.id) continue;
    if (distanceToSegment(firer.pose, target.pose, friend.pose) > outerRadius(friend.base)) continue;
    if (!collide(shapeOf(friend), stripShape(firer.pose, target.pose, 0))) continue;
    const isLower = levelAt(table, friend.pose) < levelAt(table, firer.pose);
    if (!isLower || gap(friend, firer) >= gap(friend, target)) return friend;
  }
  return null;
}
