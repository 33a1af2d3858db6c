import { armourBattles } from '@sandtable/armour-battles';
import {
  bySide,
  LocalBattle,
  simulate,
  standardSetup,
  type Bot,
  type Entry,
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
export function longBattle(entries: number): Entry[] {
  const scenario = armourBattles.scenarios[0]!;
  const sides = bySide((side) => ({ ...scenario.sides[side], commandDice: 20, morale: 1000 }));
  const setup = standardSetup(armourBattles, { ...scenario, sides, turnLimit: 100 });
  return simulate(armourBattles as Ruleset, setup, { blue: wanderer, red: wanderer }, 1, (local) => {
    if (local.battle.seq % 8 === 0) offerDraw(local);
    if (local.battle.seq >= entries) local.give('blue', { type: 'Concede' });
  }).entries;
}

/** A battle of one declined draw, and the same with that draw repeated to so many entries, which would not verify. */
export function stretchedBattle(length: number): { short: Entry[]; long: Entry[] } {
  const ruleset = armourBattles as Ruleset;
  const local = new LocalBattle(ruleset, standardSetup(ruleset, ruleset.scenarios[0]!), 'a'.repeat(64));
  for (const side of ['blue', 'red'] as const) local.give(side, { type: 'Deploy', units: [] });
  const start = local.entries.length;
  offerDraw(local);
  local.give('blue', { type: 'Concede' });
  const short = local.entries;
  const draws = Array.from({ length }, (_, index) => short[start + (index % 2)]!);
  const long = [...short.slice(0, start), ...draws, ...short.slice(start + 2)];
  return { short, long: long.map((entry, index) => ({ ...entry, seq: index + 1 })) };
}
