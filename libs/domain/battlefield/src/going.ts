import { allFeatures, crossingShares, featuresAlong, featuresOf } from './features';
import { whole } from './lengths';
import type { Leg } from './paths';
import { stretchesInside, type Stretch } from './polygons';
import type { Table, Terrain, TerrainKind } from './table';

export interface MovementRules {
  /** By area kind: what each length of it costs, such as 2 for half speed. The dearest area counts. */
  readonly costs: Readonly<Partial<Record<TerrainKind, number>>>;
  readonly impassable: readonly TerrainKind[];
  /** The kinds whose crossings a survey reports. An area is crossed on the way in and on the way out. */
  readonly obstacles: readonly TerrainKind[];
}

export interface Crossing {
  readonly terrain: Terrain;
  /** The distance along the path at which the centre of the base is on the obstacle. */
  readonly at: number;
  readonly costBefore: number;
}

/** A stretch of a path with one rate of cost. */
export interface Going extends Stretch {
  readonly rate: number;
}

export function goingAlong(table: Table, legs: readonly Leg[], rules: MovementRules): Going[] {
  const going: Going[] = [];
  for (const leg of legs) {
    const patches = patchesOn(table, leg, rules);
    const cuts = [leg.startsAt + leg.length];
    for (const patch of patches) cuts.push(patch.from, patch.to);
    let from = leg.startsAt;
    for (const to of cuts.sort((a, b) => a - b)) {
      if (to === from) continue;
      const rates = patches.filter((patch) => patch.from <= from && patch.to >= to).map(({ rate }) => rate);
      going.push({ from, to, rate: rates.length > 0 ? Math.max(...rates) : 1 });
      from = to;
    }
  }
  return going;
}

function patchesOn(table: Table, leg: Leg, rules: MovementRules): Going[] {
  const patches: Going[] = [];
  for (const { kind, isArea, points } of featuresAlong(allFeatures(table), leg.from, leg.to)) {
    const rate = rules.costs[kind];
    if (rate === undefined || !isArea) continue;
    for (const { from, to } of stretchesInside(leg.from, leg.to, points)) {
      patches.push({ from: along(leg, Math.max(0, from)), to: along(leg, Math.min(1, to)), rate });
    }
  }
  return patches;
}

/** The distance along the path of a share of one leg. */
export function along(leg: Leg, share: number): number {
  return leg.startsAt + whole(leg.length * share);
}

export function costUpTo(going: readonly Going[], at: number): number {
  let cost = 0;
  for (const { from, to, rate } of going) cost += Math.max(0, Math.min(to, at) - from) * rate;
  return whole(cost);
}

export function crossingsAlong(
  table: Table,
  legs: readonly Leg[],
  going: readonly Going[],
  rules: MovementRules,
): Crossing[] {
  const crossings: Crossing[] = [];
  for (const leg of legs) {
    for (const feature of featuresAlong(featuresOf(table, rules.obstacles), leg.from, leg.to)) {
      // An area's outline is crossed just as a hedge round it would be.
      for (const share of crossingShares(feature, leg.from, leg.to)) {
        const at = along(leg, share);
        crossings.push({ terrain: feature.terrain, at, costBefore: costUpTo(going, at) });
      }
    }
  }
  return crossings.sort((a, b) => a.at - b.at);
}
