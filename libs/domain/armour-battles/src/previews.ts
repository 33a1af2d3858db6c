// For interfaces. All of these work from a view, so none can give a secret away.
import { isRefusal, type Refusal, type Side } from '@sandtable/battle';
import {
  findRoute,
  pathLength,
  sightAlong,
  type Point,
  type Pose,
  type Stretch,
} from '@sandtable/battlefield';
import { battlefieldFor } from './battlefield/battlefield-for';
import { GOING, groundOf, pieceFor, SIGHT } from './battlefield/ground';
import { mappedBattlefield } from './battlefield/mapped';
import { tollOf, type Toll } from './battlefield/routes';
import { moveAlong } from './bot/plans';
import { odds } from './odds/order-odds';
import { cannotShoot, recover } from './rules/activation';
import { PIVOT_ONLY } from './rules/allowance';
import { adjustMission, callMission, maintainMissions } from './rules/artillery';
import { defend } from './rules/attacks';
import { activate, commitReserves, disengage } from './rules/command-groups';
import { deploy } from './rules/deployment';
import { fire } from './rules/direct-fire';
import { knownEnemies } from './rules/forces';
import { move } from './rules/movement';
import { opportunityFire } from './rules/opportunity-fire';
import { Play, type Handler } from './rules/play';
import { restock } from './rules/pulses';
import { rally, removeSuppression } from './rules/rally';
import type { Unit } from './schemas/forces';
import { MOST_WAYPOINTS, withDefaults } from './schemas/order-defaults';
import type { Order, OrderInput, OrderOf } from './schemas/orders';
import type { State } from './schemas/state';

export { canHideAt, deploymentProblem } from './battlefield/deployment';
export { nearestEnemy, OBJECTIVE_RANGE, pieceFor, SIGHT } from './battlefield/ground';
export { mappedBattlefield } from './battlefield/mapped';
export { fullGroup, possibleFollowers } from './bot/plans';
export { budgetOf } from './rules/allowance';
export { LONGEST_ADJUSTMENT } from './rules/artillery';
export { allowanceFor, cannotActivate, COMMAND_RANGE } from './rules/command-groups';
export { correct } from './rules/corrections';
export { batteryOf, unitOf, unitsOnTable } from './rules/forces';
export { chainOf, WILD } from './rules/payment';
export { NO_BONUS, type Bonus } from './rules/pools';
export { restockWith } from './rules/pulses';
export { ruleIn, type Section } from './rules/refusals';
export { legalTargets } from './rules/target-priority';
export { asItStands, standingOf } from './rules/victory';

class Accepted extends Error {}

function accept(): never {
  throw new Accepted();
}

function playOn(view: State): Play {
  return new Play(view, { roll: accept }, battlefieldFor(view, accept));
}

/** The orders whose prompt leaves room for an illegal choice. */
const HANDLERS: { [Type in Order['type']]?: Handler<OrderOf<Type>> } = {
  Deploy: deploy,
  Activate: activate,
  CommitReserves: commitReserves,
  Disengage: disengage,
  Rally: rally,
  RemoveSuppression: removeSuppression,
  Restock: restock,
  CallMission: callMission,
  AdjustMission: adjustMission,
  MaintainMissions: maintainMissions,
  Move: move,
  Fire: fire,
  Recover: recover,
  OpportunityFire: opportunityFire,
  Defend: defend,
};

/**
 * Why the referee would refuse an order that is given at its proper step. A rule refuses before anything
 * happens, so it is run as far as its first event, die or question.
 */
export function refusalOf(view: State, side: Side, input: OrderInput): Refusal | undefined {
  const handler = HANDLERS[input.type] as Handler<Order> | undefined;
  try {
    return handler?.(Object.assign(playOn(view), { emit: accept }), side, withDefaults(input));
  } catch (error) {
    if (error instanceof Accepted) return undefined;
    throw error;
  }
}

export function oddsOf(view: State, input: OrderInput): ReturnType<typeof odds> {
  return odds(view, withDefaults(input));
}

export interface Onlooker {
  enemy: Unit;
  /** The parts of the path that it sees. */
  stretches: Stretch[];
  canFire: boolean;
}

export interface MovePreview {
  order: OrderOf<'Move'>;
  end: Pose;
  toll: Toll;
  /** Why the unit stops short of where it was sent. */
  shortfall: Refusal | undefined;
  onlookers: Onlooker[];
  /** The view once the move is over, if nobody interferes. */
  after: State;
}

export interface MoveWish {
  waypoints: readonly Point[];
  facing?: number;
  reversing?: boolean;
}

/** As much of a wished-for move as the active group's allowance buys, round whatever is impassable. */
export function previewMove(view: State, unit: Unit, wish: MoveWish): MovePreview | Refusal {
  const { waypoints, facing, reversing = false } = wish;
  const { table } = groundOf(view);
  const piece = pieceFor(view, unit);
  const allowance = view.activation?.allowance ?? PIVOT_ONLY;
  const path = waypoints
    .reduce<Point[]>((soFar, goal) => {
      const from = { ...piece, pose: { ...piece.pose, ...soFar.at(-1) } };
      return [...soFar, ...(findRoute(table, from, goal, GOING) ?? [goal])];
    }, [])
    .slice(0, MOST_WAYPOINTS);
  const wanted: OrderOf<'Move'> = { type: 'Move', unit: unit.id, path, facing, reversing };
  const objection = mappedBattlefield.route(view, unit, wanted, allowance);
  const shortfall = isRefusal(objection) ? objection : undefined;
  const order = (shortfall && moveAlong(view, unit, path, allowance, { facing, reversing })) || wanted;

  const play = playOn(view);
  const refusal = move(play, unit.side, order);
  if (refusal) return refusal;
  const enemies = knownEnemies(view, unit.side);
  const armed = enemies.filter((enemy) => !cannotShoot(enemy));
  const sightings = mappedBattlefield.watch(play.state, unit, armed)?.sightings ?? [];
  const progress = mappedBattlefield.progress(play.state, unit, pathLength(piece.pose, order.path) + 1);
  if (progress) {
    const { spotted, ...movement } = progress;
    play.emit({ type: 'UnitMoved', unit: unit.id, manner: 'advance', ...movement });
  }
  play.emit({ type: 'ExposureEnded', unit: unit.id });
  return {
    order,
    shortfall,
    after: play.state,
    end: pieceFor(play.state, unit).pose,
    toll: tollOf(table, piece, order.path, allowance, reversing),
    onlookers: enemies
      .map((enemy) => ({
        enemy,
        stretches: sightAlong(table, piece, order.path, pieceFor(view, enemy), SIGHT),
        canFire: sightings.some((chance) => chance.unit === enemy.id),
      }))
      .filter(({ stretches, canFire }) => canFire || stretches.length > 0),
  };
}

/** The units that a battery would shell if its Impact Marker were here. */
export function unitsUnder(view: State, battery: State['batteries'][number], point: Point): string[] {
  const ground = { ...groundOf(view), impactMarkers: [{ id: battery.id, point }] };
  return mappedBattlefield.underFire({ ...view, ground }, battery);
}
