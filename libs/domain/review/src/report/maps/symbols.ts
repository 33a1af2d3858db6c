import type { Arrow, Combatant, Side } from '@sandtable/battle';
import { distance, type Piece, type Point } from '@sandtable/battlefield';
import { mark, type Attributes, type Content, type Mark } from '../drawing/markup';
import { paint } from '../drawing/palette';
import { emblem, group, pathOf, pinned, stroked, tenths } from '../drawing/shapes';

// Places are in hundredths of an inch, and `pixel` is how many of those make a pixel.

const ROUND = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
const CROSS = 'M-4.5-4.5l9 9m0-9l-9 9';

const BURST = Array.from({ length: 16 }, (_, index) => {
  const [angle, reach] = [(index * Math.PI) / 8, index % 2 === 0 ? 7 : 3.2];
  return { x: Math.sin(angle) * reach, y: Math.cos(angle) * reach };
});

function turned(from: Point, to: Point): Attributes {
  return { transform: `rotate(${Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI)})` };
}

/** A model, never too small to see. It is pale when shaken, and hollow when broken. */
export function pieceSymbol(
  { base, pose }: Piece,
  { side, condition }: Pick<Combatant, 'side' | 'condition'>,
  pixel: number,
): Mark {
  const isSound = condition === 'sound';
  const fill = paint(isSound ? side : condition === 'shaken' ? `${side}-soft` : 'surface');
  const edge = { stroke: paint(isSound ? 'surface' : side), 'stroke-width': isSound ? 0.8 : 1.3 };
  const look = { fill, ...edge, 'stroke-dasharray': condition === 'broken' ? '2 1.5' : undefined };
  const facing = { transform: `rotate(${pose.facing})` };
  if (base.shape === 'round') {
    const radius = tenths(Math.max(4, base.width / 2 / pixel));
    const weapon = mark('path', { d: `M0 0v${-radius - 4}`, ...stroked(side, 1.4), ...facing });
    return pinned(pose, pixel, weapon, emblem(side, radius, look));
  }
  const scale = Math.max(1 / pixel, 15 / base.length) / 2;
  const [across, along] = [tenths(base.width * scale), tenths(base.length * scale)];
  const hull = `M${-across} ${along}V${tenths(-along / 2)}L0 ${-along}L${across} ${tenths(-along / 2)}V${along}z`;
  const turret = emblem(side, tenths(across / 2.2), { fill: paint(isSound ? 'surface' : side) });
  return pinned(pose, pixel, group(facing, mark('path', { d: hull, ...look })), turret);
}

export interface MoveLook {
  /** Dotted, for a retreat that the rules imposed. */
  forced?: boolean;
  arrow?: boolean;
  opacity?: number;
}

export function moveSymbol(path: readonly Point[], side: Side, pixel: number, look: MoveLook = {}): Content {
  const { forced, arrow = true, opacity = 0.6 } = look;
  const end = path.at(-1);
  const before = end && path.findLast((point) => distance(point, end) > 0);
  if (!end || !before) return null;
  const dashes = forced ? `0 ${tenths(4 * pixel)}` : undefined;
  const head = mark('path', { d: 'M0-1l4 8-4-2-4 2z', fill: paint(side), ...turned(before, end) });
  return group(
    { opacity },
    mark('path', {
      d: pathOf(path),
      ...stroked(side, tenths(2 * pixel), { ...ROUND, 'stroke-dasharray': dashes }),
    }),
    arrow && pinned(end, pixel, head),
  );
}

/** In pixels. */
const NOTE_ARROW = { shaft: 3, barb: 9, head: 18 };

/** A note's arrow: broad and translucent, so that it is not taken for a move or a shot. */
export function noteSymbol({ from, to }: Arrow, pixel: number): Mark {
  const { shaft, barb, head } = NOTE_ARROW;
  const length = tenths(distance(from, to) / pixel);
  const neck = Math.min(head, length);
  const d = `M0 0l${barb} ${neck}H${shaft}V${length}H${-shaft}V${neck}H${-barb}z`;
  const look = stroked('map-ground', 1, { fill: paint('map-highlight'), 'fill-opacity': 0.85 });
  return pinned(to, pixel, length > 0 && mark('path', { d, ...look, ...turned(from, to) }));
}

export function fireSymbol(from: Point, to: Point, side: Side, pixel: number): Mark {
  const dashes = `${tenths(5 * pixel)} ${tenths(3 * pixel)}`;
  return mark('path', {
    d: pathOf([from, to]),
    ...stroked(side, tenths(0.9 * pixel), { 'stroke-dasharray': dashes }),
  });
}

export function hitSymbol(at: Point, pixel: number): Mark {
  const look = { fill: paint('map-highlight'), stroke: paint('surface'), 'stroke-width': 0.6 };
  return pinned(at, pixel, mark('path', { d: pathOf(BURST, true), transform: 'translate(5 -5)', ...look }));
}

export function blastSymbol({ x, y }: Point, radius: number, side: Side, pixel: number): Mark {
  const look = { fill: paint('map-highlight'), 'fill-opacity': 0.14, 'stroke-opacity': 0.7 };
  return mark('circle', { cx: x, cy: y, r: radius, ...stroked(side, tenths(pixel), look) });
}

/** A cross in its side's colour. Earlier losses are faint. */
export function lossSymbol(at: Point, side: Side, pixel: number, faint = false): Mark {
  if (faint)
    return pinned(at, pixel * 0.75, mark('path', { d: CROSS, ...stroked(side, 2, ROUND), opacity: 0.5 }));
  return pinned(
    at,
    pixel,
    mark('path', { d: CROSS, ...stroked('surface', 5.5, ROUND) }),
    mark('path', { d: CROSS, ...stroked(side, 2.8, ROUND) }),
  );
}

export function flagSymbol(at: Point, holder: Side | null, pixel: number): Mark {
  const cloth = stroked('map-ink', 1, { fill: paint(holder ?? 'surface') });
  return pinned(
    at,
    pixel,
    mark('circle', { r: 2, fill: paint('map-ink') }),
    mark('path', { d: 'M0 0v-18h13v9H0', ...cloth }),
    holder && pinned({ x: 6.5, y: -13.5 }, 1, emblem(holder, 2.2, { fill: paint('surface') })),
  );
}
