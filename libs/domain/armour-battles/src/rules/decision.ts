import { opponentOf, SIDES, type Side } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { State } from '../schemas/state';
import { unitOf } from './forces';

export type Step =
  | 'deploy'
  | 'maintain'
  | 'defend'
  | 'opportunity'
  | 'confirm'
  | 'activation'
  | 'logistics'
  | 'chain'
  | 'orders';

export interface Decision {
  side: Side;
  step: Step;
  required: boolean;
}

function awaits(side: Side, step: Step): Decision {
  return { side, step, required: true };
}

/** What the game is waiting for. Prompts are built from this, and orders are checked against it. */
export function decisionsIn(state: State, battlefield: Battlefield): Decision[] {
  if (state.ending) return [];
  if (state.turn === 0)
    return SIDES.filter((side) => !state.armies[side].deployed).map((side) => awaits(side, 'deploy'));

  const lapsing = SIDES.filter((side) =>
    state.batteries.some((battery) => battery.side === side && battery.mission?.lapsing),
  );
  if (lapsing.length > 0) return lapsing.map((side) => awaits(side, 'maintain'));

  const attack = state.attacks.at(-1);
  if (attack?.roll) return [awaits(unitOf(state, attack.target).side, 'defend')];

  const { pulse, exposure } = state;
  if (!pulse || pulse.step === 'ended') return [];
  if (exposure) {
    const watcher = opponentOf(pulse.side);
    if (!battlefield.confirmsMoves) return [awaits(watcher, 'opportunity')];
    // The mover goes on unless their opponent speaks up.
    return [awaits(pulse.side, 'confirm'), { side: watcher, step: 'opportunity', required: false }];
  }
  return [awaits(pulse.side, state.activation ? 'activation' : pulse.step)];
}

export const STEP_WORDS: Record<Step, string> = {
  deploy: 'deploy',
  maintain: 'choose which fire missions to maintain',
  defend: 'make a Reaction Check',
  opportunity: 'take opportunity fire or hold it',
  confirm: 'confirm the move or shot',
  activation: 'move and fire the active group',
  logistics: 'attend to fire missions',
  chain: 'play a Dice Chain',
  orders: 'give orders',
};
