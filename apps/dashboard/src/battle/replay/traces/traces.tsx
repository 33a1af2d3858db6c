import type { Side } from '@sandtable/battle';
import { distance, type Piece, type Point } from '@sandtable/battlefield';
import type { CSSProperties, ReactNode } from 'react';
import { Burst, Label, Line, patchAround, patchOf, pathOf, Pin, Shot, Trail, usePixel } from '../../../map';
import { useFrame } from '../../../map/map-context';
import { placeCaptions } from '../../../map/name-placing';
import { classes } from '../../../ui';
import type { Trace } from './recent';
import styles from './traces.module.css';

export interface TracesProps {
  traces: readonly Trace[];
  /** Those after this entry are acted out. */
  freshAfter: number;
  /** For those alone: on the whole map, each change of it would restyle every piece. */
  timing: CSSProperties;
  sideOf(piece: string): Side | undefined;
  placeOf(piece: string, index: number): Point | undefined;
}

function drawingOf({ effect }: Trace, placeOf: (piece: string) => Point | undefined): ReactNode {
  switch (effect.type) {
    case 'move':
      return <Trail path={effect.path} />;
    case 'shot': {
      const from = placeOf(effect.piece);
      const to = typeof effect.target === 'string' ? placeOf(effect.target) : effect.target;
      if (!from || !to || distance(from, to) === 0) return null;
      return (
        <>
          <g className={styles.outcome}>
            <Shot from={from} to={to} hit={effect.hit} />
          </g>
          <Tracer from={from} to={to} />
        </>
      );
    }
    case 'blast':
      return (
        <g className={styles.outcome}>
          <circle
            className={effect.smoke ? styles.smoke : styles.blast}
            cx={effect.at.x}
            cy={effect.at.y}
            r={effect.radius}
          />
          {!effect.smoke && <Burst at={effect.at} size={16} />}
        </g>
      );
    case 'loss': {
      const at = placeOf(effect.piece);
      return (
        at && (
          <Pin at={at}>
            <path className={classes(styles.loss, styles.outcome)} d="M-6-6L6 6M6-6L-6 6" />
          </Pin>
        )
      );
    }
    case 'morale':
      return null;
  }
}

function Tracer({ from, to }: { from: Point; to: Point }): ReactNode {
  return (
    <path className={styles.tracer} d={pathOf([from, to])} pathLength={1} strokeWidth={3.5 * usePixel()} />
  );
}

/** The last few moves, shots, blasts and losses, fading with age. They go under the pieces. */
export function Traces({ traces, freshAfter, timing, sideOf, placeOf }: TracesProps): ReactNode {
  return traces.map((trace, index) => {
    const { key, seq, age, isNews, effect } = trace;
    const drawing = drawingOf(trace, (piece) => placeOf(piece, index));
    return (
      drawing && (
        <g
          key={key}
          {...(seq > freshAfter && { className: styles.fresh, style: timing })}
          data-effect={effect.type}
          data-side={effect.piece === null ? undefined : sideOf(effect.piece)}
          opacity={isNews ? 1 : Math.max(0.3, (traces.at(-1)?.isNews ? 0.3 : 1) - age * 0.2)}
          pointerEvents="none"
        >
          {drawing}
        </g>
      )
    );
  });
}

/** What the latest entry did to morale, in words beside each piece. They go over everything. */
export function MoraleChanges({
  traces,
  freshAfter,
  timing,
  placeOf,
  pieces,
}: TracesProps & { pieces: readonly Piece[] }): ReactNode {
  const [pixel, frame] = [usePixel(), useFrame()];
  const lost = traces.flatMap(({ effect }): (string | null)[] =>
    effect.type === 'loss' ? [effect.piece] : [],
  );
  const changes = traces.flatMap(({ key, seq, age, effect }, index) => {
    if (effect.type !== 'morale' || age > 0 || lost.includes(effect.piece)) return [];
    const piece =
      effect.piece ?? traces.slice(0, index).findLast((each) => each.effect.type === 'loss')?.effect.piece;
    const at = piece ? placeOf(piece, effect.piece ? traces.length : index) : undefined;
    return at ? { ...effect, key, seq, at } : [];
  });
  const fallen = lost.flatMap((piece) => (piece && placeOf(piece, traces.length)) || []);
  const places = placeCaptions(
    changes.map(({ at, words }) => ({
      beside: { ...at, across: 18 * pixel, down: 24 * pixel },
      across: (words.length * 3.4 + 8) * pixel,
      down: 11 * pixel,
    })),
    [],
    [...pieces.map(patchOf), ...fallen.map((at) => patchAround(at, 10 * pixel))],
    frame ?? undefined,
  );
  return changes.map(({ key, seq, at, words, worse }, index) => {
    const place = places[index];
    return (
      place && (
        <g
          key={key}
          {...(seq > freshAfter && { className: styles.fresh, style: timing })}
          data-effect="morale"
        >
          <g className={styles.outcome}>
            <Line points={[at, place]} tone={worse ? 'ink' : 'good'} dashed />
            <Label at={place} tone={worse ? 'ink' : 'good'} boxed>
              {words}
            </Label>
          </g>
        </g>
      )
    );
  });
}
