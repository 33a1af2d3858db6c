import { idsOf, isRefusal, opponentOf, type Refusal, type Side } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import { cannotActivate, cannotFormUp, cannotJoin, readyUnits, unitsLedBy } from './command-groups';
import { ownUnit, repeatedIn, unitsOnTable } from './forces';
import { cannotPay, orderCost, pay } from './payment';
import type { Play, Ruling } from './play';
import { NO_BONUS, plainPool, rallyPool, type Bonus, type DicePool } from './pools';
import { refuse } from './refusals';

/** The other units that could rally with this leader. On a real table the player sees to the distance. */
export function rallyCandidates(state: State, battlefield: Battlefield, leader: Unit): Unit[] {
  return readyUnits(state, leader.side).filter(
    (unit) => unit.id !== leader.id && !cannotJoin(state, battlefield, leader, unit),
  );
}

/** The leader first. Unlike a group that moves, it can be of any size. */
export function rallyGroup(
  state: State,
  battlefield: Battlefield,
  leader: Unit,
  chosen: string[] | undefined,
): Unit[] | Refusal {
  if (!chosen)
    return [leader, ...battlefield.ralliedWith(leader, rallyCandidates(state, battlefield, leader))];
  const group = unitsLedBy(state, leader.side, leader.id, chosen);
  return isRefusal(group) ? group : (cannotFormUp(state, battlefield, group) ?? group);
}

export function rallyLeaders(state: State, battlefield: Battlefield, side: Side): Unit[] {
  const able = readyUnits(state, side).filter((unit) => !unit.suppressed);
  const disrupted = able.filter((unit) => unit.disruption > 0);
  return able.filter((leader) => disrupted.some((unit) => !cannotJoin(state, battlefield, leader, unit)));
}

export function rallyDiceOf(state: State, battlefield: Battlefield, unit: Unit, bonus: Bonus): DicePool {
  const situation = battlefield.rallySituation(state, unit);
  const line = state.rallyTable.find(({ within }) => situation.toEnemy <= (within ?? Infinity));
  return rallyPool(state.armies[unit.side].rallyDice, line?.target ?? 2, situation, bonus);
}

export function rally(play: Play, side: Side, { bonuses, staffOrders, ...order }: OrderOf<'Rally'>): Ruling {
  const { state, battlefield } = play;
  const leader = ownUnit(state, side, order.leader);
  if (isRefusal(leader)) return leader;
  if (leader.suppressed)
    return refuse(
      'suppressed',
      'rallying',
      `${leader.name} is suppressed, and cannot rally until that is removed.`,
    );
  const wildDice = bonuses.filter(({ wildDie }) => wildDie).length;
  if (wildDice > 1)
    return refuse('one-wild-die', 'wild-dice', `A rally order takes one wild die, not ${wildDice}.`);
  const cost = orderCost(1, staffOrders, wildDice);
  cost.staffOrders += bonuses.filter(({ staffOrder }) => staffOrder).length;
  const refusal =
    cannotActivate(state, leader) ??
    repeatedIn(bonuses.map(({ unit }) => unit)) ??
    cannotPay(state, side, cost);
  if (refusal) return refusal;

  const group = rallyGroup(state, battlefield, leader, order.units);
  if (isRefusal(group)) return group;
  const disrupted = group.filter((unit) => unit.disruption > 0);
  if (disrupted.length === 0)
    return refuse(
      'nothing-to-rally',
      'rallying',
      `No unit in the group of ${leader.name} has any Disruption.`,
    );
  const stray = bonuses.find(({ unit }) => !idsOf(disrupted).includes(unit));
  if (stray)
    return refuse(
      'not-rallying',
      'rallying',
      `${unitsOnTable(state, side).find(({ id }) => id === stray.unit)?.name ?? `"${stray.unit}"`} makes no rally roll with this order, so it can have no extra dice.`,
    );

  // Every measurement is taken before the first die.
  const attempts = disrupted.map((unit) => ({
    unit,
    pool: rallyDiceOf(state, battlefield, unit, bonuses.find((bonus) => bonus.unit === unit.id) ?? NO_BONUS),
  }));
  pay(play, side, cost, 'rallying');
  play.emit({ type: 'GroupRallied', side, units: idsOf(group) });
  for (const { unit, pool } of attempts) {
    const roll = play.test(side, `Rally of ${unit.name}`, pool, unit);
    const opposed = play.test(
      opponentOf(side),
      `Against the rally of ${unit.name}`,
      plainPool(unit.disruption),
      unit,
    );
    const removed = Math.min(unit.disruption, Math.max(0, roll.successes - opposed.successes));
    play.emit({ type: 'UnitRallied', unit: unit.id, roll, opposed, removed });
  }
  return undefined;
}

export function removeSuppression(play: Play, side: Side, order: OrderOf<'RemoveSuppression'>): Ruling {
  const unit = ownUnit(play.state, side, order.unit);
  if (isRefusal(unit)) return unit;
  if (!unit.suppressed) return refuse('not-suppressed', 'suppression', `${unit.name} is not suppressed.`);
  const cost = orderCost(1, order.staffOrders);
  const refusal = cannotPay(play.state, side, cost);
  if (refusal) return refusal;
  pay(play, side, cost, 'removing suppression');
  return play.emit({ type: 'SuppressionRemoved', unit: unit.id });
}
