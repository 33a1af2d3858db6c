import { OBJECTIVE_RANGE, type Battery, type View } from '@sandtable/armour-battles';
import { SIDES, type Side } from '@sandtable/battle';
import { pieceOf, type Point } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Area, Line, Names, ObjectiveFlag, objectiveName, patchAround, Pin, Ring, usePixel } from '../../map';
import type { LayersProps } from '../game-ui';
import { Hull, hullName } from './parts/hull';
import type { ArmourBattlesTypes } from './types';

function sideOf(view: View, id: string): Side | undefined {
  return [...view.units, ...view.batteries].find((each) => each.id === id)?.side;
}

function ImpactMarker({ battery, at }: { battery: Battery; at: Point }): ReactNode {
  const forEffect = battery.mission?.forEffect;
  return (
    <g data-side={battery.side}>
      <Ring at={at} radius={battery.radius} dashed={!forEffect} filled={forEffect} />
      <Pin at={at} fill="none" stroke="var(--side)" strokeWidth={1.75}>
        <circle r={6} />
        <path d="M-11 0h22M0-11v22" />
      </Pin>
    </g>
  );
}

export function MapLayers({ view, children }: LayersProps<ArmourBattlesTypes>): ReactNode {
  const pixel = usePixel();
  if (!view.ground) return null;
  const { table, deploymentZones, killZones, impactMarkers, objectiveMarkers, route } = view.ground;
  const mover = view.exposure && pieceOf(table, view.exposure.unit);
  const hulls = table.pieces.flatMap((piece) => {
    const unit = view.units.find(({ id }) => id === piece.id);
    return unit ? { unit, piece } : [];
  });
  const objectives = objectiveMarkers.flatMap(({ id, point }) => {
    const objective = view.objectives.find((each) => each.id === id);
    return objective ? { ...objective, at: point } : [];
  });
  const missions = impactMarkers.flatMap(({ id, point }) => {
    const battery = view.batteries.find((each) => each.id === id);
    return battery ? { battery, at: point } : [];
  });
  return (
    <>
      {view.turn === 0 &&
        deploymentZones.map(({ id, outline }) => (
          <g key={id} data-side={SIDES.find((side) => side === id)}>
            <Area outline={outline} dashed />
          </g>
        ))}
      {killZones.map(({ id, outline }) => (
        <g key={id} data-side={sideOf(view, id)}>
          <Area outline={outline} dashed />
        </g>
      ))}
      {objectives.map(({ id, at, holder }) => (
        <ObjectiveFlag key={id} at={at} holder={holder} radius={OBJECTIVE_RANGE} />
      ))}
      {children}
      {mover && route && (
        <g data-side={mover.side}>
          <Line points={[mover.pose, ...route.path]} dashed arrow />
        </g>
      )}
      {hulls.map(({ unit, piece }) => (
        <Hull
          key={unit.id}
          unit={unit}
          piece={piece}
          active={view.activation?.members.some((member) => member.unit === unit.id)}
        />
      ))}
      {missions.map(({ battery, at }) => (
        <ImpactMarker key={battery.id} battery={battery} at={at} />
      ))}
      <Names
        table={table}
        names={[
          ...hulls.map(({ unit, piece }) => hullName(unit, piece, pixel)),
          ...missions.map(({ battery: { id, name, side, mission }, at }) => ({
            id,
            side,
            covers: patchAround(at, 12 * pixel),
            text: mission?.kind === 'smoke' ? `${name}: smoke` : name,
          })),
          ...objectives.map((objective) =>
            objectiveName(objective.id, `${objective.name} (worth ${objective.worth})`, objective, pixel),
          ),
        ]}
      />
    </>
  );
}
