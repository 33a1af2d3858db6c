import { opponentOf } from '@sandtable/battle';
import {
  advance,
  bearingTo,
  distance,
  distanceToEdge,
  findRoute,
  inches,
  middleOfTable,
  pathLength,
  poseAlong,
  type Piece,
  type Point,
} from '@sandtable/battlefield';
import { GOING, groundOf, OBJECTIVE_RANGE } from '../../battlefield/ground';
import { bestOf } from './choosing';
import { middleOf, nearestTo, within, type Situation } from './situation';

export interface Goal {
  point: Point;
  /** How near is near enough. */
  slack: number;
}

export interface ObjectiveGoal extends Goal {
  worth: number;
  isOurs: boolean;
  isThreatened: boolean;
}

const THREAT_RANGE = inches(22);
const GUARD_RANGE = inches(8);
const FIGHTING_RANGE = inches(8);
const EVERY_JOURNEY = inches(15);

export function objectiveGoalsOf({ view, side, enemies }: Situation): ObjectiveGoal[] {
  return groundOf(view).objectiveMarkers.map(({ id, point }) => {
    const objective = view.objectives.find((each) => each.id === id);
    const isOurs = objective?.holder === side;
    const isThreatened = within(enemies, point, THREAT_RANGE).length > 0;
    const slack = isOurs ? GUARD_RANGE : OBJECTIVE_RANGE - inches(1);
    return { point, slack, worth: objective?.worth ?? 0, isOurs, isThreatened };
  });
}

/** With no enemy known, the search sweeps his side of the table, a different part in each few turns. */
function searchArea({ view, side, table }: Situation): Point {
  const { edge } = view.armies[opponentOf(side)];
  const middle = middleOfTable(table);
  const ahead = advance(middle, bearingTo(edge), distanceToEdge(table, middle, edge) * 0.6);
  const wing = (Math.floor(view.turn / 2 + 1) % 3) - 1;
  return advance(ahead, bearingTo(edge) + 90, (wing * Math.min(table.width, table.depth)) / 3);
}

/** An objective to take or to guard; failing that, the enemy himself. */
export function goalFor(situation: Situation, from: Point): Goal {
  const { friends, enemies, isAhead } = situation;
  const army = middleOf(friends) ?? from;
  // Distance from the whole army counts too, so that it makes for one objective and not for all.
  const appeal = ({ point, worth, isOurs, isThreatened }: ObjectiveGoal): number =>
    (worth * (isOurs ? (isThreatened ? 0.8 : 0.3) : isAhead ? 0.6 : 1)) /
    (EVERY_JOURNEY + distance(from, point) + distance(army, point));
  const objectives = objectiveGoalsOf(situation).filter(({ isOurs }) => isAhead || !isOurs);
  const [nearestEnemy] = nearestTo(enemies, from, 1);
  const hunt = {
    point: nearestEnemy?.piece.pose ?? searchArea(situation),
    slack: nearestEnemy ? FIGHTING_RANGE : 0,
  };
  return bestOf(objectives, appeal) ?? (isAhead && !nearestEnemy ? { point: from, slack: 0 } : hunt);
}

const routes = new WeakMap<Piece, { goal: Point; path: Point[] }>();

export function roadTo({ table }: Situation, piece: Piece, { x, y }: Point): Point[] {
  const known = routes.get(piece);
  if (known?.goal.x === x && known.goal.y === y) return known.path;
  const goal = { x, y };
  const path = findRoute(table, piece, goal, GOING) ?? [goal];
  routes.set(piece, { goal, path });
  return path;
}

/** The goal, or if that is far off, the place to steer for on the way round rivers and villages. */
export function nextBound(situation: Situation, piece: Piece, goal: Goal, reach: number): Goal {
  const bound = reach + inches(6);
  const path = roadTo(situation, piece, goal.point);
  const isNear = pathLength(piece.pose, path) <= bound + goal.slack;
  return isNear ? goal : { point: poseAlong(piece.pose, path, bound), slack: 0 };
}
