import type { Point } from '@sandtable/battlefield';

/** By its middle, and half its width and height. */
export interface Patch extends Point {
  across: number;
  down: number;
}

/** Below, above, right, left, then the corners. */
const PLACES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

export function overlaps(a: Patch, b: Patch): boolean {
  // The allowance keeps rounding from parting a name and the thing that it touches.
  return Math.abs(a.x - b.x) < a.across + b.across - 0.01 && Math.abs(a.y - b.y) < a.down + b.down - 0.01;
}

function isWithin(inner: Patch, outer: Patch): boolean {
  return (
    Math.abs(inner.x - outer.x) + inner.across <= outer.across &&
    Math.abs(inner.y - outer.y) + inner.down <= outer.down
  );
}

/** The patch, moved as little as it must be to lie within the frame. */
export function movedWithin(patch: Patch, frame: Patch): Patch {
  const within = (value: number, middle: number, room: number): number =>
    Math.min(Math.max(value, middle - room), middle + room);
  return {
    ...patch,
    x: within(patch.x, frame.x, frame.across - patch.across),
    y: within(patch.y, frame.y, frame.down - patch.down),
  };
}

export interface Caption {
  /** What it names. */
  beside: Patch;
  across: number;
  down: number;
}

/**
 * Puts each caption beside its subject and within any `frame`, first come first served, clear of `solid` and of the other
 * captions, and of `faint` where it can be. One with no room gets null.
 */
export function placeCaptions(
  captions: readonly Caption[],
  solid: readonly Patch[],
  faint: readonly Patch[],
  frame?: Patch,
): (Patch | null)[] {
  const taken = [...solid];
  const clearOf = (others: readonly Patch[]) => (place: Patch) =>
    !others.some((other) => overlaps(place, other));
  return captions.map(({ beside, across, down }) => {
    const free = PLACES.map(([east, south]) => ({
      x: beside.x + east * (beside.across + across * (south === 0 ? 1 : 0.5)),
      y: beside.y + south * (beside.down + down),
      across,
      down,
    })).filter((place) => (!frame || isWithin(place, frame)) && clearOf(taken)(place));
    const place = free.find(clearOf(faint)) ?? free[0];
    if (place) taken.push(place);
    return place ?? null;
  });
}
