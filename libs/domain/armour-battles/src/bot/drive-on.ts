import { distance } from '@sandtable/battlefield';
import { unitOf } from '../rules/forces';
import { MOST_WAYPOINTS } from '../schemas/order-defaults';
import type { Order } from '../schemas/orders';
import type { UnitOptions } from '../schemas/prompts';
import { moveAlong } from './plans';
import { goalFor, roadTo } from './tactical/goals';
import { tankOf, type Situation } from './tactical/situation';

/** As far as it can go along the road to its goal, whatever the danger. Undefined if it is there already. */
export function driveOn(situation: Situation, { unit: id, allowance }: UnitOptions): Order | undefined {
  const { view } = situation;
  const { unit, piece } = tankOf(view, unitOf(view, id));
  const { point, slack } = goalFor(situation, piece.pose);
  if (!allowance || distance(piece.pose, point) <= slack) return undefined;
  const move = moveAlong(view, unit, roadTo(situation, piece, point).slice(0, MOST_WAYPOINTS), allowance);
  return move && move.path.length > 0 ? move : undefined;
}
