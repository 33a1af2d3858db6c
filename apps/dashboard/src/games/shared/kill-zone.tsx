import { isPointOnTable, type Point, type Table } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Area, Handle, OnMap, useMapInput, type MapPointer } from '../../map';
import { dragOf } from './course';

const MOST_CORNERS = 40;

interface KillZoneProps {
  table: Table;
  corners: Point[];
  onChange(corners: Point[]): void;
}

function cornerAt({ handle }: MapPointer): number | undefined {
  return handle?.startsWith('corner:') ? Number(handle.slice('corner:'.length)) : undefined;
}

/** Takes the map while it is mounted. The first drag draws a box; taps add and remove corners, and drags move them. */
export function KillZoneDrawing({ table, corners, onChange }: KillZoneProps): ReactNode {
  const onTable = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(table.width, x)),
    y: Math.max(0, Math.min(table.depth, y)),
  });
  useMapInput({
    cursor: 'crosshair',
    onTap: (pointer) => {
      const index = cornerAt(pointer);
      if (index !== undefined) onChange(corners.toSpliced(index, 1));
      else if (corners.length < MOST_CORNERS && isPointOnTable(table, pointer.point)) {
        onChange([...corners, pointer.point]);
      }
    },
    grab: (pointer) => {
      const index = cornerAt(pointer);
      if (index !== undefined)
        return dragOf(corners, (point) => corners.with(index, onTable(point)), onChange);
      if (corners.length > 0) return undefined;
      const from = onTable(pointer.point);
      const box = (to: Point): Point[] => [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
      return dragOf(corners, (point) => box(onTable(point)), onChange);
    },
    onEscape: () => onChange([]),
  });
  return (
    <OnMap>
      {corners.length > 1 && <Area outline={corners} tone="highlight" />}
      {corners.map((corner, index) => (
        <Handle key={index} at={corner} handle={`corner:${index}`} />
      ))}
    </OnMap>
  );
}
