import type { Point } from '@sandtable/battlefield';
import { useMapInput, type MapDrag, type MapPointer } from '../../../map';
import { pieceNear } from '../../../map/pointing';
import { dragOf, grabCourse, tapCourse, type Course } from '../../shared';
import { useControls } from '../parts/controls-context';
import { placeOf, shifted } from '../parts/places';
import { isExplosive, withCourse, withIntent, withTarget } from './draft';
import { afterActions, paceOf } from './plan';
import { ableToMove, guideOf } from './routes';
import type { Plan } from './use-plan';

const GHOST_REACH_IN_PIXELS = 8;

/** Where the course of the selected figure, or of the team's guide, begins. */
export function startOf({ situation, subjects, intent }: Plan): Point | undefined {
  const { view } = situation;
  return placeOf(view, guideOf(view, ableToMove(view, subjects, paceOf(situation, intent.tool)))?.id);
}

/** A figure's planned place, if the pointer is on one. */
function ghostAt({ situation, actions }: Plan, { point, pixel }: MapPointer): string | null {
  const { table } = afterActions(situation.view, actions);
  const id = table && pieceNear(table, point, GHOST_REACH_IN_PIXELS * pixel);
  return actions.find(({ figure, path }) => figure === id && path?.length)?.figure ?? null;
}

function dragFor(plan: Plan, pointer: MapPointer): MapDrag | undefined {
  const { situation, draft, intent } = plan;
  const steer = (course: Course): void => plan.setIntent(withCourse(intent, course));
  const onKnob = grabCourse(pointer, intent.course, pointer.point, steer);
  if (onKnob) return onKnob;

  const held = situation.actors.find(({ id }) => id === pointer.piece)?.id;
  const [from, start] = [placeOf(situation.view, held), startOf(plan)];
  if (held && from && start && !draft.selected && !draft.own.has(held)) {
    const courseTo = (point: Point): Course => ({ waypoints: [shifted(point, from, start)] });
    return dragOf(
      draft,
      (point) => withIntent(draft, null, withCourse(intent, courseTo(point))),
      plan.setDraft,
    );
  }
  const alone = held ?? ghostAt(plan, pointer);
  if (!alone) return undefined;
  const own = plan.intentOf(alone);
  return dragOf(
    draft,
    (point) => withIntent(draft, alone, withCourse(own, { waypoints: [point] })),
    plan.setDraft,
  );
}

/** Ground is somewhere to go, an enemy is something to attack, and one's own figure is somebody to single out. */
export function usePlanInput(plan: Plan, mayMove: boolean, onFriend?: (figure: string) => boolean): void {
  const { isMapLent, busy } = useControls();
  const { situation, draft, intent } = plan;
  const enemyAt = (pointer: MapPointer | null): string | null =>
    situation.enemies.find(({ id }) => id === pointer?.piece)?.id ?? null;

  function onTap(pointer: MapPointer): void {
    const { piece, point } = pointer;
    const enemy = enemyAt(pointer);
    if (enemy && intent.tool !== 'smoke') plan.setIntent(withTarget(intent, enemy));
    else if (piece && situation.actors.some(({ id }) => id === piece)) {
      plan.setDraft({ ...draft, selected: piece === draft.selected ? null : piece });
    } else if (isExplosive(intent.tool) || intent.atPlace)
      plan.setIntent({ ...intent, spot: point, target: null, shots: undefined });
    else if (!(piece && plan.isFresh && onFriend?.(piece)) && mayMove) {
      plan.setIntent(withCourse(intent, tapCourse(pointer, intent.course)));
    }
  }

  useMapInput(
    isMapLent || busy
      ? null
      : {
          cursor: 'crosshair',
          onTap,
          onHover: (pointer) => plan.pointAt(enemyAt(pointer)),
          grab: (pointer) => (mayMove ? dragFor(plan, pointer) : undefined),
          onEscape: () => (draft.selected ? plan.setDraft({ ...draft, selected: null }) : plan.clear()),
        },
  );
}
