import { isRefusal, opponentOf, totalOf, type Refusal, type Side } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import type { Battery } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import { batteryOf, missionsOf, repeatedIn } from './forces';
import { cannotPay, ONE_STAFF_ORDER, pay } from './payment';
import type { Play, Ruling } from './play';
import { NO_BONUS, plainPool, pool } from './pools';
import { refuse } from './refusals';

export const LONGEST_ADJUSTMENT = inches(4);
export const DELAY_DICE = 3;
export const ON_TARGET = 5;
const LEAST_DEVIATION = 3;

function ownBattery(state: State, side: Side, id: string): Battery | Refusal {
  const battery = state.batteries.find((each) => each.id === id && each.side === side);
  return battery ?? refuse('no-such-battery', 'artillery-and-smoke', `You have no battery "${id}".`);
}

function ownMission(state: State, side: Side, id: string): Battery | Refusal {
  const battery = ownBattery(state, side, id);
  return isRefusal(battery) || battery.mission
    ? battery
    : refuse('no-mission', 'artillery-and-smoke', `${battery.name} has no mission.`);
}

export function cannotCall({ name, mission, resting }: Battery): Ruling {
  if (mission) return refuse('battery-busy', 'artillery-and-smoke', `${name} already has a mission.`);
  return resting
    ? refuse('battery-resting', 'artillery-and-smoke', `${name} can take a new mission next turn.`)
    : undefined;
}

function deviate(play: Play, { id: battery, side }: Battery): void {
  const accuracy = play.test(side, 'Deviation', pool({ dice: 1, target: ON_TARGET }));
  const rolls = [accuracy];
  let [deviation, bearing] = [0, 0];
  if (accuracy.successes === 0) {
    const distance = play.roll(side, 'Distance of deviation', 1);
    const direction = play.roll(side, 'Direction of deviation', 2);
    // Two dice read in turn give 36 equally likely directions.
    bearing = 10 * direction.faces.reduce((sector, face) => sector * 6 + face - 1, 0);
    deviation = inches(totalOf(distance) + LEAST_DEVIATION);
    rolls.push(distance, direction);
  }
  const marker = play.battlefield.markerAfter(play.state, battery, bearing, deviation);
  play.emit({ type: 'FireForEffectBegan', battery, rolls, deviation, bearing, marker });
}

function isAnswered(play: Play, { id: battery, side }: Battery): boolean {
  const roll = play.test(side, 'Artillery Response Dice', plainPool(play.state.armies[side].responseDice));
  const opposed = play.test(opponentOf(side), 'Against the call for fire', plainPool(DELAY_DICE));
  const answered = roll.successes > opposed.successes;
  play.emit({ type: 'ResponseRolled', battery, roll, opposed, answered });
  return answered;
}

/** Raises the battery if it has not answered yet, then declares its attack on each unit under the marker. */
export function fireMission(play: Play, id: string): void {
  const battery = batteryOf(play.state, id);
  if (!battery.mission?.forEffect) {
    if (!isAnswered(play, battery)) return;
    deviate(play, battery);
  }
  play.emit({ type: 'BarrageFell', battery: id, marker: play.battlefield.markerAfter(play.state, id, 0, 0) });
  if (battery.mission?.kind === 'smoke') return;
  for (const target of play.battlefield.underFire(play.state, battery).toReversed()) {
    const attack = {
      side: battery.side,
      firer: id,
      target,
      aim: null,
      moves: 0,
      ambush: false,
      scoot: false,
      roll: null,
    };
    play.emit({
      type: 'AttackDeclared',
      attack: { ...attack, ...NO_BONUS, kind: 'artillery', replies: 'never' },
    });
  }
}

export function callMission(play: Play, side: Side, order: OrderOf<'CallMission'>): Ruling {
  const { state } = play;
  const battery = ownBattery(state, side, order.battery);
  if (isRefusal(battery)) return battery;
  const marker =
    cannotCall(battery) ??
    cannotPay(state, side, ONE_STAFF_ORDER) ??
    play.battlefield.observed(state, battery, order.at);
  if (isRefusal(marker)) return marker;
  pay(play, side, ONE_STAFF_ORDER, 'a fire mission');
  play.emit({ type: 'MissionCalled', battery: battery.id, kind: order.kind, marker });
  fireMission(play, battery.id);
  return undefined;
}

export function adjustMission(play: Play, side: Side, order: OrderOf<'AdjustMission'>): Ruling {
  const { state } = play;
  const battery = ownMission(state, side, order.battery);
  if (isRefusal(battery)) return battery;
  const marker =
    cannotPay(state, side, ONE_STAFF_ORDER) ??
    play.battlefield.observed(state, battery, order.to, LONGEST_ADJUSTMENT);
  if (isRefusal(marker)) return marker;
  pay(play, side, ONE_STAFF_ORDER, 'adjusting fire');
  return play.emit({ type: 'MissionAdjusted', battery: battery.id, marker });
}

export function cancelMission(play: Play, side: Side, order: OrderOf<'CancelMission'>): Ruling {
  const battery = ownMission(play.state, side, order.battery);
  return isRefusal(battery)
    ? battery
    : play.emit({ type: 'MissionEnded', battery: battery.id, cancelled: true });
}

export function maintainMissions(play: Play, side: Side, { batteries }: OrderOf<'MaintainMissions'>): Ruling {
  const cost = { ...ONE_STAFF_ORDER, staffOrders: batteries.length };
  const refusal =
    repeatedIn(batteries) ??
    batteries.map((id) => ownMission(play.state, side, id)).find(isRefusal) ??
    cannotPay(play.state, side, cost);
  if (refusal) return refusal;
  pay(play, side, cost, 'maintaining fire');
  for (const { id: battery } of missionsOf(play.state, side)) {
    play.emit(
      batteries.includes(battery)
        ? { type: 'MissionMaintained', battery }
        : { type: 'MissionEnded', battery, cancelled: false },
    );
  }
  return undefined;
}

export function endLogistics(play: Play, side: Side): Ruling {
  return play.emit({
    type: 'LogisticsEnded',
    side,
    missions: missionsOf(play.state, side).map(({ id }) => id),
  });
}
