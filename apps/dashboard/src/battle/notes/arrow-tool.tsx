import type { Arrow } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { Handle, OnMap, useMapInput, type MapPointer } from '../../map';
import { DrawnArrow } from './note-arrows';

const SHORTEST_IN_PIXELS = 8;

/** Takes the map's input: a drag makes an arrow, and so do two taps, which the keyboard can give too. */
export function ArrowTool({ onArrow }: { onArrow(arrow: Arrow): void }): ReactNode {
  const [sketch, setSketch] = useState<Arrow | null>(null);
  const drop = (): void => setSketch(null);
  function finish(from: Point, { point: to, pixel }: MapPointer): void {
    drop();
    if (Math.hypot(to.x - from.x, to.y - from.y) >= SHORTEST_IN_PIXELS * pixel) onArrow({ from, to });
  }
  useMapInput({
    cursor: 'crosshair',
    onTap: (pointer) =>
      sketch ? finish(sketch.from, pointer) : setSketch({ from: pointer.point, to: pointer.point }),
    onHover: (pointer) => sketch && pointer && setSketch({ ...sketch, to: pointer.point }),
    onEscape: drop,
    grab: ({ point: from }) => ({
      move: ({ point: to }) => setSketch({ from, to }),
      drop: (pointer) => finish(from, pointer),
      cancel: drop,
    }),
  });
  return (
    sketch && (
      <OnMap>
        <DrawnArrow {...sketch} />
        <Handle at={sketch.from} handle="arrow-tail" />
      </OnMap>
    )
  );
}
