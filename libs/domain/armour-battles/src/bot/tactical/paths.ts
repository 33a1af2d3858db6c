import { isRefusal, sumOf } from '@sandtable/battle';
import {
  advance,
  bearing,
  distance,
  inches,
  isBehindFrontEdge,
  isPointOnTable,
  pathLength,
  posed,
  type Piece,
} from '@sandtable/battlefield';
import { posesOnRoute, route } from '../../battlefield/routes';
import type { OrderOf } from '../../schemas/orders';
import type { Allowance } from '../../schemas/terms';
import type { Plan } from './choosing';
import { replyAlong } from './firefight';
import type { Intent } from './positions';
import { standIn, type Post } from './posts';
import { shotWorth } from './shot-worth';
import { sightline } from './sightlines';

type Move = OrderOf<'Move'>;

const STEP = inches(2.5);
/** From centre to centre, less the gap between two hulls that face each other. A little under, to be sure of the band. */
const HULLS = inches(1.7);
const MOST_MEASURED = 2;

/** The places that just bring the nearest enemies into short or effective range. */
export function measuredPosts({ situation, tank, threats, reach }: Intent): Post[] {
  const { unit, piece } = tank;
  const ranges = [unit.profile.shortRange, unit.profile.effectiveRange];
  return threats
    .slice(0, MOST_MEASURED)
    .flatMap(
      ({
        enemy: {
          piece: { pose },
        },
      }) => ranges.map((range) => advance(pose, bearing(pose, piece.pose), range + HULLS)),
    )
    .filter((point) => distance(point, piece.pose) <= reach && isPointOnTable(situation.table, point))
    .map((point) => ({ piece: standIn(point), sheltered: false }));
}

/** The fire that a move draws on the way, beyond what its two ends show. A tank's flank is where it drives, not where it ends. */
function fireOnTheWay({ situation, tank, threats }: Intent, move: Move, end: Piece): number {
  const { table, doctrine } = situation;
  const { unit, piece } = tank;
  const guns = threats.filter(({ enemy }) => enemy.isLoaded);
  if (guns.length === 0) return 0;
  const length = pathLength(piece.pose, move.path);
  const steps = Math.ceil(length / STEP);
  const poseAt = posesOnRoute(piece.pose, move);
  const places = Array.from({ length: steps }, (_, step) =>
    posed(piece, poseAt(Math.round((length * (step + 0.5)) / steps))),
  );
  return sumOf(guns, ({ enemy, share, parting }) => {
    const atEnd = enemy.outlook(end);
    const counted = Math.max(
      parting,
      atEnd ? shotWorth(doctrine, enemy.unit, unit, replyAlong(enemy.unit, atEnd)) : 0,
    );
    const shots = places.map((place) => {
      const isInRange = distance(place.pose, enemy.piece.pose) <= enemy.unit.profile.longRange;
      const line = isInRange && sightline(table, place, enemy.piece);
      const onFlank = isBehindFrontEdge(enemy.piece, place);
      return line ? shotWorth(doctrine, enemy.unit, unit, replyAlong(enemy.unit, line, onFlank)) : 0;
    });
    return share * (Math.max(counted, ...shots) - counted);
  });
}

/** The move less the fire that its path would draw, in reverse if that keeps the front armour to the guns. */
export function driven(
  intent: Intent,
  { order, worth }: Plan<Move>,
  end: Piece,
  allowance: Allowance,
): Plan<Move> {
  const { view, doctrine } = intent.situation;
  const priced = (move: Move): Plan<Move> => ({
    order: move,
    worth: worth - doctrine.crossing * fireOnTheWay(intent, move, end),
  });
  const forward = priced(order);
  const reversed = { ...order, reversing: true };
  if (forward.worth >= worth || isRefusal(route(view, intent.tank.unit, reversed, allowance))) return forward;
  const backward = priced(reversed);
  return backward.worth > forward.worth ? backward : forward;
}
