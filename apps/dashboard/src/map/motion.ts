import { distance, type Point } from '@sandtable/battlefield';

type Waypoint = Point & { facing?: number | null };

export function wantsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** The share of the way at which each waypoint lies, for an even pace. */
function offsetsOf(path: readonly Point[]): number[] {
  let gone = 0;
  const reached = path.map((point, index) => (gone += distance(path[index - 1] ?? point, point)));
  return reached.map((length, index) => (gone === 0 ? index / (path.length - 1) : length / gone));
}

/** Facings that differ by at most half a turn, so that a hull swings the short way round. */
function unwound(facings: readonly number[]): number[] {
  let previous = facings[0] ?? 0;
  return facings.map((facing) => (previous = facing - Math.round((facing - previous) / 360) * 360));
}

/** Runs a piece that is already drawn at the end of this path, and its name, along it. */
export function runAlong(
  map: Element,
  piece: string,
  path: readonly Waypoint[],
  duration: number,
): Animation[] {
  if (path.length < 2) return [];
  const offsets = offsetsOf(path);
  const run = (selector: string, transforms: string[]): Animation[] =>
    Array.from(map.querySelectorAll(selector), (element) => {
      // `Placed` has just set off on the straight line.
      element.getAnimations().forEach((glide) => glide.cancel());
      const frames = transforms.map((transform, index) => ({ transform, offset: offsets[index] }));
      return element.animate(frames, { duration, easing: 'ease-in-out' });
    });
  const id = CSS.escape(piece);
  const facings = path.flatMap(({ facing }) => facing ?? []);
  const places = path.map(({ x, y }) => `translate(${x}px, ${y}px)`);
  const turns = unwound(facings).map((facing) => `rotate(${facing}deg)`);
  return [
    ...run(`[data-piece=${id}], [data-name-of=${id}]`, places),
    ...(facings.length === path.length ? run(`[data-piece=${id}] [data-facing]`, turns) : []),
  ];
}
