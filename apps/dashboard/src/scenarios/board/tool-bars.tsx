import { distance, type Point } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { Area, Handle, Label, Line, OnMap, useMapInput, type MapPointer } from '../../map';
import { Button, inchMarks } from '../../ui';
import { useEditor } from '../../games/editor-kit/editor-context';
import type { Tool } from '../../games/editor-kit/game-editor';
import { apart, reachOf } from './picking';
import { selecting } from './selecting';
import {
  draggedOut,
  fewestCorners,
  inInches,
  MOST_CORNERS,
  pairOf,
  snapped,
} from '../../games/editor-kit/shapes';
import { useKeys } from './use-keys';

/** A drag that is narrower than this, in hundredths of an inch, was a slip. */
const LEAST_DRAG = 30;

export function PlacingBar({ tool }: { tool: Extract<Tool, { type: 'place' }> }): ReactNode {
  const editor = useEditor();
  const { file, setTool } = editor;
  useMapInput({
    onTap: ({ point }) => {
      editor.make(tool.make(file, inInches(snapped(file, point))));
      if (!tool.repeats) setTool(undefined);
    },
    grab: selecting(editor).grab,
    onEscape: () => setTool(undefined),
    cursor: 'copy',
  });
  return (
    <>
      <p>
        <b>{tool.name}:</b> pick {tool.repeats ? 'a place for each' : 'its place'} on the map.
      </p>
      <Button size="small" tone={tool.repeats ? 'primary' : 'plain'} onClick={() => setTool(undefined)}>
        {tool.repeats ? 'Done' : 'Cancel'}
      </Button>
    </>
  );
}

export function DrawingBar({ tool }: { tool: Extract<Tool, { type: 'draw' }> }): ReactNode {
  const { file, make, setTool } = useEditor();
  const [corners, setCorners] = useState<Point[]>([]);
  const [hovered, setHovered] = useState<Point>();
  const [span, setSpan] = useState<[Point, Point]>();
  const isLine = tool.dragged === 'line';
  const isEnough = corners.length >= fewestCorners(isLine);

  function finish(points: Point[]): void {
    make(tool.make(file, points.map(pairOf)));
    setTool(undefined);
  }

  function onTap(pointer: MapPointer): void {
    const at = snapped(file, pointer.point);
    const isAt = (corner: Point | undefined): boolean =>
      corner !== undefined && apart(corner, at) <= reachOf(pointer) * 0.7;
    if (isAt(corners.at(-1)) || (!isLine && isAt(corners[0]))) {
      if (isEnough) finish(corners);
    } else if (corners.length + 1 === MOST_CORNERS) finish([...corners, at]);
    else setCorners([...corners, at]);
  }

  function drop(from: Point, to: Point): void {
    const breadth = isLine ? apart(from, to) : Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    setSpan(undefined);
    if (breadth >= LEAST_DRAG) finish(draggedOut(tool.dragged, from, to));
  }

  useMapInput({
    onTap,
    onHover: (pointer) => setHovered(pointer ? snapped(file, pointer.point) : undefined),
    grab: ({ point: from }) =>
      corners.length > 0
        ? undefined
        : {
            move: ({ point }) => setSpan([snapped(file, from), snapped(file, point)]),
            drop: ({ point }) => drop(snapped(file, from), snapped(file, point)),
            cancel: () => setSpan(undefined),
          },
    onEscape: () => setTool(undefined),
    cursor: 'crosshair',
  });
  const takeBack = (): void => setCorners(corners.slice(0, -1));
  useKeys(({ key }) => (key === 'Backspace' || key === 'Delete' ? takeBack : undefined));

  const sketch = span ? draggedOut(tool.dragged, ...span) : [...corners, ...(hovered ? [hovered] : [])];
  const [from, to] = span ?? [corners.at(-1), hovered];
  return (
    <>
      <p>
        <b>{tool.name}:</b>{' '}
        {corners.length === 0
          ? `drag it out, or pick its ${isLine ? 'points' : 'corners'} one by one.`
          : 'go on, or pick the last one again.'}
      </p>
      {corners.length > 0 && (
        <>
          <Button size="small" tone="quiet" icon="undo" label="Take back the last point" onClick={takeBack} />
          <Button
            size="small"
            tone="primary"
            whyNot={!isEnough && `It needs ${fewestCorners(isLine)} points.`}
            onClick={() => finish(corners)}
          >
            Finish
          </Button>
        </>
      )}
      <Button size="small" onClick={() => setTool(undefined)}>
        Cancel
      </Button>
      <OnMap>
        {isLine ? (
          <Line points={sketch} tone="highlight" />
        ) : (
          sketch.length > 1 && <Area outline={sketch} tone="highlight" />
        )}
        {corners.map((at, index) => (
          <Handle key={index} at={at} handle="drawn" />
        ))}
        {from && to && (
          <Label at={to} dy={-22} boxed>
            {span && !isLine
              ? `${inchMarks(Math.abs(to.x - from.x))} × ${inchMarks(Math.abs(to.y - from.y))}`
              : inchMarks(distance(from, to))}
          </Label>
        )}
      </OnMap>
    </>
  );
}
