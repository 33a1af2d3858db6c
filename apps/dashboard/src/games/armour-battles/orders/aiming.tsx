import { pieceFor, SIGHT, unitOf, unitsOnTable, unitsUnder, type Battery } from '@sandtable/armour-battles';
import { listed } from '@sandtable/battle';
import { isPointOnTable, type Point } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { OnMap, Ring } from '../../../map';
import { Hint, Notice } from '../../../ui';
import { JointFieldOfView } from '../../shared';
import { useControls, useOrderInput } from '../parts/controls-context';

interface AimingProps {
  battery: Battery;
  isSmoke: boolean;
  at: Point | undefined;
  onAim(point: Point | undefined): void;
  whyNot(point: Point): string | undefined;
}

/** Places an Impact Marker on the map, over the ground that the side's observers can see. */
export function Aiming({ battery, isSmoke, at, onAim, whyNot }: AimingProps): ReactNode {
  const { view, seat, hasMap } = useControls();
  const [pointed, point] = useState<Point>();
  const table = view.ground?.table;
  const onTable = (place?: Point): Point | undefined =>
    table && place && isPointOnTable(table, place) ? place : undefined;
  useOrderInput({
    cursor: 'crosshair',
    onHover: (pointer) => point(onTable(pointer?.point)),
    onTap: (pointer) => onAim(onTable(pointer.point)),
    onEscape: () => onAim(undefined),
  });
  if (!table)
    return (
      !battery.mission && (
        <Hint>First put the Impact Marker on a spot that one of your unsuppressed units can see.</Hint>
      )
    );

  const observers = unitsOnTable(view, seat).filter(({ suppressed }) => !suppressed);
  const problem = at && whyNot(at);
  const under = at && !isSmoke ? unitsUnder(view, battery, at).map((id) => unitOf(view, id)) : [];
  const friends = under.filter(({ side }) => side === seat);
  return (
    <>
      <Hint>
        {under.length > 0
          ? `Under the marker: ${listed(under.map(({ name }) => name))}.`
          : 'Pick a spot on the map. Your units cannot see the shaded ground.'}
      </Hint>
      {problem && <Notice tone="warning">{problem}</Notice>}
      {!problem && friends.length > 0 && <Notice tone="warning">Your own units would be shelled too.</Notice>}
      {hasMap && (
        <OnMap under>
          <g data-side={seat}>
            <JointFieldOfView
              table={table}
              viewers={observers.map((unit) => pieceFor(view, unit))}
              rules={SIGHT}
            />
            {pointed && (
              <Ring at={pointed} radius={battery.radius} tone={whyNot(pointed) ? 'bad' : 'ink'} dashed />
            )}
            {at && <Ring at={at} radius={battery.radius} tone={problem ? 'bad' : 'highlight'} filled />}
          </g>
        </OnMap>
      )}
    </>
  );
}
