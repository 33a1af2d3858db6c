// Version 0.1.0 plays this too, so it may import only what that had.
import { armourBattles, type Scenario } from '@sandtable/armour-battles';
import {
  bySide,
  simulate,
  standardSetup,
  type Bot,
  type Entry,
  type LocalBattle,
  type Ruleset,
} from '@sandtable/battle';

const AVOIDED = ['Fire', 'OpportunityFire', 'Withdraw', 'EndPulse', 'EndActivation'];

/** Plays at random, but drives about instead of fighting, so that neither army breaks. */
const wanderer: Bot = {
  name: 'wanderer',
  choose(view, prompts, random) {
    const orders = prompts
      .filter(({ required }) => required)
      .flatMap((prompt) => (armourBattles as Ruleset).candidates(view, prompt));
    const peaceful = orders.filter(({ type }) => !AVOIDED.includes(type));
    const harmless = orders.filter(({ type }) => type.startsWith('End'));
    return random.pick([peaceful, harmless].find(({ length }) => length > 0) ?? orders);
  },
};

/** Two cheap entries, each with a row of its own in the timeline. */
function offerDraw(local: LocalBattle): void {
  local.give('blue', { type: 'OfferDraw' });
  local.give('red', { type: 'AnswerDraw', accept: false });
}

/** A battle of this many entries. The longest scenario allowed gives only 8,000, so a quarter are about draws. */
export function manoeuvres(entries: number): Entry[] {
  const scenario = armourBattles.scenarios[0] as Scenario;
  const sides = bySide((side) => ({ ...scenario.sides[side], commandDice: 20, morale: 1000 }));
  const setup = standardSetup(armourBattles, { ...scenario, sides, turnLimit: 100 });
  return simulate(armourBattles as Ruleset, setup, { blue: wanderer, red: wanderer }, 1, (local) => {
    if (local.battle.seq % 8 === 0) offerDraw(local);
    if (local.battle.seq >= entries) local.give('blue', { type: 'Concede' });
  }).entries;
}
