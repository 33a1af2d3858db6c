import { SIGHT, type Unit, type View } from '@sandtable/armour-battles';
import { pieceOf, type Point, type Pose, type Table } from '@sandtable/battlefield';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import {
  Label,
  NAMES_WITHIN,
  OnMap,
  patchOf,
  Ring,
  useCamera,
  useKeptClear,
  usePixel,
  type MapPointer,
  type Tone,
} from '../../../map';
import { pieceNear } from '../../../map/pointing';
import { classes } from '../../../ui';
import { FieldOfView, RangeRings } from '../../shared';
import { HullShape } from './hull';
import hull from './hull.module.css';

/** Like `pointer.piece`, on a table where pieces stand where they are only planned to. */
export function pieceUnder(table: Table, { point, pixel, touch }: MapPointer): string | null {
  return pieceNear(table, point, (touch ? 16 : 5) * pixel);
}

export function poseOf({ ground }: View, id: string): Pose | undefined {
  return ground ? pieceOf(ground.table, id)?.pose : undefined;
}

/** A unit where it would be. A `solid` one stands in for the model, and has its name. */
export function Ghost({ unit, pose, solid }: { unit: Unit; pose: Pose; solid?: boolean }): ReactNode {
  const pixel = usePixel();
  useKeptClear(patchOf({ pose, base: unit.profile.base }));
  return (
    <g data-side={unit.side} data-ghost={unit.id} opacity={solid ? 1 : 0.7} pointerEvents="none">
      <g
        className={classes(hull.hull, solid && unit.hidden && hull.hidden)}
        transform={`translate(${pose.x} ${pose.y}) rotate(${pose.facing})`}
      >
        <HullShape unit={unit} />
      </g>
      {solid && pixel < NAMES_WITHIN && (
        <Label at={pose} dy={unit.profile.base.length / 2 / pixel + 9} tone="side">
          {unit.name}
        </Label>
      )}
    </g>
  );
}

/** Fades the models that a solid ghost stands in for. The map's own layers know nothing of drafts. */
export function FadedModels({ ids, opacity }: { ids: readonly string[]; opacity: number }): ReactNode {
  return <style>{ids.map((id) => `[data-piece="${CSS.escape(id)}"]{opacity:${opacity}}`).join('')}</style>;
}

interface HaloProps {
  unit: Unit;
  at: Point | undefined;
  tone?: Tone;
  dashed?: boolean;
}

export function Halo({ unit, at, tone = 'highlight', dashed }: HaloProps): ReactNode {
  const radius = unit.profile.base.length * 0.7;
  return at && <Ring at={at} radius={radius} tone={tone} dashed={dashed} filled={!dashed} />;
}

/** A unit's range bands, with the ground that it cannot see in shade. */
export function RangeAndSight({
  table,
  unit,
  shaded = true,
}: {
  table: Table;
  unit: Unit;
  shaded?: boolean;
}): ReactNode {
  const piece = pieceOf(table, unit.id);
  if (!piece) return null;
  const { shortRange, effectiveRange, longRange, base } = unit.profile;
  const bands = [
    { name: 'Short', range: shortRange },
    { name: 'Effective', range: effectiveRange },
    { name: 'Long', range: longRange },
  ];
  return (
    <OnMap under>
      <g data-side={unit.side}>
        {shaded && <FieldOfView table={table} viewer={piece} rules={SIGHT} />}
        <RangeRings table={table} at={piece.pose} bands={bands} margin={base.length / 2} />
      </g>
    </OnMap>
  );
}

/** Brings some units into sight whenever `key` changes. With a `margin`, a map too small for names zooms in on them. */
export function useInSight(key: string, view: View, ids: readonly string[], margin?: number): void {
  const camera = useCamera();
  const isSmall = usePixel() >= NAMES_WITHIN;
  const look = useEffectEvent(() => {
    const points = ids.flatMap((id) => poseOf(view, id) ?? []);
    if (margin && isSmall) camera.frame(points, margin);
    else camera.reveal(points);
  });
  useEffect(() => look(), [key, camera]);
}
