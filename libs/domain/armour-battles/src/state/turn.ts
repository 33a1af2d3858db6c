import { withPose } from '@sandtable/battlefield';
import type { ForEach, TurnEvent } from '../schemas/events';
import type { State } from '../schemas/state';
import { changedState } from './copies';
import {
  changed,
  withArmies,
  withArmy,
  without,
  withNoUnit,
  withPulse,
  withTable,
  withUnits,
} from './updates';

export const evolveTurn: ForEach<TurnEvent, State, State> = {
  ArmiesMustered: ({ morale }, state) =>
    withArmies(state, (_, side) => ({ morale: morale[side], startingMorale: morale[side] })),
  Deployed({ side, placements, hidden }, state) {
    const placed = withTable(state, (table) =>
      placements.reduce((moved, { unit, pose }) => withPose(moved, unit, pose), table),
    );
    const concealed = withUnits(placed, 'all', (unit) =>
      unit.side === side ? { hidden: hidden.includes(unit.id) } : {},
    );
    return withArmy(concealed, side, { deployed: true });
  },
  BattleJoined: (_, state) => state,
  TurnBegan: ({ turn }, state) =>
    changedState(
      withArmies(state, (army) => ({
        staffOrders: army.staffOrders + army.staffOrdersNextTurn,
        instantOrders: 0,
        staffOrdersNextTurn: 0,
        hadLogistics: false,
        passed: false,
      })),
      {
        batteries: state.batteries.map((battery) => changed(battery, { resting: false })),
        turn,
        pulse: null,
        firstSide: null,
      },
    ),
  CommandRolled: ({ side, kept, failed }, state) => withArmy(state, side, { dice: kept, failed }),
  CommandTied: (_, state) => state,
  WildDiceGained: ({ side, dice }, state) =>
    withArmy(state, side, (army) => ({ dice: [...Array<number>(dice).fill(6), ...army.dice] })),
  InitiativeSettled: ({ first }, state) => changedState(state, { firstSide: first }),
  PulseBegan: ({ side, number, logistics, refreshed }, state) =>
    changedState(
      withArmy(refreshed ? withNoUnit(state, 'activated') : state, side, {
        hadLogistics: true,
      }),
      {
        pulse: { number, side, step: logistics ? 'logistics' : 'chain', chain: [], batteriesToFire: [] },
      },
    ),
  LogisticsEnded: ({ missions }, state) => withPulse(state, { step: 'chain', batteriesToFire: missions }),
  ChainPlayed: ({ side, dice }, state) =>
    withPulse(
      withArmy(state, side, (army) => ({ dice: without(army.dice, dice) })),
      { step: 'orders', chain: dice },
    ),
  CommandSpent({ side, fromChain, fromPool, staffOrders }, state) {
    const paid = withArmy(state, side, (army) => ({
      dice: without(army.dice, fromPool),
      staffOrders: army.staffOrders - staffOrders,
      instantOrders: Math.max(0, army.instantOrders - staffOrders),
    }));
    return withPulse(paid, ({ chain }) => ({ chain: without(chain, fromChain) }));
  },
  StaffRestocked: ({ side, gained, instant }, state) =>
    withArmy(state, side, (army) =>
      instant
        ? { staffOrders: army.staffOrders + gained, instantOrders: army.instantOrders + gained }
        : { staffOrdersNextTurn: army.staffOrdersNextTurn + gained },
    ),
  StaffOrdersLapsed: ({ side, lost }, state) =>
    withArmy(state, side, (army) => ({ staffOrders: army.staffOrders - lost, instantOrders: 0 })),
  PulseEnded: ({ side, passed }, state) =>
    withPulse(passed ? withArmy(state, side, { passed }) : state, { step: 'ended', chain: [] }),
  ObjectiveTaken: ({ objective, side }, state) =>
    changedState(state, {
      objectives: state.objectives.map((each) =>
        each.id === objective ? changed(each, { holder: side }) : each,
      ),
    }),
  TurnEnded: (_, state) =>
    withUnits(
      withArmies(state, () => ({ dice: [] })),
      'all',
      { fired: false, activated: false, stoodDown: false },
    ),
  GameEnded: ({ result }, state) => changedState(state, { ending: result }),
};
