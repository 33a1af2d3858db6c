import { gapToPoint, type Point, type Table } from '@sandtable/battlefield';
import { zoomTransform } from 'd3-zoom';
import type { MapPointer } from './map-context';

/** How far from a piece still counts as on it, in pixels. */
const REACH = { mouse: 5, touch: 16 };

export function pieceNear(table: Table, point: Point, within: number): string | null {
  const [nearest] = table.pieces
    .map((piece) => ({ id: piece.id, gap: gapToPoint(piece, point) }))
    .filter(({ gap }) => gap <= within)
    .sort((a, b) => a.gap - b.gap);
  return nearest?.id ?? null;
}

export function pointerAt(
  svg: SVGSVGElement,
  table: Table,
  point: Point,
  { shift = false, touch = false },
): MapPointer {
  const transform = zoomTransform(svg);
  const { left, top } = svg.getBoundingClientRect();
  const [across, down] = transform.apply([point.x, point.y]);
  const drawn = document.elementFromPoint(left + across, top + down)?.closest('[data-handle]');
  const pixel = 1 / transform.k;
  return {
    point,
    pixel,
    shift,
    touch,
    piece: pieceNear(table, point, REACH[touch ? 'touch' : 'mouse'] * pixel),
    handle: drawn?.getAttribute('data-handle') ?? null,
  };
}

export function pointerOf(svg: SVGSVGElement, table: Table, event: PointerEvent): MapPointer {
  const { left, top } = svg.getBoundingClientRect();
  const [x, y] = zoomTransform(svg).invert([event.clientX - left, event.clientY - top]);
  const point = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
  return pointerAt(svg, table, point, { shift: event.shiftKey, touch: event.pointerType === 'touch' });
}
