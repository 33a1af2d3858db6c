import { featuresAlong, stretchesOn, type Feature } from './features';
import type { Point } from './points';
import { merged, type Stretch } from './polygons';
import type { Terrain } from './table';

/** A stretch of a line, in shares of its length, that is in an area or on a hedge or wall. */
export interface Passage extends Stretch {
  /** Of several pieces that act as one, the first that the line meets. */
  readonly terrain: Terrain;
}

/** Pieces with the same key act as one where they touch. */
type KeyOf = (terrain: Terrain) => string;

const byKind: KeyOf = ({ kind }) => kind;

export function passagesThrough(feature: Feature, from: Point, to: Point): Passage[] {
  const { terrain } = feature;
  return stretchesOn(feature, from, to).map((stretch) => ({ from: stretch.from, to: stretch.to, terrain }));
}

/** In order along the line, with those through pieces that abut or overlap made one. */
export function joinedPassages(passages: Passage[], keyOf = byKind): Passage[] {
  if (passages.length < 2) return passages;
  const groups = new Map<string, Passage[]>();
  for (const passage of passages) {
    const key = keyOf(passage.terrain);
    const group = groups.get(key);
    if (group) group.push(passage);
    else groups.set(key, [passage]);
  }
  return [...groups.values()].flatMap(merged).sort((a, b) => a.from - b.from);
}

export function passagesAlong(
  features: readonly Feature[],
  from: Point,
  to: Point,
  keyOf = byKind,
): Passage[] {
  const passages: Passage[] = [];
  for (const feature of featuresAlong(features, from, to))
    passages.push(...passagesThrough(feature, from, to));
  return joinedPassages(passages, keyOf);
}
