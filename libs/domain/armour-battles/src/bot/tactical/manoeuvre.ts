import { isRefusal, opponentOf } from '@sandtable/battle';
import {
  bearing,
  bearingTo,
  distance,
  findRoute,
  friendInTheWay,
  inches,
  isBehindFrontEdge,
  posed,
  type Piece,
} from '@sandtable/battlefield';
import { GOING } from '../../battlefield/ground';
import { route } from '../../battlefield/routes';
import { MOST_WAYPOINTS } from '../../schemas/order-defaults';
import type { OrderOf } from '../../schemas/orders';
import type { Allowance } from '../../schemas/terms';
import { moveAlong } from '../plans';
import { ranked, type Plan } from './choosing';
import { roadTo } from './goals';
import { driven, measuredPosts } from './paths';
import { positionsFor, worthAt, type Intent } from './positions';
import { standIn } from './posts';
import { nearestTo, type Enemy } from './situation';

type Move = OrderOf<'Move'>;

/** After this many failures, the road itself may be better than any post that is left. */
const FEW_TRIES = 7;

function enemyToFace({ threats }: Intent, place: Piece): Enemy | undefined {
  const enemies = threats.map(({ enemy }) => enemy);
  const inSight = enemies.filter(({ outlook }) => outlook(place));
  return nearestTo(inSight.length > 0 ? inSight : enemies, place.pose, 1)[0];
}

/** Front armour toward the nearest enemy. */
function facingAt(intent: Intent, place: Piece): number {
  const { view, side } = intent.situation;
  const enemy = enemyToFace(intent, place);
  return enemy ? bearing(place.pose, enemy.piece.pose) : bearingTo(view.armies[opponentOf(side)].edge);
}

function moveTo(intent: Intent, place: Piece, allowance: Allowance): Move | undefined {
  const { situation, tank } = intent;
  const { x, y } = place.pose;
  const facing = facingAt(intent, place);
  const along = (path: Move['path'] | null): Move | undefined => {
    if (!path || path.length > MOST_WAYPOINTS) return undefined;
    const order: Move = { type: 'Move', unit: tank.unit.id, path, facing, reversing: false };
    return isRefusal(route(situation.view, tank.unit, order, allowance)) ? undefined : order;
  };
  return along(findRoute(situation.table, tank.piece, { x, y }, GOING));
}

function isMasked(intent: Intent, place: Piece): boolean {
  const enemy = enemyToFace(intent, place);
  if (!enemy?.outlook(place)) return false;
  return friendInTheWay(intent.situation.table, posed(intent.tank.piece, place.pose), enemy.piece) !== null;
}

/** When hedges and woods put the good posts out of reach, the tank can still get some way along its road. */
function pressOn(intent: Intent, allowance: Allowance): Plan<Move> | undefined {
  const { situation, tank, goal } = intent;
  if (distance(tank.piece.pose, goal.point) <= goal.slack + inches(1)) return undefined;
  const road = roadTo(situation, tank.piece, goal.point).slice(0, MOST_WAYPOINTS);
  const facing = facingAt(intent, tank.piece);
  const order = moveAlong(situation.view, tank.unit, road, allowance, { facing });
  const end = order?.path.at(-1);
  return end && order && { order, worth: worthAt(intent, { piece: standIn(end), sheltered: false }).worth };
}

/** The best legal move that beats `toBeat`. Paths are dear to check, so the posts are tried best first. */
export function bestMove(intent: Intent, allowance: Allowance, toBeat: number): Plan<Move> | undefined {
  const { measuresRange, crossing, placesTried } = intent.situation.doctrine;
  const positions = positionsFor(intent, measuresRange ? measuredPosts(intent) : []);
  const better = ranked(positions.filter(({ worth }) => worth > toBeat));
  const found: (Plan<Move> | undefined)[] = [];
  for (const [tries, { piece, worth }] of better.slice(0, placesTried).entries()) {
    if (found.some((plan) => plan && plan.worth >= worth)) break;
    const order = isMasked(intent, piece) ? undefined : moveTo(intent, piece, allowance);
    if (!order) continue;
    const plan = crossing > 0 ? driven(intent, { order, worth }, piece, allowance) : { order, worth };
    if (tries < FEW_TRIES && plan.worth >= worth && found.length === 0) return plan;
    found.push(plan);
  }
  if (better.length > 0 || intent.reach < inches(6)) found.push(pressOn(intent, allowance));
  return ranked(found.filter((plan) => plan !== undefined)).find(({ worth }) => worth > toBeat);
}

/** A tank that stays put still turns to meet a gun on its flank. */
export function turnToFace(intent: Intent, allowance: Allowance): Move | undefined {
  const { situation, tank } = intent;
  const enemy = enemyToFace(intent, tank.piece);
  if (!enemy || tank.unit.hidden || !isBehindFrontEdge(enemy.piece, tank.piece)) return undefined;
  return moveAlong(situation.view, tank.unit, [], allowance, { facing: facingAt(intent, tank.piece) });
}
