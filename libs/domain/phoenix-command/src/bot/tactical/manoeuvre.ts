import { coverSpots, distance, inches, withPose, type Piece, type Point } from '@sandtable/battlefield';
import {
  groundOf,
  isSheltered,
  nearestThreat,
  pieceFor,
  standingAt,
  type Ground,
} from '../../battlefield/ground';
import { atEndOf } from '../../battlefield/routes';
import { afterMoves, allowanceAt, groundIn, whoWouldStraggle, type Pace } from '../../previews';
import type { Action } from '../../schemas/orders';
import type { Unit, View } from '../../schemas/view';
import { figureOf } from '../../state/state';
import { moveInFormation, pathTowards } from '../formation';
import { enemiesOf } from '../plans';
import { bestVolley, type Volley } from './shooting';

export type Step = { figure: string; path: Point[] };

/** How far a figure strays from his place in the formation to reach cover. */
const DETOUR = inches(2.2);
const SPOTS_TRIED = 3;

function pathIntoCover(
  ground: Ground,
  start: Piece,
  near: Point,
  threat: Point,
  allowance: number,
): Point[] | undefined {
  const isCovered = (spot: Point): boolean => isSheltered(ground, threat, standingAt(start, spot));
  if (isCovered(near)) return undefined;
  const spots = coverSpots(ground.table, near, DETOUR, ground.cover.kinds).filter(
    (spot) => distance(start.pose, spot) <= allowance && isCovered(spot),
  );
  for (const spot of spots.slice(0, SPOTS_TRIED)) {
    const path = pathTowards(ground, start, spot, allowance);
    if (distance(path.at(-1) ?? start.pose, spot) === 0) return path;
  }
  return undefined;
}

/** Shifts each figure's move to end in nearby cover, where there is some. */
export function intoCover(view: View, steps: Step[], goal: Point, pace: Pace): Step[] {
  const before = groundIn(view);
  let ground = groundIn(afterMoves(view, steps));
  const threat = (steps[0] && nearestThreat(before, figureOf(view, steps[0].figure))?.pose) ?? goal;
  return steps.map(({ figure, path }) => {
    const start = pieceFor(before, figure);
    const better =
      pathIntoCover(ground, start, atEndOf(start, path).pose, threat, allowanceAt(view, pace)) ?? path;
    ground = groundOf(ground.state, withPose(ground.table, figure, atEndOf(start, better).pose));
    return { figure, path: better };
  });
}

/** A move in formation that leaves nobody more behind than there is already. */
export function stepsToward(view: View, unit: Unit, goal: Point, pace: Pace, seeksCover: boolean): Step[] {
  const plain = moveInFormation(view, unit.id, goal, pace);
  const lost = whoWouldStraggle(view, unit.id, []).length;
  const keepsTogether = (steps: Step[]): boolean => whoWouldStraggle(view, unit.id, steps).length <= lost;
  const choices = [
    ...(seeksCover ? [intoCover(view, plain, goal, pace)] : []),
    plain,
    plain.filter(({ figure }) => figure !== unit.leader),
  ];
  return choices.find(keepsTogether) ?? [];
}

/** A standard move, with fire from those who then have a shot. At the end of a rush the others lie down. */
export function advanceWithFire(view: View, unit: Unit, goal: Point, isLast: boolean): Volley {
  const steps = stepsToward(view, unit, goal, 'moveAndFire', true);
  const movers = steps.map(({ figure }) => figureOf(view, figure));
  const fire = bestVolley(afterMoves(view, steps), movers, enemiesOf(view, unit.id), 'moveAndFire');
  const actions = steps.map((step): Action => {
    const shot = fire.actions.find(({ figure }) => figure === step.figure);
    return shot ? Object.assign({}, shot, step) : { kind: 'move', prone: isLast, ...step };
  });
  return { actions, worth: fire.worth };
}
