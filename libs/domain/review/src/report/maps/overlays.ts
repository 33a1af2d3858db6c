import { distinct, SIDES, type Fact, type Side } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import type { Eyes, Replay, Review } from '../../analysis';
import { mark, type Mark } from '../drawing/markup';
import { group, pathOf, stroked, tenths } from '../drawing/shapes';
import { lossSymbol } from './symbols';

export interface Track {
  seq: number;
  side: Side;
  forced: boolean;
  /** As SVG path data, which is slow to write again at each step of a scrubber. */
  course: string;
}

export interface Grave {
  seq: number;
  side: Side;
  at: Point;
}

/** The facts that these eyes saw in the entries where these things happened, in order. */
function seenOf(happenings: { seq: number }[], replay: Replay, eyes: Eyes): (Fact & { seq: number })[] {
  const seqs = distinct(happenings.map(({ seq }) => seq)).sort((a, b) => a - b);
  return seqs.flatMap((seq) => replay.factsAt(seq, eyes).map((fact) => ({ ...fact, seq })));
}

/** Every move that these eyes saw, in order. */
export function tracksOf({ trails }: Review, replay: Replay, eyes: Eyes = 'umpire'): Track[] {
  const all = trails.flatMap(({ side, legs }) => legs.map((leg) => ({ ...leg, side })));
  const seen = eyes === 'umpire' ? all : seenOf(all, replay, eyes).filter((fact) => fact.type === 'Moved');
  return seen
    .map(({ seq, side, forced, path }) => ({ seq, side, forced, course: pathOf(path) }))
    .sort((a, b) => a.seq - b.seq);
}

/** Every loss whose place these eyes saw. */
export function gravesOf({ losses }: Review, replay: Replay, eyes: Eyes = 'umpire'): Grave[] {
  const seen =
    eyes === 'umpire' ? losses : seenOf(losses, replay, eyes).filter((fact) => fact.type === 'Lost');
  return seen.flatMap(({ seq, side, at }) => (at ? [{ seq, side, at }] : []));
}

/** Four paths, however many moves there were. */
export function trailsOverlay(tracks: readonly Track[], pixel: number): Mark {
  const paths = SIDES.flatMap((side) =>
    [false, true].map((forced) => {
      const d = tracks
        .filter((track) => track.side === side && track.forced === forced)
        .map(({ course }) => course)
        .join('');
      const dashes = forced ? `0 ${tenths(4 * pixel)}` : undefined;
      return d && mark('path', { d, ...stroked(side, tenths(1.6 * pixel), { 'stroke-dasharray': dashes }) });
    }),
  );
  return group({ opacity: 0.55, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, paths);
}

export function lossesOverlay(graves: readonly Grave[], pixel: number): Mark {
  return group(
    {},
    graves.map(({ at, side }) => lossSymbol(at, side, pixel)),
  );
}
