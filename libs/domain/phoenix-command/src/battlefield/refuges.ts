import { distance, inches, middleOfTable, type Point, type Table } from '@sandtable/battlefield';

// A runner looks for cover on a grid about himself, so that how the terrain is drawn has no say in where he goes.

const SPACING = inches(0.25);
/** A run of more than this many spaces is searched on a coarser grid. */
const MOST_SPACES = 48;

interface Ring {
  radius: number;
  offsets: Point[];
}

let rings: Ring[] | undefined;

/** The points of the grid, by their distance in spaces from its middle. */
function ringsOfGrid(): Ring[] {
  const bySquare = new Map<number, Point[]>();
  for (let x = -MOST_SPACES; x <= MOST_SPACES; x++) {
    for (let y = -MOST_SPACES; y <= MOST_SPACES; y++) {
      const square = x * x + y * y;
      if (square > 0) bySquare.set(square, [...(bySquare.get(square) ?? []), { x, y }]);
    }
  }
  return [...bySquare]
    .map(([square, offsets]) => ({ radius: Math.sqrt(square), offsets }))
    .sort((a, b) => a.radius - b.radius);
}

/**
 * The nearest spot that will do, within an allowance and no nearer to a threat. Of equals it is the furthest from the
 * threat, and then the nearest to the middle of the table.
 */
export function nearestRefuge(
  table: Table,
  { from, threat, allowance }: { from: Point; threat: Point; allowance: number },
  willDo: (spot: Point) => boolean,
): Point | undefined {
  const spacing = Math.max(SPACING, Math.ceil(allowance / MOST_SPACES));
  const keptOff = distance(from, threat);
  const middle = middleOfTable(table);
  const bestFirst = (a: Point, b: Point): number =>
    distance(b, threat) - distance(a, threat) || distance(a, middle) - distance(b, middle);
  for (const { radius, offsets } of (rings ??= ringsOfGrid())) {
    if (radius * spacing > allowance) break;
    const refuges: Point[] = [];
    for (const { x, y } of offsets) {
      const spot = { x: from.x + x * spacing, y: from.y + y * spacing };
      if (distance(spot, threat) >= keptOff && willDo(spot)) refuges.push(spot);
    }
    if (refuges.length > 0) return refuges.sort(bestFirst)[0];
  }
  return undefined;
}
