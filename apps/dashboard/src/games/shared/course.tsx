import { advance, bearing, distance, type Point, type Pose } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Handle, Line, usePixel, type MapDrag, type MapPointer } from '../../map';

/** Where a player wants a piece to go. The game decides how much of it is possible. */
export interface Course {
  /** After the start; the last is the goal. */
  waypoints: Point[];
  /** Left out until the player chooses one. */
  facing?: number;
}

export const NO_COURSE: Course = { waypoints: [] };

const MOST_WAYPOINTS = 12;
/** In pixels: how far the facing knob stands off, and the shortest leg that has a knob to bend it. */
const FACING_ARM = 28;
const BENDABLE_LEG = 70;

export function withGoal(course: Course, goal: Point): Course {
  return { ...course, waypoints: [...course.waypoints.slice(0, -1), goal] };
}

function withLeg(course: Course, goal: Point): Course {
  if (course.waypoints.length >= MOST_WAYPOINTS) return withGoal(course, goal);
  return { ...course, waypoints: [...course.waypoints, goal] };
}

/** A drag that turns each place of the pointer into a new value. Cancelling it restores `before`. */
export function dragOf<Value>(
  before: Value,
  valueAt: (point: Point) => Value,
  onChange: (value: Value) => void,
  onDrop: (value: Value) => void = onChange,
): MapDrag {
  return {
    move: ({ point }) => onChange(valueAt(point)),
    drop: ({ point }) => onDrop(valueAt(point)),
    cancel: () => onChange(before),
  };
}

function handleOf({ handle }: MapPointer): { kind?: string; index: number } {
  const [kind, index] = handle?.split(':') ?? [];
  return { kind, index: Number(index) };
}

/** The drag of one of `CourseHandles`, if the pointer is on one. `end` is where the piece will stand. */
export function grabCourse(
  pointer: MapPointer,
  course: Course,
  end: Point,
  onChange: (course: Course) => void,
): MapDrag | undefined {
  const { kind, index } = handleOf(pointer);
  const { waypoints } = course;
  const drag = (change: (point: Point) => Partial<Course>): MapDrag =>
    dragOf(course, (point) => ({ ...course, ...change(point) }), onChange);
  if (kind === 'waypoint') return drag((point) => ({ waypoints: waypoints.with(index, point) }));
  if (kind === 'bend') return drag((point) => ({ waypoints: waypoints.toSpliced(index, 0, point) }));
  return kind === 'facing' ? drag((point) => ({ facing: bearing(end, point) })) : undefined;
}

/** A tap moves the goal, or with Shift adds a leg. On a waypoint before the goal, it removes that. */
export function tapCourse(pointer: MapPointer, course: Course): Course {
  const { kind, index } = handleOf(pointer);
  if (kind === 'waypoint' && index < course.waypoints.length - 1) {
    return { ...course, waypoints: course.waypoints.toSpliced(index, 1) };
  }
  if (kind === 'waypoint' || kind === 'facing') return course;
  return (pointer.shift ? withLeg : withGoal)(course, pointer.point);
}

/** A knob ahead of a piece, whose `handle` is "facing". `clear` is how far the piece reaches. */
export function FacingHandle({ pose, clear = 0 }: { pose: Pose; clear?: number }): ReactNode {
  const knob = advance(pose, pose.facing, clear + FACING_ARM * usePixel());
  return (
    <>
      <Line points={[pose, knob]} tone="highlight" dashed />
      <Handle at={knob} handle="facing" />
    </>
  );
}

/** A knob on each waypoint, and a fainter one on each leg that bends it. */
export function CourseHandles({ start, course }: { start: Point; course: Course }): ReactNode {
  const pixel = usePixel();
  return course.waypoints.map((to, index, all) => {
    const from = all[index - 1] ?? start;
    const bends = all.length < MOST_WAYPOINTS && distance(from, to) > BENDABLE_LEG * pixel;
    return (
      <g key={index}>
        {bends && (
          <g opacity={0.6}>
            <Handle
              at={{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }}
              handle={`bend:${index}`}
              tone="side"
            />
          </g>
        )}
        <Handle at={to} handle={`waypoint:${index}`} tone="side" />
      </g>
    );
  });
}
