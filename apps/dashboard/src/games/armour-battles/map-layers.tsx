import { OBJECTIVE_RANGE, type Battery, type Event, type View } from '@sandtable/armour-battles';
import { sideSchema, type Side } from '@sandtable/battle';
import { pieceOf, type Point, type Table } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import {
  Area,
  Burst,
  Faded,
  Label,
  Line,
  NAMES_WITHIN,
  ObjectiveFlag,
  Pin,
  Ring,
  Shot,
  Trail,
  usePixel,
} from '../../map';
import type { LayersProps } from '../game-ui';
import { Hull } from './hull';
import type { Armour } from './types';

function sideOf(view: View, id: string): Side | undefined {
  return [...view.units, ...view.batteries].find((each) => each.id === id)?.side;
}

function ImpactMarker({ battery, at }: { battery: Battery; at: Point }): ReactNode {
  const named = usePixel() < NAMES_WITHIN;
  const forEffect = battery.mission?.forEffect;
  return (
    <g data-side={battery.side}>
      <Ring at={at} radius={battery.radius} dashed={!forEffect} filled={forEffect} />
      <Pin at={at} fill="none" stroke="var(--side)" strokeWidth={1.75}>
        <circle r={6} />
        <path d="M-11 0h22M0-11v22" />
      </Pin>
      {named && (
        <Label at={at} dy={19} tone="side">
          {battery.mission?.kind === 'smoke' ? `${battery.name}: smoke` : battery.name}
        </Label>
      )}
    </g>
  );
}

function Traces({ view, table, recent, before }: LayersProps<Armour> & { table: Table }): ReactNode {
  const placeOf = (id: string): Point | undefined =>
    (pieceOf(table, id) ?? (before && pieceOf(before, id)))?.pose;
  function trace(event: Event): [string, ReactNode] | undefined {
    if (event.type === 'UnitMoved' && event.track) return [event.unit, <Trail path={event.track.path} />];
    if (event.type === 'BarrageFell' && event.marker)
      return [event.battery, <Burst at={event.marker} size={16} />];
    if (event.type === 'AttackRolled') {
      const [from, to] = [event.firer, event.target].map(placeOf);
      return from && to && [event.firer, <Shot from={from} to={to} hit={event.roll.successes > 0} />];
    }
    if (event.type !== 'UnitDispersed') return undefined;
    const at = placeOf(event.unit);
    return at && [event.unit, <Burst at={at} size={14} />];
  }
  return recent.map(({ event, age }, index) => {
    const [id, drawing] = trace(event) ?? [];
    return (
      id && (
        <Faded key={index} age={age} side={sideOf(view, id)}>
          {drawing}
        </Faded>
      )
    );
  });
}

export function MapLayers({ view, recent, before }: LayersProps<Armour>): ReactNode {
  if (!view.ground) return null;
  const { table, deploymentZones, killZones, impactMarkers, objectiveMarkers, route } = view.ground;
  const mover = view.exposure && pieceOf(table, view.exposure.unit);
  return (
    <>
      {view.turn === 0 &&
        deploymentZones.map(({ id, outline }) => (
          <g key={id} data-side={sideSchema.safeParse(id).data}>
            <Area outline={outline} dashed />
          </g>
        ))}
      {killZones.map(({ id, outline }) => (
        <g key={id} data-side={sideOf(view, id)}>
          <Area outline={outline} dashed />
        </g>
      ))}
      {objectiveMarkers.map(({ id, point }) => {
        const objective = view.objectives.find((each) => each.id === id);
        return (
          objective && (
            <ObjectiveFlag
              key={id}
              at={point}
              name={objective.name}
              holder={objective.holder}
              radius={OBJECTIVE_RANGE}
            />
          )
        );
      })}
      <Traces view={view} table={table} recent={recent} before={before} />
      {mover && route && (
        <g data-side={mover.side}>
          <Line points={[mover.pose, ...route.path]} dashed arrow />
        </g>
      )}
      {table.pieces.map(({ id, pose }) => {
        const unit = view.units.find((each) => each.id === id);
        const active = view.activation?.members.some((member) => member.unit === id);
        return unit && <Hull key={id} unit={unit} pose={pose} active={active} />;
      })}
      {impactMarkers.map(({ id, point }) => {
        const battery = view.batteries.find((each) => each.id === id);
        return battery && <ImpactMarker key={id} battery={battery} at={point} />;
      })}
    </>
  );
}
