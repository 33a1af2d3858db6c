import { nearestEnemy, type Unit, type View } from '@sandtable/armour-battles';
import {
  bearing,
  isPointOnTable,
  normalBearing,
  pieceOf,
  withPose,
  type Pose,
  type Table,
} from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import type { MapInput } from '../../../map';
import { Button } from '../../../ui';
import { dragOf } from '../../shared';
import { pieceUnder } from './marks';

const TURN_STEP = 15;

export function withUnitAt(view: View, id: string, pose: Pose): View {
  const { ground } = view;
  return ground ? { ...view, ground: { ...ground, table: withPose(ground.table, id, pose) } } : view;
}

interface Placing {
  /** With every draft already on it. */
  table: Table;
  selected: string | null;
  onSelect(id: string | null): void;
  onPlace(id: string, pose: Pose): void;
}

/** Models are lifted and put down anywhere: by a drag, or by a tap on one and a tap on the ground. */
export function placingInput({ table, selected, onSelect, onPlace }: Placing): MapInput {
  const held = selected === null ? undefined : pieceOf(table, selected);
  return {
    onTap: (pointer) => {
      if (pointer.handle) return;
      const id = pieceUnder(table, pointer);
      if (id) onSelect(id === selected ? null : id);
      else if (held && isPointOnTable(table, pointer.point))
        onPlace(held.id, { ...held.pose, ...pointer.point });
    },
    grab: (pointer) => {
      if (held && pointer.handle === 'facing') {
        const { id, pose } = held;
        return dragOf(
          pose,
          (point) => ({ ...pose, facing: bearing(pose, point) }),
          (to) => onPlace(id, to),
        );
      }
      const piece = pieceOf(table, pieceUnder(table, pointer) ?? '');
      if (!piece) return undefined;
      const { id, pose } = piece;
      const carry = (to: Pose): void => {
        onSelect(id);
        if (isPointOnTable(table, to)) onPlace(id, to);
      };
      return dragOf(pose, (point) => ({ ...pose, ...point }), carry);
    },
    onEscape: () => onSelect(null),
  };
}

interface TurnButtonsProps {
  /** With the unit where it will be. */
  view: View;
  unit: Unit;
  pose: Pose;
  onFace(facing: number): void;
}

export function TurnButtons({ view, unit, pose, onFace }: TurnButtonsProps): ReactNode {
  const enemy = view.turn > 0 && nearestEnemy(view, unit);
  const turn = (degrees: number): void => onFace(normalBearing(pose.facing + degrees));
  return (
    <>
      <Button size="small" icon="turnLeft" label="Turn left" onClick={() => turn(-TURN_STEP)} />
      <Button size="small" icon="turnRight" label="Turn right" onClick={() => turn(TURN_STEP)} />
      {enemy && (
        <Button size="small" onClick={() => onFace(bearing(pose, enemy.pose))}>
          Face the enemy
        </Button>
      )}
    </>
  );
}
