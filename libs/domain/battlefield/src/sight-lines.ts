import { contains, nextAlong, sidesAlong, type Feature } from './features';
import { exactDistance, pointBetween, type Point } from './points';
import { crossingShare, distanceToSegment, stretchesInside } from './polygons';
import { TOUCHING, wholeGap, type Shape } from './shapes';
import type { Table, TerrainKind } from './table';
import { levelAt } from './terrain';

export type LengthByKind = Readonly<Partial<Record<TerrainKind, number>>>;

export interface SightRules {
  /** The kinds that block sight. A hill does not block for anyone who is on it, or higher than it. */
  readonly blocking: readonly TerrainKind[];
  /** By area kind: how much of it may lie between a base's centre and open ground. None if left out. */
  readonly seeInto: LengthByKind;
  /** By area kind: the widest gap at which two bases in one area see each other. None if left out. */
  readonly seeWithin: LengthByKind;
  /** By line kind: a base this near to it sees through it, and is seen. Never if left out. */
  readonly seeThroughWithin: LengthByKind;
  /** The line kinds that do not block when either end is on higher ground than they are. */
  readonly seenOverFromHills: readonly TerrainKind[];
  readonly smokeBlocks: boolean;
  /** Whether half a base must show. If not, a glimpse of its middle or of either side is enough. */
  readonly needsHalfBase: boolean;
}

/** Two shapes that may see each other, and the terrain that may be in the way. */
export interface Sighting {
  readonly table: Table;
  readonly rules: SightRules;
  readonly a: Shape;
  readonly b: Shape;
  readonly screens: readonly Feature[];
}

/** Whether one line, from a point of `a` to a point of `b`, is free of terrain and smoke. */
export function isClear(sighting: Sighting, from: Point, to: Point): boolean {
  if (sighting.rules.smokeBlocks) {
    for (const { centre, radius } of sighting.table.smoke) {
      if (distanceToSegment(from, to, centre) < radius) return false;
    }
  }
  const { screens } = sighting;
  for (let at = nextAlong(screens, 0, from, to, 1); at >= 0; at = nextAlong(screens, at + 1, from, to, 1)) {
    if (blocks(sighting, screens[at] as Feature, from, to)) return false;
  }
  return true;
}

function blocks(sighting: Sighting, screen: Feature, from: Point, to: Point): boolean {
  if (screen.kind === 'hill') return hillBlocks(sighting, screen, from, to);
  return screen.isArea ? areaBlocks(sighting, screen, from, to) : lineBlocks(sighting, screen, from, to);
}

function hillBlocks(sighting: Sighting, hill: Feature, from: Point, to: Point): boolean {
  return (
    stretchesInside(from, to, hill.points).length > 0 &&
    !contains(hill, sighting.a) &&
    !contains(hill, sighting.b) &&
    higherLevel(sighting) <= hill.terrain.level
  );
}

function areaBlocks({ rules, a, b }: Sighting, area: Feature, from: Point, to: Point): boolean {
  for (const stretch of stretchesInside(from, to, area.points)) {
    const holdsStart = stretch.from <= 0;
    const holdsEnd = stretch.to >= 1;
    if (!holdsStart && !holdsEnd) return true;
    const within = rules.seeWithin[area.kind] ?? 0;
    if (holdsStart && holdsEnd) return wholeGap(a, b) > within;
    const into = rules.seeInto[area.kind] ?? 0;
    const depth = (holdsStart ? stretch.to : 1 - stretch.from) * exactDistance(from, to);
    // Bases that would see each other inside the area do not lose sight because one is just outside it.
    if (depth > into + TOUCHING && wholeGap(a, b) > Math.min(within, into)) return true;
  }
  return false;
}

function lineBlocks(sighting: Sighting, line: Feature, from: Point, to: Point): boolean {
  const { table, rules, a, b } = sighting;
  for (const side of sidesAlong(line, from, to)) {
    const share = crossingShare(from, to, side);
    if (share === null) continue;
    // Only the side that is crossed counts, or a piece at one hedge of a field would see through them all.
    const nextTo = rules.seeThroughWithin[line.kind];
    if (nextTo !== undefined && (wholeGap(a, side.shape) <= nextTo || wholeGap(b, side.shape) <= nextTo)) {
      continue;
    }
    const height = rules.seenOverFromHills.includes(line.kind) ? higherLevel(sighting) : 0;
    if (height === 0 || height <= levelAt(table, pointBetween(from, to, share))) return true;
  }
  return false;
}

function higherLevel({ table, a, b }: Sighting): number {
  return Math.max(levelAt(table, a), levelAt(table, b));
}
