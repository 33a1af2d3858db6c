import {
  firstRefusal,
  idsOf,
  isRefusal,
  totalOf,
  type Refusal,
  type Roll,
  type Side,
} from '@sandtable/battle';
import { formatInches, inches } from '@sandtable/battlefield';
import type { Battlefield } from '../battlefield/battlefield';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import type { Allowance, GroupOrder } from '../schemas/terms';
import { has, ownUnit, repeatedIn, unitOf, unitsOnTable } from './forces';
import { cannotPay, orderCost, pay, WILD } from './payment';
import type { Play, Ruling } from './play';
import { refuse } from './refusals';

export const COMMAND_RANGE = inches(6);
const GROUP_SIZE = 4;
export const FIXED_MOVE = inches(6);
const FIRST_RESERVE_TURN = 2;
const RESERVE_MOVES = 3;
const MOVE_WORDS = ['an order to fire', 'a move', 'a double move', 'a triple move'];

type GroupRequest = Pick<OrderOf<'Activate'>, 'leader' | 'units' | 'staffOrders' | 'wildMove'>;

export function cannotActivate(state: State, unit: Unit): Ruling {
  if (unit.status !== 'onTable') return refuse('in-reserve', 'reserves', `${unit.name} is still in reserve.`);
  if (unit.stoodDown) {
    return refuse(
      'stood-down',
      'command-groups',
      `${unit.name} has rallied or broken off, and cannot be activated again this turn.`,
    );
  }
  if (!unit.activated) return undefined;
  return refuse(
    'already-activated',
    'command-groups',
    `${unit.name} has been activated this ${state.oncePerTurn ? 'turn' : 'pulse'}.`,
  );
}

export function readyUnits(state: State, side: Side): Unit[] {
  return unitsOnTable(state, side).filter((unit) => !cannotActivate(state, unit));
}

export function cannotCommitReserves(state: State, side: Side): Ruling {
  const { failed, reservesNeedCommand } = state.armies[side];
  if (state.turn < FIRST_RESERVE_TURN)
    return refuse(
      'reserves-too-early',
      'reserves',
      `Reserves come from turn ${FIRST_RESERVE_TURN}; this is turn ${state.turn}.`,
    );
  if (failed && reservesNeedCommand)
    return refuse('reserves-barred', 'reserves', 'Your briefing bars reserves in a turn of Command Failure.');
  return undefined;
}

/** One reconnaissance unit goes along beyond the usual four. */
export function largestGroup(units: readonly Unit[]): number {
  return GROUP_SIZE + Number(units.some((unit) => has(unit, 'reconnaissance')));
}

/** The leader first, whether or not it is listed among the others. */
export function unitsLedBy(state: State, side: Side, leader: string, others: string[]): Unit[] | Refusal {
  const ids = [leader, ...others.filter((id) => id !== leader)];
  const refusal = repeatedIn(ids) ?? ids.map((id) => ownUnit(state, side, id)).find(isRefusal);
  return refusal ?? ids.map((id) => unitOf(state, id));
}

function gather(state: State, side: Side, { leader, units }: GroupRequest): Unit[] | Refusal {
  const group = unitsLedBy(state, side, leader, units);
  if (isRefusal(group)) return group;
  const limit = largestGroup(group);
  return group.length > limit
    ? refuse(
        'group-too-large',
        'command-groups',
        `The group has ${group.length} units; the limit is ${limit}.`,
      )
    : group;
}

export function cannotJoin(state: State, battlefield: Battlefield, leader: Unit, unit: Unit): Ruling {
  if (unit.suppressed)
    return refuse(
      'suppressed-in-group',
      'suppression',
      `${unit.name} is suppressed, and can only be activated alone.`,
    );
  const distance = battlefield.commandDistance(state, leader, unit) ?? 0;
  if (distance <= COMMAND_RANGE) return undefined;
  const message = `${unit.name} is ${formatInches(distance)} from the command unit; the limit is ${COMMAND_RANGE / inches(1)}.`;
  return refuse('outside-command-range', 'command-groups', message);
}

