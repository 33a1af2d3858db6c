import type { MovePreview } from '@sandtable/armour-battles';
import {
  bearing,
  isPointOnTable,
  pathAfter,
  pathUpTo,
  poseAlong,
  type Point,
  type Pose,
  type Table,
} from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import {
  Label,
  Line,
  OnMap,
  pathOf,
  usePixel,
  type MapDrag,
  type MapInput,
  type MapPointer,
} from '../../../map';
import { inchMarks } from '../../../ui';
import {
  CourseHandles,
  dragOf,
  FacingHandle,
  grabCourse,
  tapCourse,
  withGoal,
  type Course,
} from '../../shared';
import { damageInWords } from '../parts/chances';
import { useControls, useOrderInput, type ControlsState } from '../parts/controls-context';
import { Ghost, Halo, RangeAndSight, pieceUnder, poseOf } from '../parts/marks';
import styles from './activation.module.css';
import type { Plan } from './plans';
import type { Activation } from './use-activation';

function inputFor(activation: Activation, table: Table, { view, seat, busy }: ControlsState): MapInput {
  const { prompt, unit, options, after, draftOf, redraft, queue } = activation;
  const optionsOf = (id: string | null): typeof options | undefined =>
    prompt.units.find((each) => each.unit === id);
  const enemyAt = ({ piece }: MapPointer): string | null =>
    view.units.some(({ id, side }) => id === piece && side !== seat) ? piece : null;
  const planned = after.ground?.table ?? table;
  const steer = (course: Course): void => redraft({ ...draftOf(unit.id), ...course });

  /** A mouse has shown the odds before its click. A finger takes a second tap. Only its button fires a certain miss. */
  function engage(id: string, touch: boolean): void {
    const { order, hindrance } = activation.shotAt(id);
    const isSure = activation.aimed === id || !touch;
    if (isSure && !hindrance && !busy && !queue.isRunning) queue.run([...activation.moves, order]);
    else activation.aim(id);
  }

  function onTap(pointer: MapPointer): void {
    const enemy = enemyAt(pointer);
    const friend = optionsOf(pieceUnder(planned, pointer)) ?? optionsOf(pointer.piece);
    if (enemy) engage(enemy, pointer.touch);
    else if (friend && (friend.unit !== unit.id || !pointer.handle)) activation.select(friend.unit);
    else if (options.allowance && isPointOnTable(table, pointer.point))
      steer(tapCourse(pointer, draftOf(unit.id)));
  }

  /** From the model, a drag starts a new path; from its ghost, it moves the end of the one it has. */
  function grab(pointer: MapPointer): MapDrag | undefined {
    const end = poseOf(after, unit.id);
    const model = optionsOf(pointer.piece);
    const isOnAnother = model && model !== options && pieceUnder(table, { ...pointer, pixel: 0 }) !== null;
    const knob = end && !isOnAnother ? grabCourse(pointer, draftOf(unit.id), end, steer) : undefined;
    const held = model ?? optionsOf(pieceUnder(planned, pointer));
    if (knob || !held?.canMove) return knob;
    const draft = draftOf(held.unit);
    const start = poseOf(view, held.unit);
    if (!held.allowance)
      return start && dragOf(draft, (point) => ({ ...draft, facing: bearing(start, point) }), redraft);
    const kept = model ? { waypoints: [] } : draft;
    return dragOf(draft, (point) => ({ ...draft, facing: undefined, ...withGoal(kept, point) }), redraft);
  }

  return {
    onTap,
    grab,
    onHover: (pointer) => activation.point(pointer && enemyAt(pointer)),
    onEscape: activation.clear,
  };
}

function stretchOf(start: Pose, path: Point[], from: number, to: number): Point[] {
  return [poseAlong(start, path, from), ...pathAfter(start, pathUpTo(start, path, to), from)];
}

/** Red where an enemy that can fire sees it. */
function Track({ start, move }: { start: Pose; move: MovePreview }): ReactNode {
  const { path } = move.order;
  const exposed = move.onlookers.flatMap(({ canFire, stretches }) => (canFire ? stretches : []));
  return (
    <>
      <path
        className={styles.exposed}
        d={exposed.map(({ from, to }) => pathOf(stretchOf(start, path, from, to))).join('')}
      />
      <Line points={[start, ...path]} />
    </>
  );
}

function PlanDrawing({ plan: { unit, draft, move }, inHand }: { plan: Plan; inHand: boolean }): ReactNode {
  const { view } = useControls();
  const pixel = usePixel();
  const start = poseOf(view, unit.id);
  const goal = draft.waypoints.at(-1);
  if (!start) return null;
  if (!move) return <Line points={[start, ...draft.waypoints]} tone="bad" dashed />;
  const { end, toll, onlookers, shortfall } = move;
  return (
    <>
      <Track start={start} move={move} />
      <Ghost unit={unit} pose={end} />
      {inHand && goal && shortfall && <Line points={[end, goal]} tone="ink" dashed />}
      {inHand &&
        onlookers.map(({ enemy, canFire }) => (
          <Halo
            key={enemy.id}
            unit={enemy}
            at={poseOf(view, enemy.id)}
            tone={canFire ? 'bad' : 'ink'}
            dashed
          />
        ))}
      {inHand && goal && (
        <Label at={end} dy={unit.profile.base.length / 2 / pixel + 16} boxed>
          {`${inchMarks(toll.budget - toll.cost)} left`}
        </Label>
      )}
    </>
  );
}

export function ActivationMap({ activation, table }: { activation: Activation; table: Table }): ReactNode {
  const controls = useControls();
  const pixel = usePixel();
  const [isDragging, setDragging] = useState(false);
  const input = inputFor(activation, table, controls);
  useOrderInput({
    ...input,
    // The field of view is too dear to work out at every step of a drag.
    grab: (pointer) => {
      const drag = input.grab?.(pointer);
      return (
        drag && {
          move: (to) => (setDragging(true), drag.move(to)),
          drop: (to) => (setDragging(false), drag.drop(to)),
          cancel: () => (setDragging(false), drag.cancel?.()),
        }
      );
    },
  });

  const { unit, options, plans, after, shot } = activation;
  const [start, end] = [poseOf(controls.view, unit.id), poseOf(after, unit.id)];
  const target = shot && poseOf(after, shot.target.id);
  const tone = shot?.hindrance ? 'bad' : 'ink';
  if (!controls.hasMap || !start || !end) return null;
  return (
    <>
      <RangeAndSight table={after.ground?.table ?? table} unit={unit} shaded={!isDragging} />
      <OnMap>
        <g data-side={unit.side}>
          <Halo unit={unit} at={start} />
          {plans.map((plan) => (
            <PlanDrawing key={plan.unit.id} plan={plan} inHand={plan.unit.id === unit.id} />
          ))}
          {shot && target && (
            <>
              <Line points={[end, target]} tone={tone} dashed arrow />
              <Label at={target} dy={-shot.target.profile.base.length / 2 / pixel - 24} tone={tone} boxed>
                {shot.hindrance?.brief ?? damageInWords(shot.odds)}
              </Label>
            </>
          )}
          {options.canMove && <CourseHandles start={start} course={activation.draftOf(unit.id)} />}
          {options.canMove && <FacingHandle pose={end} clear={unit.profile.base.length / 2} />}
        </g>
      </OnMap>
    </>
  );
}
