import { counted, type Side } from '@sandtable/battle';
import type { State } from '../schemas/state';
import type { Play, Ruling } from './play';
import { countOf, type Bonus } from './pools';
import { refuse } from './refusals';

export const WILD = 6;

export interface Cost {
  chainDice: number;
  wildDice: number;
  staffOrders: number;
}

export const ONE_STAFF_ORDER: Cost = { chainDice: 0, wildDice: 0, staffOrders: 1 };

/** An order that costs `total`, of which Staff Orders pay as much as the player says. */
export function orderCost(total: number, staffOrders: number, wildDice = 0): Cost {
  const fromStaff = Math.min(total, staffOrders);
  return { chainDice: total - fromStaff, wildDice, staffOrders: fromStaff };
}

export function bonusCost({ wildDie, staffOrder }: Bonus): Cost {
  return { chainDice: 0, wildDice: Number(wildDie), staffOrders: Number(staffOrder) };
}

/** In rising order, so that 6s are spent last. */
export function chainOf(state: State, side: Side): number[] {
  return state.pulse?.side === side ? state.pulse.chain : [];
}

export function wildDiceOf(state: State, side: Side): number {
  return countOf(WILD, state.armies[side].dice) + countOf(WILD, chainOf(state, side));
}

export function bonusOpenTo(state: State, side: Side): Bonus {
  return { wildDie: wildDiceOf(state, side) > 0, staffOrder: state.armies[side].staffOrders > 0 };
}

export function cannotPay(state: State, side: Side, cost: Cost): Ruling {
  const chain = chainOf(state, side);
  const { staffOrders, staffOrdersNextTurn } = state.armies[side];
  if (cost.chainDice > chain.length) {
    const message = `That takes ${counted(cost.chainDice, 'die', 'dice')}; the chain has ${counted(chain.length, 'die', 'dice')} left.`;
    return refuse('too-few-dice', 'command-pulses', message);
  }
  if (cost.staffOrders > staffOrders) {
    const later =
      staffOrdersNextTurn > 0 ? ` The ${staffOrdersNextTurn} stocked this turn must wait for the next.` : '';
    const message = `That takes ${counted(cost.staffOrders, 'Staff Order')}; you have ${staffOrders}.${later}`;
    return refuse('too-few-staff-orders', 'staff-orders', message);
  }
  const spare = wildDiceOf(state, side) - countOf(WILD, chain.slice(0, cost.chainDice));
  if (cost.wildDice <= spare) return undefined;
  return refuse(
    'too-few-wild-dice',
    'wild-dice',
    `That takes ${counted(cost.wildDice, 'wild die', 'wild dice')}; you have ${spare} to spare.`,
  );
}

/** A wild die comes from the unplayed 6s first, since those in the chain were put there to give orders. */
export function pay(play: Play, side: Side, cost: Cost, purpose: string): void {
  if (cost.chainDice + cost.wildDice + cost.staffOrders === 0) return;
  const sixes = (count: number): number[] => Array<number>(count).fill(WILD);
  const unplayed = Math.min(cost.wildDice, countOf(WILD, play.state.armies[side].dice));
  play.emit({
    type: 'CommandSpent',
    side,
    purpose,
    fromChain: [...chainOf(play.state, side).slice(0, cost.chainDice), ...sixes(cost.wildDice - unplayed)],
    fromPool: sixes(unplayed),
    staffOrders: cost.staffOrders,
  });
}
