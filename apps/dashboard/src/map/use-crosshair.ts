import type { Point, Table } from '@sandtable/battlefield';
import { useRef, useState, type FocusEvent, type KeyboardEvent } from 'react';
import type { MapDrag, MapInput } from './map-context';
import { pointerAt } from './pointing';
import type { Zoom } from './use-zoom';

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const CROSSHAIR_HELP =
  'Arrows move, N and P go to a piece, Enter picks, Space drags and drops, + and − zoom.';

interface Crosshair {
  point: Point | null;
  handlers: {
    onFocus(event: FocusEvent<SVGSVGElement>): void;
    onBlur(): void;
    onPointerDown(): void;
    onKeyDown(event: KeyboardEvent<SVGSVGElement>): void;
  };
}

/** A pointer for the keyboard, which appears when the map is tabbed to. */
export function useCrosshair(table: Table, input: () => MapInput, zoom: Zoom): Crosshair {
  const [point, setPoint] = useState<Point | null>(null);
  const drag = useRef<MapDrag>(undefined);
  const visited = useRef(-1);

  function cancelDrag(): void {
    drag.current?.cancel?.();
    drag.current = undefined;
  }

  function destination({ key, shiftKey }: KeyboardEvent, from: Point): Point | undefined {
    const direction = DIRECTIONS[key];
    const step = shiftKey ? 10 : 100;
    if (direction) {
      return {
        x: Math.max(0, Math.min(table.width, from.x + direction.x * step)),
        y: Math.max(0, Math.min(table.depth, from.y + direction.y * step)),
      };
    }
    if (key !== 'n' && key !== 'p') return undefined;
    const count = table.pieces.length || 1;
    visited.current = (key === 'n' ? visited.current + 1 : Math.max(visited.current, 0) + count - 1) % count;
    const pose = table.pieces[visited.current]?.pose;
    return pose && { x: pose.x, y: pose.y };
  }

  function onKeyDown(event: KeyboardEvent<SVGSVGElement>): void {
    if (!point || event.ctrlKey || event.metaKey || event.altKey) return;
    const to = destination(event, point);
    const pointer = pointerAt(event.currentTarget, table, to ?? point, { shift: event.shiftKey });
    if (to) {
      setPoint(to);
      zoom.reveal([to]);
      if (drag.current) drag.current.move(pointer);
      else input().onHover?.(pointer);
    } else if (drag.current && (event.key === ' ' || event.key === 'Enter')) {
      drag.current.drop(pointer);
      drag.current = undefined;
    } else if (drag.current && event.key === 'Escape') cancelDrag();
    else if (event.key === ' ') drag.current = input().grab?.(pointer);
    else if (event.key === 'Enter') input().onTap?.(pointer);
    else if (event.key === '+' || event.key === '=') zoom.scaleBy(1.5);
    else if (event.key === '-') zoom.scaleBy(1 / 1.5);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function hide(): void {
    cancelDrag();
    setPoint(null);
  }

  function onFocus({ currentTarget }: FocusEvent<SVGSVGElement>): void {
    if (currentTarget.matches(':focus-visible')) {
      setPoint({ x: Math.round(table.width / 2), y: Math.round(table.depth / 2) });
    }
  }

  return { point, handlers: { onFocus, onBlur: hide, onPointerDown: hide, onKeyDown } };
}
