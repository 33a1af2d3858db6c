import { pieceOf, type Piece } from '@sandtable/battlefield';
import type { Force, Unit } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Area, Names, ObjectiveFlag, objectiveName, patchAround, Pin, usePixel, type Named } from '../../map';
import type { LayersProps } from '../game-ui';
import { LEAST_RADIUS, Soldier } from './parts/soldier';
import type { PhoenixCommandTypes } from './types';

function FormingUpPoint({ force: { side, formingUpPoint } }: { force: Force }): ReactNode {
  return (
    formingUpPoint && (
      <Pin at={formingUpPoint} data-side={side} opacity={0.75}>
        <path
          d="M0-8l8 14H-8z"
          fill="var(--side-soft)"
          stroke="var(--side)"
          strokeWidth={1.5}
          strokeLinejoin="round"
        />
      </Pin>
    )
  );
}

export function MapLayers({ view, children }: LayersProps<PhoenixCommandTypes>): ReactNode {
  const pixel = usePixel();
  const { table } = view;
  if (!table) return null;
  const unitOf = (id: string): Unit | undefined => view.units.find((unit) => unit.id === id);
  const coverOf = ({ pose, base }: Piece): Named['covers'] =>
    patchAround(pose, Math.max(base.width / 2, LEAST_RADIUS * pixel) + 2 * pixel);
  const objectives = view.objectives.flatMap(({ at, heldBy, ...rest }) =>
    at ? { ...rest, at, holder: heldBy } : [],
  );
  // A unit is named beside its southernmost figure.
  const unitNames = view.units.flatMap(({ id, name, side }) => {
    const [piece] = view.figures
      .flatMap((figure) => (figure.unit === id && pieceOf(table, figure.id)) || [])
      .sort((a, b) => b.pose.y - a.pose.y);
    return piece ? { id: piece.id, text: name, side, covers: coverOf(piece) } : [];
  });
  const pointNames = view.forces.flatMap(({ side, formingUpPoint: at }) =>
    at ? { id: `point ${side}`, text: 'Forming Up Point', side, covers: patchAround(at, 9 * pixel) } : [],
  );
  return (
    <>
      {view.forces.map((force) => (
        <g key={force.side} data-side={force.side}>
          {view.phase === 'deployment' && force.zone.length > 0 && <Area outline={force.zone} dashed />}
          <FormingUpPoint force={force} />
        </g>
      ))}
      {view.units.map(
        ({ id, side, standingOrder }) =>
          standingOrder?.when === 'killZone' && (
            <g key={id} data-side={side}>
              <Area outline={standingOrder.killZone} dashed />
            </g>
          ),
      )}
      {objectives.map(({ id, at, radius, holder }) => (
        <ObjectiveFlag key={id} at={at} radius={radius} holder={holder} />
      ))}
      {children}
      {view.figures.map((figure) => {
        const piece = pieceOf(table, figure.id);
        const active = view.activation?.unit === figure.unit;
        return (
          piece && (
            <Soldier
              key={figure.id}
              figure={figure}
              unit={unitOf(figure.unit)}
              piece={piece}
              active={active}
            />
          )
        );
      })}
      <Names
        table={table}
        names={[
          ...unitNames,
          ...objectives.map((objective) =>
            objectiveName(objective.id, `${objective.name} (${objective.points} VP)`, objective, pixel),
          ),
          ...pointNames,
        ]}
        avoid={table.pieces.map(coverOf)}
      />
    </>
  );
}
