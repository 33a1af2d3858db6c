// Terrain that is drawn in several pieces. Each answer is worked out when it is first needed, and goes with its features.
import { contains, featuresAlong, sideFrom, type Feature, type Section, type Side } from './features';
import type { Point } from './points';
import { stretchOnSegment } from './polygons';
import type { Terrain } from './table';

const loners = new WeakMap<Feature, boolean>();
const wholes = new WeakMap<Feature, Set<Terrain>>();
const straightRuns = new WeakMap<readonly Feature[], Map<Side, Side>>();

function boxesMeet(a: Section, b: Section): boolean {
  return Math.abs(a.x - b.x) <= a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) <= a.halfDepth + b.halfDepth;
}

/** A quick test on bounding boxes: true means that a feature surely touches no other of its kind and level. */
export function isAlone(feature: Feature): boolean {
  let answer = loners.get(feature);
  if (answer === undefined) {
    answer = !feature.alike.some((other) => other !== feature && boxesMeet(feature, other));
    loners.set(feature, answer);
  }
  return answer;
}

/** Whether two areas are of one kind and level, and touch each other or are linked by others that do. */
export function areJoined(a: Feature, b: Feature): boolean {
  if (a.terrain === b.terrain) return true;
  return a.kind === b.kind && a.terrain.level === b.terrain.level && wholeOf(a).has(b.terrain);
}

function wholeOf(area: Feature): Set<Terrain> {
  const known = wholes.get(area);
  if (known) return known;
  const parts = [area];
  const whole = new Set([area.terrain]);
  // The list grows as it is read, until no part touches anything new.
  for (const part of parts) {
    for (const other of area.alike) {
      if (!boxesMeet(part, other) || whole.has(other.terrain) || !areasMeet(part, other)) continue;
      parts.push(other);
      whole.add(other.terrain);
    }
  }
  // Not sooner, since the server may stop a job at any point and keep its memos.
  for (const part of parts) wholes.set(part, whole);
  return whole;
}

function areasMeet(a: Feature, b: Feature): boolean {
  if (contains(a, b.points[0] as Point) || contains(b, a.points[0] as Point)) return true;
  const sectionsOf = (area: Feature): readonly Section[] =>
    area.sections.length > 0 ? area.sections : [area];
  return sectionsOf(a).some((section) => {
    const near = sectionsOf(b).filter((other) => boxesMeet(section, other));
    return (
      near.length > 0 &&
      section.sides.some(({ from, to }) =>
        featuresAlong(near, from, to).some(({ sides }) =>
          sides.some((side) => stretchOnSegment(from, to, side)),
        ),
      )
    );
  });
}

/** A side of a hedge or wall, together with all that carries it on in exactly the same line. */
export function straightRunOf({ alike }: Feature, side: Side): Side {
  let runs = straightRuns.get(alike);
  if (!runs) straightRuns.set(alike, (runs = straightRunsAmong(alike)));
  return runs.get(side) ?? side;
}

function straightRunsAmong(lines: readonly Feature[]): Map<Side, Side> {
  const byLine = new Map<string, Side[]>();
  for (const side of lines.flatMap(({ sides }) => sides)) {
    const key = lineThrough(side);
    const inLine = byLine.get(key);
    if (inLine) inLine.push(side);
    else byLine.set(key, [side]);
  }
  const runs = new Map<Side, Side>();
  for (const sides of byLine.values()) {
    if (sides.length < 2) continue;
    for (const { from, to, parts } of endToEnd(sides)) {
      const run = sideFrom({ from, to });
      for (const part of parts) runs.set(part, run);
    }
  }
  return runs;
}

/** West to east, and then north to south. Along one line this is the order of its points. */
function comparePoints(a: Point, b: Point): number {
  return a.x - b.x || a.y - b.y;
}

interface Run {
  from: Point;
  to: Point;
  parts: Side[];
}

function runOf(side: Side): Run {
  const { from, to } = side;
  return comparePoints(from, to) <= 0 ? { from, to, parts: [side] } : { from: to, to: from, parts: [side] };
}

function endToEnd(inLine: Side[]): Run[] {
  const runs: Run[] = [];
  for (const next of inLine.map(runOf).sort((a, b) => comparePoints(a.from, b.from))) {
    const last = runs.at(-1);
    if (!last || comparePoints(next.from, last.to) > 0) runs.push(next);
    else {
      last.parts.push(...next.parts);
      if (comparePoints(next.to, last.to) > 0) last.to = next.to;
    }
  }
  return runs;
}

/** The same key for all sides that lie on one endless line. */
function lineThrough(side: Side): string {
  const { from, to } = runOf(side);
  const steps = greatestCommonDivisor(to.x - from.x, Math.abs(to.y - from.y));
  const east = (to.x - from.x) / steps;
  const south = (to.y - from.y) / steps;
  return `${east} ${south} ${east * from.y - south * from.x}`;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
