import { counted, listed, opponentOf, type Side } from '@sandtable/battle';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import { chainsIn } from './command-dice';
import { missionsOf } from './forces';
import { cannotPay, chainOf, orderCost, pay, WILD } from './payment';
import type { Play, Ruling } from './play';
import { countOf } from './pools';
import { refuse } from './refusals';

/** The sides alternate while both have dice. Each has one pulse at least, for logistics and Staff Orders. */
export function nextToPulse({ pulse, firstSide, armies }: State): Side | undefined {
  if (!firstSide) return undefined;
  const inTurn = pulse ? [opponentOf(pulse.side), pulse.side] : [firstSide];
  return inTurn.find((side) => armies[side].dice.length > 0 || !armies[side].hadLogistics);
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

export function endPulse(play: Play, side: Side): Ruling {
  return play.emit({ type: 'PulseEnded', side, discarded: chainOf(play.state, side) });
}

/** A side that has lost Command Dice keeps any excess, but can add none. */
export function roomForStaffOrders(state: State, side: Side): number {
  const { commandDice, staffOrders, staffOrdersNextTurn } = state.armies[side];
  return Math.max(0, commandDice - staffOrders - staffOrdersNextTurn);
}

export function restock(play: Play, side: Side, { dice }: OrderOf<'Restock'>): Ruling {
  const { state } = play;
  const cost = orderCost(dice, 0);
  const refusal = cannotPay(state, side, cost);
  if (refusal) return refusal;
  const room = roomForStaffOrders(state, side);
  if (room === 0) {
    const { commandDice } = state.armies[side];
    return refuse(
      'staff-full',
      'staff-orders',
      `You can store ${counted(commandDice, 'Staff Order')}, one for each Command Die, and have no room.`,
    );
  }
  const instant = countOf(WILD, chainOf(state, side).slice(0, dice)) === dice;
  pay(play, side, cost, 'briefing the staff');
  return play.emit({ type: 'StaffRestocked', side, gained: Math.min(room, dice - 1), instant });
}
