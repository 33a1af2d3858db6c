import { counted, SIDES, type Fact, type Side } from '@sandtable/battle';
import type { Event } from '../schemas/events';
import type { State } from '../schemas/state';
import { COMMAND_DICE, STAFF_ORDERS } from './measures';

function discarded(side: Side, amount: number): Fact[] {
  if (amount === 0) return [];
  const what = `discarded ${counted(amount, 'Command Die', COMMAND_DICE)} unused`;
  return [
    { type: 'Resource', side, name: COMMAND_DICE, wasted: amount },
    { type: 'Missed', side, kind: 'command', piece: null, amount, what },
  ];
}

function unfired(side: Side, units: string[], what: string): Fact[] {
  return units.map((piece) => ({ type: 'Missed', side, kind: 'shot', piece, amount: 1, what }));
}

export function commandFacts(event: Event, before: State, after: State): Fact[] {
  switch (event.type) {
    // Not counted as they are rolled, since a tie is rolled again.
    case 'InitiativeSettled':
      return SIDES.map((side) => ({
        type: 'Resource',
        side,
        name: COMMAND_DICE,
        gained: after.armies[side].dice.length,
      }));
    case 'CommandSpent': {
      const { side, fromChain, fromPool, staffOrders } = event;
      return [
        { type: 'Resource', side, name: COMMAND_DICE, spent: fromChain.length + fromPool.length },
        { type: 'Resource', side, name: STAFF_ORDERS, spent: staffOrders },
      ];
    }
    case 'StaffRestocked':
      return [{ type: 'Resource', side: event.side, name: STAFF_ORDERS, gained: event.gained }];
    case 'StaffOrdersLapsed':
      return [{ type: 'Resource', side: event.side, name: STAFF_ORDERS, wasted: event.lost }];
    case 'HeadquartersSet': {
      const { side } = event;
      const stock = ({ armies }: State): number =>
        armies[side].staffOrders + armies[side].staffOrdersNextTurn;
      return [{ type: 'Resource', side, name: STAFF_ORDERS, gained: stock(after) - stock(before) }];
    }
    case 'PulseEnded':
      return discarded(event.side, event.discarded.length);
    // Dice are left only when both sides failed, which is nobody's oversight.
    case 'TurnEnded':
      return SIDES.map((side) => ({
        type: 'Resource',
        side,
        name: COMMAND_DICE,
        wasted: before.armies[side].dice.length,
      }));
    case 'ActivationEnded':
      return unfired(event.side, event.unfired, 'had a target in range and did not fire');
    case 'FireHeld':
      return unfired(event.side, event.units, 'passed up opportunity fire');
    default:
      return [];
  }
}
