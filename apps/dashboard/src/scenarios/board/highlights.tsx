import type { ReactNode } from 'react';
import { Area, Handle, Line, OnMap, Pin, Ring, usePixel, type Tone } from '../../map';
import { useEditor } from '../../games/editor-kit/editor-context';
import styles from './board.module.css';
import { handlesOf } from './picking';
import { middleOf, pointsOf, type Shape } from '../../games/editor-kit/shapes';

function Highlight({ shape, tone, gap }: { shape: Shape; tone: Tone; gap: number }): ReactNode {
  const points = pointsOf(useEditor().file, shape);
  const pixel = usePixel();
  if (shape.type === 'outline') {
    return shape.form === 'line' ? (
      <Line points={points} tone={tone} />
    ) : (
      points.length > 0 && <Area outline={points} tone={tone} />
    );
  }
  const radius = Math.max(shape.radius, 5 * pixel) + gap * pixel;
  return points.map((at, index) => <Ring key={index} at={at} radius={radius} tone={tone} filled />);
}

function DragHandles({ shape }: { shape: Shape }): ReactNode {
  const { file, corner } = useEditor();
  return handlesOf(file, shape, usePixel()).map(({ type, index, at }) => (
    <g key={`${type}${index}`} data-knob={type}>
      {type === 'turn' && <Line points={[middleOf(pointsOf(file, shape)), at]} tone="highlight" dashed />}
      {type === 'turn' ? (
        <Handle at={at} handle="turn" />
      ) : (
        <Pin at={at} className={styles.handle} data-chosen={type === 'corner' && index === corner}>
          {type === 'corner' ? <rect x={-4} y={-4} width={8} height={8} rx={1.5} /> : <circle r={2.5} />}
        </Pin>
      )}
    </g>
  ));
}

/** Rings whatever is at fault, and the selection with its knobs. */
export function Highlights(): ReactNode {
  const { faults, selected, tool } = useEditor();
  const atFault = [...new Set(faults.map(({ item }) => item?.shape))];
  const shape = tool?.type === 'draw' ? undefined : selected?.shape;
  return (
    <>
      <OnMap under>
        {atFault.map((each, index) => each && <Highlight key={index} shape={each} tone="bad" gap={7} />)}
        {shape && <Highlight shape={shape} tone="highlight" gap={3} />}
      </OnMap>
      {shape && <DragHandles shape={shape} />}
    </>
  );
}
