import type { Pulse } from '../schemas/state';
import { activationOptions, endActivation, hasMoveLeft } from './activation';
import { endLogistics, fireMission } from './artillery';
import { advanceAttack } from './attacks';
import { missionsOf } from './forces';
import { spot } from './hidden-units';
import { withdraw } from './movement';
import { advanceExposure } from './opportunity-fire';
import { chainOf } from './payment';
import type { Play } from './play';
import { orderOptions } from './prompts';
import { beginPulse, endPulse, lapseInstantOrders, nextToPulse, playOnlyChain } from './pulses';
import { endTurn } from './victory';

function advanceActivation(play: Play, { side }: Pulse): boolean {
  // That is a choice already, and needs no look for targets.
  if (hasMoveLeft(play.state)) return false;
  const options = activationOptions(play.state, play.battlefield);
  const noChoice = options.find(({ stops }) => stops.length === 1);
  if (noChoice) withdraw(play, side, { type: 'Withdraw', unit: noChoice.unit });
  else if (options.length === 0) endActivation(play, side);
  else return false;
  return true;
}

function hasOrderToGive({ state, battlefield }: Play, { side }: Pulse): boolean {
  // Ending the pulse unasked would tell the enemy that no hidden unit is left to order.
  if (state.armies[side].mayHide) return chainOf(state, side).length + state.armies[side].staffOrders > 0;
  const { ready, reserves, suppressed, batteries, canRestock } = orderOptions(state, battlefield, side);
  return canRestock || [ready, reserves, suppressed, batteries].some((list) => list.length > 0);
}

function advancePulse(play: Play, pulse: Pulse): boolean {
  const [battery] = pulse.batteriesToFire;
  if (battery !== undefined) fireMission(play, battery);
  else if (play.state.activation) return advanceActivation(play, pulse);
  else if (pulse.step === 'chain') return playOnlyChain(play, pulse.side);
  else if (pulse.step === 'logistics' && missionsOf(play.state, pulse.side).length === 0)
    endLogistics(play, pulse.side);
  else if (pulse.step === 'orders' && !hasOrderToGive(play, pulse)) endPulse(play, pulse.side);
  else return false;
  return true;
}

/** Does the next thing that needs no player. False when there is no such thing. */
function advance(play: Play): boolean {
  const { ending, turn, batteries, attacks, exposure, pulse } = play.state;
  if (ending || turn === 0 || batteries.some(({ mission }) => mission?.lapsing)) return false;

  const attack = attacks.at(-1);
  const awaitsReplies = attack?.replies === 'simultaneous' && exposure !== null;
  if (attack && !awaitsReplies) return advanceAttack(play, attack);
  if (exposure) return advanceExposure(play, exposure);
  if (pulse && pulse.step !== 'ended') return advancePulse(play, pulse);

  const side = nextToPulse(play.state);
  if (side) beginPulse(play, side);
  else {
    lapseInstantOrders(play);
    endTurn(play);
  }
  return true;
}

/** Plays on after an order until somebody has a real choice to make. */
export function proceed(play: Play): void {
  do {
    if (play.state.turn > 0) spot(play);
  } while (advance(play));
}
