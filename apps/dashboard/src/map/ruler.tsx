import { distance, gap, gapToPoint, pieceOf, type Table } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { inchMarks } from '../ui/words';
import type { MapInput, MapPointer } from './map-context';
import { Label, Line, Pin } from './marks';

interface Span {
  from: MapPointer;
  to: MapPointer;
  /** True between a first tap and a second. */
  open: boolean;
}

/** As the rules measure: from the nearest point of a base, where there is one. */
function lengthOf(table: Table, { from, to }: Span): number {
  const [first, second] = [from, to].map(({ piece }) => (piece ? pieceOf(table, piece) : undefined));
  if (first && second) return first === second ? 0 : gap(first, second);
  if (first) return gapToPoint(first, to.point);
  return second ? gapToPoint(second, from.point) : distance(from.point, to.point);
}

export function useRuler(table: Table): { on: boolean; toggle(): void; input: MapInput; drawing: ReactNode } {
  const [on, setOn] = useState(false);
  const [span, setSpan] = useState<Span | null>(null);
  function toggle(): void {
    setOn(!on);
    setSpan(null);
  }
  const input: MapInput = {
    cursor: 'crosshair',
    grab: (from) => {
      const stretch = (to: MapPointer): void => setSpan({ from, to, open: false });
      return { move: stretch, drop: stretch };
    },
    onTap: (to) => setSpan(span?.open ? { ...span, to, open: false } : { from: to, to, open: true }),
    onHover: (to) => to && span?.open && setSpan({ ...span, to }),
    onEscape: toggle,
  };
  const ends = span
    ? [span.from, span.to].map(({ piece, point }) => (piece && pieceOf(table, piece)?.pose) || point)
    : [];
  const drawing = span && ends[1] && (
    <g aria-label="Measurement">
      <Line points={ends} tone="ink" />
      {ends.map((end, index) => (
        <Pin key={index} at={end}>
          <circle r={3.5} fill="var(--map-ink)" />
        </Pin>
      ))}
      <Label at={ends[1]} dy={-22} boxed>
        {inchMarks(lengthOf(table, span))}
      </Label>
    </g>
  );
  return { on, toggle, input, drawing };
}