export function cannotFormUp(state: State, battlefield: Battlefield, group: Unit[]): Ruling {
  const [leader] = group as [Unit];
  return firstRefusal(
    group,
    (unit) =>
      cannotActivate(state, unit) ??
      (group.length > 1 ? cannotJoin(state, battlefield, leader, unit) : undefined),
  );
}

/** A group moves at its slowest member's speed, and a suppressed unit gets no fixed part. */
export function allowanceFor(group: readonly Unit[], moves: number, pips: number): Allowance {
  const perPip = inches(group.every((unit) => unit.profile.speed === 'fast') ? 2 : 1);
  return { moves, fixed: group.some((unit) => unit.suppressed) ? 0 : FIXED_MOVE, rolled: pips * perPip };
}

/** The way is judged before the die is rolled, as if it would be a 6. */
export function cannotBackAway(state: State, battlefield: Battlefield, unit: Unit): Ruling {
  return battlefield.cannotBackAway(state, unit, allowanceFor([unit], 1, WILD));
}

function rollMovement(play: Play, side: Side, moves: number, wildMove: boolean): Roll {
  const roll = play.roll(side, 'Movement', moves - Number(wildMove));
  return wildMove ? { ...roll, modifiers: [{ name: 'wild die counted as a 6', dice: -1, target: 0 }] } : roll;
}

function activateGroup(
  play: Play,
  side: Side,
  order: GroupOrder,
  group: Unit[],
  moves: number,
  wildMove: boolean,
): Ruling {
  const roll = moves > 0 ? rollMovement(play, side, moves, wildMove) : null;
  const allowance = roll && allowanceFor(group, moves, totalOf(roll) + (wildMove ? WILD : 0));
  return play.emit({ type: 'GroupActivated', side, order, units: idsOf(group), moves, roll, allowance });
}

function orderGroup(
  play: Play,
  side: Side,
  order: GroupOrder,
  request: GroupRequest & { moves: number },
): Ruling {
  const { moves, staffOrders, wildMove } = request;
  const group = gather(play.state, side, request);
  if (isRefusal(group)) return group;
  if (wildMove && moves === 0)
    return refuse('no-move-to-improve', 'wild-dice', 'With no move there is no movement die to replace.');
  const cost = orderCost(Math.max(1, moves), staffOrders, Number(wildMove));
  const { state, battlefield } = play;
  const refusal =
    cannotFormUp(state, battlefield, group) ??
    firstRefusal(order === 'disengage' ? group : [], (unit) => cannotBackAway(state, battlefield, unit)) ??
    cannotPay(state, side, cost);
  if (refusal) return refusal;
  pay(play, side, cost, order === 'disengage' ? 'disengaging' : (MOVE_WORDS[moves] ?? ''));
  return activateGroup(play, side, order, group, moves, wildMove);
}

export function activate(play: Play, side: Side, order: OrderOf<'Activate'>): Ruling {
  return orderGroup(play, side, 'moveAndFire', order);
}

export function disengage(play: Play, side: Side, order: OrderOf<'Disengage'>): Ruling {
  return orderGroup(play, side, 'disengage', order);
}

export function commitReserves(play: Play, side: Side, order: OrderOf<'CommitReserves'>): Ruling {
  const { state } = play;
  const group = gather(state, side, order);
  if (isRefusal(group)) return group;
  const onTable = group.find((unit) => unit.status !== 'reserve');
  if (onTable) return refuse('not-in-reserve', 'reserves', `${onTable.name} is already on the table.`);
  const cost = orderCost(1, order.staffOrders, Number(order.wildMove));
  const placements =
    cannotCommitReserves(state, side) ??
    cannotPay(state, side, cost) ??
    play.battlefield.entry(state, side, group, order.at);
  if (isRefusal(placements)) return placements;
  pay(play, side, cost, 'committing reserves');
  play.emit({ type: 'ReservesEntered', side, units: idsOf(group), placements });
  return activateGroup(play, side, 'commitReserves', group, RESERVE_MOVES, order.wildMove);
}
