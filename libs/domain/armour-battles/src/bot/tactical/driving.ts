import { isRefusal, opponentOf } from '@sandtable/battle';
import {
  bearing,
  bearingTo,
  distance,
  findRoute,
  friendInTheWay,
  inches,
  isBehindFrontEdge,
  type Piece,
} from '@sandtable/battlefield';
import { GOING } from '../../battlefield/ground';
import { route } from '../../battlefield/routes';
import { MOST_WAYPOINTS, type OrderOf } from '../../schemas/orders';
import type { Allowance } from '../../schemas/terms';
import { moveAlong } from '../planning';
import { ranked, type Plan } from './choosing';
import { roadTo } from './goals';
import { positionsFor, worthAt, type Errand } from './positions';
import { standIn } from './posts';
import { nearestTo, type Enemy } from './situation';

type Move = OrderOf<'Move'>;

const MOST_TRIES = 14;

function enemyToFace({ threats }: Errand, place: Piece): Enemy | undefined {
  const enemies = threats.map(({ enemy }) => enemy);
  const inSight = enemies.filter(({ outlook }) => outlook(place));
  return nearestTo(inSight.length > 0 ? inSight : enemies, place.pose, 1)[0];
}

/** Front armour toward the nearest enemy. */
function facingAt(errand: Errand, place: Piece): number {
  const { view, side } = errand.situation;
  const enemy = enemyToFace(errand, place);
  return enemy ? bearing(place.pose, enemy.piece.pose) : bearingTo(view.armies[opponentOf(side)].edge);
}

function moveTo(errand: Errand, place: Piece, allowance: Allowance): Move | undefined {
  const { situation, tank } = errand;
  const { x, y } = place.pose;
  const facing = facingAt(errand, place);
  const along = (path: Move['path'] | null): Move | undefined => {
    if (!path || path.length > MOST_WAYPOINTS) return undefined;
    const order: Move = { type: 'Move', unit: tank.unit.id, path, facing, reversing: false };
    return isRefusal(route(situation.view, tank.unit, order, allowance)) ? undefined : order;
  };
  return along(findRoute(situation.table, tank.piece, { x, y }, GOING));
}

function isMasked(errand: Errand, place: Piece): boolean {
  const enemy = enemyToFace(errand, place);
  if (!enemy?.outlook(place)) return false;
  return (
    friendInTheWay(errand.situation.table, { ...errand.tank.piece, pose: place.pose }, enemy.piece) !== null
  );
}

/** When hedges and woods put the good posts out of reach, the tank can still get some way along its road. */
function pressOn(errand: Errand, allowance: Allowance): Plan<Move> | undefined {
  const { situation, tank, goal } = errand;
  if (distance(tank.piece.pose, goal.point) <= goal.slack + inches(1)) return undefined;
  const road = roadTo(situation, tank.piece, goal.point).slice(0, MOST_WAYPOINTS);
  const facing = facingAt(errand, tank.piece);
  const order = moveAlong(situation.view, tank.unit, road, allowance, { facing });
  const end = order?.path.at(-1);
  return end && order && { order, worth: worthAt(errand, { piece: standIn(end), sheltered: false }).worth };
}

/** The best legal move that beats `toBeat`. Paths are dear to check, so the posts are tried best first. */
export function bestMove(errand: Errand, allowance: Allowance, toBeat: number): Plan<Move> | undefined {
  const better = positionsFor(errand).filter(({ worth }) => worth > toBeat);
  const found: (Plan<Move> | undefined)[] = [];
  for (const [tries, { piece, worth }] of better.slice(0, MOST_TRIES).entries()) {
    const order = isMasked(errand, piece) ? undefined : moveTo(errand, piece, allowance);
    if (!order) continue;
    if (tries < MOST_TRIES / 2) return { order, worth };
    found.push({ order, worth });
    break;
  }
  if (better.length > 0 || errand.reach < inches(6)) found.push(pressOn(errand, allowance));
  return ranked(found.filter((plan) => plan !== undefined)).find(({ worth }) => worth > toBeat);
}

/** A tank that stays put still turns to meet a gun on its flank. */
export function turnToFace(errand: Errand, allowance: Allowance): Move | undefined {
  const { situation, tank } = errand;
  const enemy = enemyToFace(errand, tank.piece);
  if (!enemy || tank.unit.hidden || !isBehindFrontEdge(enemy.piece, tank.piece)) return undefined;
  return moveAlong(situation.view, tank.unit, [], allowance, { facing: facingAt(errand, tank.piece) });
}
