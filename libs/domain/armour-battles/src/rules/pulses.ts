import { counted, listed, opponentOf, SIDES, type Side } from '@sandtable/battle';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import { chainsIn } from './command-dice';
import { missionsOf } from './forces';
import { cannotPay, chainOf, orderCost, pay, WILD } from './payment';
import type { Play, Ruling } from './play';
import { countOf } from './pools';
import { refuse } from './refusals';

/**
 * The sides alternate until no dice are left. One that runs out first keeps its pulses while it has Staff Orders
 * and has not passed. Each has one pulse at least, for its logistics.
 */
export function nextToPulse({ pulse, firstSide, armies }: State): Side | undefined {
  if (!firstSide) return undefined;
  const inTurn = pulse ? [opponentOf(pulse.side), pulse.side] : [firstSide];
  return inTurn.find((side) => {
    const { dice, hadLogistics } = armies[side];
    return dice.length > 0 || !hadLogistics || hasStaffPulse(armies, side);
  });
}

/** Whether Staff Orders alone would get a side another pulse. */
export function hasStaffPulse(armies: State['armies'], side: Side): boolean {
  const { staffOrders, passed } = armies[side];
  return staffOrders > 0 && !passed && armies[opponentOf(side)].dice.length > 0;
}

export function beginPulse(play: Play, side: Side): void {
  const { pulse, armies, oncePerTurn } = play.state;
  const logistics = !armies[side].hadLogistics && missionsOf(play.state, side).length > 0;
  play.emit({
    type: 'PulseBegan',
    side,
    number: (pulse?.number ?? 0) + 1,
    logistics,
    refreshed: !oncePerTurn,
  });
}

/** Plays the chain when there is nothing to choose between. */
export function playOnlyChain(play: Play, side: Side): boolean {
  const { dice } = play.state.armies[side];
  if (chainsIn(dice).length > 1) return false;
  play.emit({ type: 'ChainPlayed', side, dice });
  return true;
}

export function playChain(play: Play, side: Side, { face, sixes }: OrderOf<'PlayChain'>): Ruling {
  const { dice } = play.state.armies[side];
  if (!dice.includes(face))
    return refuse('no-such-chain', 'command-pulses', `You have no ${face}; your dice are ${listed(dice)}.`);
  const wild = dice.filter((each) => each === WILD);
  if (face !== WILD && sixes > wild.length) {
    return refuse(
      'too-few-wild-dice',
      'wild-dice',
      `You have ${counted(wild.length, 'wild die', 'wild dice')}, not ${sixes}.`,
    );
  }
  const joined = face === WILD ? [] : wild.slice(0, sixes);
  return play.emit({ type: 'ChainPlayed', side, dice: [...dice.filter((each) => each === face), ...joined] });
}

export function endPulse(play: Play, side: Side, { pass }: { pass?: boolean } = {}): Ruling {
  const discarded = chainOf(play.state, side);
  return play.emit({ type: 'PulseEnded', side, discarded, ...(pass && { passed: true }) });
}

/** Instant Staff Orders are not stored. A side that has lost Command Dice keeps any excess, but can add none. */
export function roomForStaffOrders(state: State, side: Side): number {
  const { commandDice, staffOrders, instantOrders, staffOrdersNextTurn } = state.armies[side];
  return Math.max(0, commandDice - (staffOrders - instantOrders) - staffOrdersNextTurn);
}

/** What the next `dice` of the chain would buy. */
export function restockWith(state: State, side: Side, dice: number): { gained: number; instant: boolean } {
  const instant = countOf(WILD, chainOf(state, side).slice(0, dice)) === dice;
  return { gained: instant ? dice - 1 : Math.min(dice - 1, roomForStaffOrders(state, side)), instant };
}

export function restock(play: Play, side: Side, { dice }: OrderOf<'Restock'>): Ruling {
  const { state } = play;
  const cost = orderCost(dice, 0);
  const refusal = cannotPay(state, side, cost);
  if (refusal) return refusal;
  const { gained, instant } = restockWith(state, side, dice);
  if (gained === 0) {
    const { commandDice } = state.armies[side];
    return refuse(
      'staff-full',
      'staff-orders',
      `You can store ${counted(commandDice, 'Staff Order')}, one for each Command Die, and have no room.`,
    );
  }
  pay(play, side, cost, 'briefing the staff');
  return play.emit({ type: 'StaffRestocked', side, gained, instant });
}

/** At the end of the turn, unused instant Staff Orders are kept only if there is room to store them. */
export function lapseInstantOrders(play: Play): void {
  for (const side of SIDES) {
    const lost = play.state.armies[side].instantOrders - roomForStaffOrders(play.state, side);
    if (lost > 0) play.emit({ type: 'StaffOrdersLapsed', side, lost });
  }
}
