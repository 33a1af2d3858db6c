import type { Unit } from '@sandtable/armour-battles';
import type { Piece } from '@sandtable/battlefield';
import { memo, useMemo, type ReactNode } from 'react';
import { NAMES_WITHIN, patchOf, Pin, Placed, usePixel, type Named } from '../../../map';
import { classes, SideShape } from '../../../ui';
import styles from './hull.module.css';

const ORIGIN = { x: 0, y: 0 };
const MARKER_PITCH = 13;

type Vehicle = Pick<Unit, 'side'> & { profile: Pick<Unit['profile'], 'base' | 'turret'> };

/** A vehicle from above, on its true base, facing north. */
export function HullShape({ unit: { side, profile } }: { unit: Vehicle }): ReactNode {
  const [across, along] = [profile.base.width / 2, profile.base.length / 2];
  const [track, body] = [across * 0.42, across * 0.7];
  const mount = profile.turret ? along * 0.12 : -along * 0.25;
  return (
    <>
      {[-across, across - track].map((x) => (
        <rect
          key={x}
          className={styles.track}
          x={x}
          y={-along}
          width={track}
          height={2 * along}
          rx={track / 2.5}
        />
      ))}
      <path
        className={styles.body}
        d={`M${-body} ${along * 0.94}V${-along * 0.6}L0 ${-along}L${body} ${-along * 0.6}V${along * 0.94}z`}
      />
      <path className={styles.gun} d={`M0 ${mount}V${-along * 1.3}`} strokeWidth={across * 0.24} />
      <g transform={`translate(0 ${mount})`}>
        <SideShape side={side} radius={across * (profile.turret ? 0.52 : 0.38)} className={styles.turret} />
      </g>
    </>
  );
}

function markersOf({ disruption, suppressed, fired }: Unit): ReactNode[] {
  return [
    disruption > 0 && (
      <g className={styles.disruption}>
        <circle r={6} />
        <text>{disruption}</text>
      </g>
    ),
    suppressed && (
      <g className={styles.suppressed}>
        <rect x={-5.5} y={-5.5} width={11} height={11} rx={2} />
        <text>S</text>
      </g>
    ),
    fired && (
      <path
        className={styles.fired}
        d="M0-7l2 4.5L6.5-4 4 .5l3 3.5-4.5-.5L0 7l-2-4-5 1 3-4-2.5-4.5L-2-2.5z"
      />
    ),
  ].filter(Boolean);
}

/** Its name, which keeps clear of the markers above it. */
export function hullName(unit: Unit, piece: Piece, pixel: number): Named {
  const base = patchOf(piece);
  const marked = markersOf(unit).length > 0 ? (MARKER_PITCH * pixel) / 2 : 0;
  const covers = { ...base, y: base.y - marked, down: base.down + marked + 3 * pixel };
  return { id: unit.id, text: unit.name, side: unit.side, covers };
}

interface HullProps {
  unit: Unit;
  piece: Piece;
  active?: boolean;
}

export const Hull = memo(function Hull({ unit, piece, active }: HullProps): ReactNode {
  const pixel = usePixel();
  const { pose } = piece;
  const { side, profile } = unit;
  const shape = useMemo(() => <HullShape unit={{ side, profile }} />, [side, profile]);
  const { width, length } = profile.base;
  const below = patchOf(piece).down / pixel;
  const markers = markersOf(unit);
  const markerScale = Math.min(1, NAMES_WITHIN / pixel + 0.1);
  return (
    <Placed at={pose} data-side={unit.side} data-piece={unit.id} role="img" aria-label={unit.name}>
      <g
        className={classes(
          styles.hull,
          unit.hidden && styles.hidden,
          unit.activated && !active && styles.spent,
        )}
        data-facing
        transform={`rotate(${pose.facing})`}
      >
        {active && (
          <rect className={styles.active} x={-width / 2} y={-length / 2} width={width} height={length} />
        )}
        {shape}
      </g>
      {markers.length > 0 && (
        <Pin at={ORIGIN}>
          <g transform={`translate(0 ${-below - 6 * markerScale}) scale(${markerScale})`}>
            {markers.map((marker, index) => (
              <g key={index} transform={`translate(${(index - (markers.length - 1) / 2) * MARKER_PITCH} 0)`}>
                {marker}
              </g>
            ))}
          </g>
        </Pin>
      )}
    </Placed>
  );
});
