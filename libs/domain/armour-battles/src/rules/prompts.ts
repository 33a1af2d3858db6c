import { idsOf, SIDES, type Side } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import { silentBattlefield } from '../battlefield/battlefield-for';
import type { Prompt, PromptOf } from '../schemas/prompts';
import type { State } from '../schemas/state';
import { activationOptions } from './activation';
import { cannotCall } from './artillery';
import { defenceOptions } from './attacks';
import { chainsIn } from './command-dice';
import { cannotCommitReserves, readyUnits } from './command-groups';
import { decisionsIn, STEP_WORDS, type Decision } from './decision';
import { missionsOf, unitsOnTable } from './forces';
import { bonusOpenTo, chainOf, wildDiceOf } from './payment';
import { sixesIn } from './pools';
import { hasStaffPulse, restockWith } from './pulses';
import { rallyLeaders } from './rally';

type OrderOptions = Omit<PromptOf<'OrdersPrompt'>, 'type' | 'seat' | 'required' | 'text'>;

export function orderOptions(state: State, battlefield: Battlefield, side: Side): OrderOptions {
  const dice = chainOf(state, side).length;
  const { staffOrders } = state.armies[side];
  const ifPaid = (items: { id: string }[]): string[] => (dice + staffOrders > 0 ? idsOf(items) : []);
  const reserves = state.units.filter((unit) => unit.side === side && unit.status === 'reserve');
  const canEnter =
    reserves.length > 0 &&
    !cannotCommitReserves(state, side) &&
    battlefield.hasRoomToEnter(state, side, reserves);
  const canCall = staffOrders > 0 && unitsOnTable(state, side).some((unit) => !unit.suppressed);
  return {
    dice,
    staffOrders,
    wildDice: wildDiceOf(state, side),
    ready: ifPaid(readyUnits(state, side)),
    reserves: ifPaid(canEnter ? reserves : []),
    rallyLeaders: ifPaid(rallyLeaders(state, battlefield, side)),
    suppressed: ifPaid(unitsOnTable(state, side).filter((unit) => unit.suppressed)),
    canRestock: dice > 1 && restockWith(state, side, 2).gained > 0,
    canPass: state.armies[side].dice.length === 0 && hasStaffPulse(state.armies, side),
    batteries: idsOf(
      state.batteries.filter((battery) => canCall && battery.side === side && !cannotCall(battery)),
    ),
    missions: idsOf(missionsOf(state, side)),
  };
}

function promptFor(state: State, battlefield: Battlefield, { side, step, required }: Decision): Prompt {
  const asked = { seat: side, required, text: STEP_WORDS[step] };
  const { staffOrders, dice } = state.armies[side];
  const bonus = bonusOpenTo(state, side);
  const missions = idsOf(missionsOf(state, side));
  const exposed = state.exposure?.unit ?? '';
  switch (step) {
    case 'deploy':
      return { type: 'DeployPrompt', ...asked };
    case 'maintain':
      return {
        type: 'MaintainPrompt',
        ...asked,
        batteries: missions,
        most: Math.min(staffOrders, missions.length),
      };
    case 'logistics':
      return { type: 'LogisticsPrompt', ...asked, missions, canAdjust: staffOrders > 0 };
    case 'chain':
      return { type: 'ChainPrompt', ...asked, chains: chainsIn(dice) };
    case 'orders':
      return { type: 'OrdersPrompt', ...asked, ...orderOptions(state, battlefield, side) };
    case 'activation': {
      const canEnd = state.activation?.order !== 'disengage';
      return {
        type: 'ActivationPrompt',
        ...asked,
        ...bonus,
        units: activationOptions(state, battlefield),
        canEnd,
      };
    }
    case 'opportunity':
      return {
        type: 'OpportunityPrompt',
        ...asked,
        ...bonus,
        target: exposed,
        chances: state.exposure?.chances ?? [],
      };
    case 'confirm':
      return { type: 'ConfirmPrompt', ...asked, unit: exposed };
    case 'defend': {
      const attack = state.attacks.at(-1);
      if (!attack?.roll) throw new Error('No attack is waiting for a Reaction Check.');
      const hits = { unit: attack.target, hits: attack.roll.successes, sixes: sixesIn(attack.roll) };
      return { type: 'DefencePrompt', ...asked, ...hits, ...defenceOptions(state, battlefield, attack) };
    }
  }
}

function standingPrompts(state: State, battlefield: Battlefield, seat: Side): Prompt[] {
  const units = state.units.filter((unit) => unit.side === seat && unit.status !== 'dispersed');
  const mayDeclare = state.turn > 0 && !battlefield.cannotDeclareSpotted();
  const hidden = mayDeclare ? units.filter((unit) => unit.hidden) : [];
  const prompts: Prompt[] = [
    {
      type: 'StandingOrdersPrompt',
      seat,
      required: false,
      text: 'leave standing orders',
      units: idsOf(units),
    },
  ];
  if (hidden.length > 0)
    prompts.push({
      type: 'SpottedPrompt',
      seat,
      required: false,
      text: 'declare a unit spotted',
      units: idsOf(hidden),
    });
  return prompts;
}

// The referee asks for one state's prompts to say who is awaited, and then again for each player or bot.
const known = new WeakMap<State, Prompt[]>();

export function prompts(state: State): Prompt[] {
  let found = known.get(state);
  if (!found) known.set(state, (found = promptsIn(state)));
  return found;
}

function promptsIn(state: State): Prompt[] {
  if (state.ending) return [];
  const battlefield = silentBattlefield(state);
  return [
    ...decisionsIn(state, battlefield).map((decision) => promptFor(state, battlefield, decision)),
    ...SIDES.flatMap((side) => standingPrompts(state, battlefield, side)),
  ];
}
