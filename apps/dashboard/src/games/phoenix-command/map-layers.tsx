import { pieceOf, type Point, type Table } from '@sandtable/battlefield';
import type { Event, Force, Unit, View } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import {
  Area,
  Burst,
  Faded,
  Label,
  NAMES_WITHIN,
  ObjectiveFlag,
  Pin,
  Shot,
  Trail,
  usePixel,
} from '../../map';
import type { LayersProps } from '../game-ui';
import { Soldier } from './soldier';
import type { Phoenix } from './types';

function traceOf(event: Event, placeOf: (figure: string | null) => Point | undefined): ReactNode {
  switch (event.type) {
    case 'FiguresMoved':
      return event.steps.map(({ figure, path }) => <Trail key={figure} path={path} />);
    case 'ShotsFired':
    case 'MeleeFought': {
      const [from, to] = [placeOf(event.figure), placeOf(event.target)];
      return from && to && <Shot from={from} to={to} hit={event.roll.successes > 0} />;
    }
    case 'WarheadLanded':
      return event.at && <Burst at={event.at} size={15} />;
    case 'FigureRemoved': {
      const at = placeOf(event.figure);
      return (
        at && (
          <Pin at={at}>
            <path d="M-5-5L5 5M5-5L-5 5" stroke="var(--side)" strokeWidth={2.5} strokeLinecap="round" />
          </Pin>
        )
      );
    }
    default:
      return null;
  }
}

function FormingUpPoint({ force: { side, formingUpPoint } }: { force: Force }): ReactNode {
  const named = usePixel() < NAMES_WITHIN;
  return (
    formingUpPoint && (
      <g data-side={side} opacity={0.75}>
        <Pin at={formingUpPoint}>
          <path
            d="M0-8l8 14H-8z"
            fill="var(--side-soft)"
            stroke="var(--side)"
            strokeWidth={1.5}
            strokeLinejoin="round"
          />
        </Pin>
        {named && (
          <Label at={formingUpPoint} dy={15} tone="side">
            Forming Up Point
          </Label>
        )}
      </g>
    )
  );
}

/** A unit's name, under its southernmost figure. */
function UnitName({ unit, view, table }: { unit: Unit; view: View; table: Table }): ReactNode {
  const pixel = usePixel();
  const pieces = view.figures.flatMap(
    (figure) => (figure.unit === unit.id && pieceOf(table, figure.id)) || [],
  );
  if (pieces.length === 0 || pixel >= NAMES_WITHIN) return null;
  const at = {
    x: pieces.reduce((sum, { pose }) => sum + pose.x, 0) / pieces.length,
    y: Math.max(...pieces.map(({ pose, base }) => pose.y + base.width)),
  };
  return (
    <g data-side={unit.side}>
      <Label at={at} dy={7} tone="side">
        {unit.name}
      </Label>
    </g>
  );
}

export function MapLayers({ view, recent, before }: LayersProps<Phoenix>): ReactNode {
  const { table } = view;
  if (!table) return null;
  const unitOf = (id: string): Unit | undefined => view.units.find((unit) => unit.id === id);
  const placeOf = (id: string | null): Point | undefined =>
    id ? (pieceOf(table, id) ?? (before && pieceOf(before, id)))?.pose : undefined;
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
      {view.objectives.map(
        ({ id, at, name, radius, heldBy }) =>
          at && <ObjectiveFlag key={id} at={at} name={name} radius={radius} holder={heldBy} />,
      )}
      {recent.map(({ event, age }, index) => {
        const drawing = traceOf(event, placeOf);
        return (
          drawing && (
            <Faded key={index} age={age} side={'unit' in event ? unitOf(event.unit)?.side : undefined}>
              {drawing}
            </Faded>
          )
        );
      })}
      {view.units.map((unit) => (
        <UnitName key={unit.id} unit={unit} view={view} table={table} />
      ))}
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
    </>
  );
}
