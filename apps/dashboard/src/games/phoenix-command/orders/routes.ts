import { advance, bearing, distance, onlyPieces, pieceOf, type Point } from '@sandtable/battlefield';
import {
  afterMoves,
  allowanceAt,
  commandDistance,
  groundIn,
  objectionToKind,
  pathTowards,
  previewPath,
  unitOf,
  type Figure,
  type Pace,
  type View,
} from '@sandtable/phoenix-command';
import { placeOf, shifted } from '../parts/places';

export interface Route {
  figure: string;
  path: Point[];
}

/** The cost of a whole path is rounded once, and so may be a little more than that of its legs. */
const ROUNDING = 3;

export function ableToMove(view: View, figures: Figure[], pace: Pace): Figure[] {
  return figures.filter((figure) => !objectionToKind(view, figure, pace === 'march' ? 'move' : pace));
}

/** The figure who follows the course itself, while the rest keep station on him. */
export function guideOf(view: View, movers: Figure[]): Figure | undefined {
  return movers.find(({ id, unit }) => unitOf(view, unit).leader === id) ?? movers[0];
}

/** The same place in the formation once the guide has arrived. Whoever has drifted out of command closes up. */
function stationOf(place: Point, origin: Point, arrival: Point, reach: number): Point {
  return distance(origin, place) <= reach
    ? shifted(place, origin, arrival)
    : advance(arrival, bearing(origin, place), reach);
}

/** One more leg of a figure's route, as near to a goal as what is left of his move allows. */
function legTowards(start: View, now: View, { figure, path }: Route, goal: Point, pace: Pace): Point[] {
  const piece = now.table && pieceOf(now.table, figure);
  const spent = path.length > 0 ? previewPath(start, figure, path, pace).cost + ROUNDING : 0;
  const left = allowanceAt(start, pace) - spent;
  return piece && left > 0 ? pathTowards(groundIn(now), piece, goal, left) : [];
}

/** Legal paths through the waypoints, for as far as the pace allows. The formation keeps its shape. */
export function routesVia(view: View, figures: Figure[], waypoints: Point[], pace: Pace): Route[] {
  const movers = ableToMove(view, figures, pace);
  const guide = guideOf(view, movers);
  const origin = placeOf(view, guide?.id);
  if (!guide || !origin || !view.table) return [];
  const routes = movers.map(({ id }): Route => ({ figure: id, path: [] }));
  const lead: Route = { figure: guide.id, path: [] };
  // His own men make way for the guide.
  const alone = {
    ...view,
    table: onlyPieces(view.table, ({ id }) => id === guide.id || !movers.some((each) => each.id === id)),
  };
  const reach = commandDistance(view, unitOf(view, guide.unit));

  for (const waypoint of waypoints) {
    const walked = lead.path.length;
    lead.path = [...lead.path, ...legTowards(alone, afterMoves(alone, [lead]), lead, waypoint, pace)];
    const arrival = lead.path.at(-1) ?? origin;
    const from = lead.path[walked - 1] ?? origin;
    const ahead = ({ figure }: Route): number => {
      const { x, y } = placeOf(view, figure) ?? origin;
      return x * (arrival.x - from.x) + y * (arrival.y - from.y);
    };
    // Those in front go first, and leave room for those behind.
    for (const route of routes.toSorted((a, b) => ahead(b) - ahead(a))) {
      const station = stationOf(placeOf(view, route.figure) ?? origin, origin, arrival, reach);
      route.path = [...route.path, ...legTowards(view, afterMoves(view, routes), route, station, pace)];
    }
    if (distance(arrival, waypoint) > 2 * view.tables.distances.base) break;
  }
  return routes.filter(({ path }) => path.length > 0);
}

/** Whoever was to end on the place of a figure who now stays behind stops short of him. */
export function clearOfStayers(view: View, figures: Figure[], routes: Route[], pace: Pace): Route[] {
  return routes.reduce((settled, route) => {
    const others = settled.filter((each) => each !== route);
    const around = afterMoves(view, others);
    if (!previewPath(around, route.figure, route.path, pace).refusal) return settled;
    const mover = figures.filter(({ id }) => id === route.figure);
    return [...others, ...routesVia(around, mover, route.path.slice(-1), pace)];
  }, routes);
}
