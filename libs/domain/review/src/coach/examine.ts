import { canonical, type Game, type Steps } from '@sandtable/battle';
import type { EngineRuleset, Estimate, Plan } from '@sandtable/engine';
import type { Mistake } from './coach-shapes';
import { adviceFor, rivalsAmong, type Played } from './decision';
import { salvageOf } from './salvage';
import { sentenceFor } from './sentences';
import { Trial, type Meter, type Decision } from './trial';

// House values.
/** Less than this is not worth a player's attention. */
export const LEAST_COST = 0.02;
const MOST_RIVALS = 4;
const CHOOSING_ROUNDS = 3;
/** The first two choices are likelier to be right than a few rounds can show, so another must lead them by this much. */
const HEAD_STARTS = [0.04, 0.03];
/** After so many rounds, a gain is proved at `sure` standard errors, and given up below `hopeless`. */
const LOOKS = [
  { rounds: 6, sure: Infinity, hopeless: -0.3 },
  { rounds: 12, sure: 2.8, hopeless: 0.6 },
  { rounds: 20, sure: 2.4, hopeless: 1.1 },
  { rounds: 30, sure: 2.2, hopeless: 1.5 },
  { rounds: 42, sure: 2, hopeless: Infinity },
];

/** The second plan's gain, less its error: the gains that pass a test tend to be those that the dice flattered. */
export function costIn<G extends Game>(trial: Trial<G>): number {
  const { mean, error } = trial.gainOf(1);
  return Math.min(1, mean - error);
}

/** Plays rounds until the second plan is proved better than the first, or there is no hope of that. */
export function* confirm<G extends Game>(trial: Trial<G>): Steps<boolean> {
  for (const { rounds, sure, hopeless } of LOOKS) {
    while (trial.tried < rounds) yield trial.playRound();
    if (trial.rounds < rounds / 2) return false;
    const { mean, error } = trial.gainOf(1);
    if (costIn(trial) >= LEAST_COST && sure < Infinity && mean >= sure * error) return true;
    if (mean + error < LEAST_COST || mean < hopeless * error) return false;
  }
  return false;
}

/** The seed that confirms a mistake. The puzzle uses it too, so that their figures agree. */
export function confirmingSeed(played: Game['order']): string {
  return `confirm:${canonical(played)}`;
}

/** What might have been done in place of an order, the likeliest first. */
export function rivalsOf<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  played: G['order'],
): Plan<G>[] {
  const plans = [
    ...adviceFor(ruleset, decision, played),
    ...ruleset.engine.plans(decision.view, decision.prompts),
  ];
  return rivalsAmong(ruleset, decision, plans, played).slice(0, MOST_RIVALS);
}

/** The best of some plans by a few rounds, with the worse half dropping out midway. */
export function* choose<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  plans: readonly Plan<G>[],
  meter?: Meter,
): Steps<Plan<G> | undefined> {
  let left = plans.map((plan, index) => ({ plan, score: HEAD_STARTS[index] ?? 0 }));
  for (let heat = 0; left.length > 1; heat++) {
    const trial = new Trial(
      ruleset,
      decision,
      left.map(({ plan }) => plan),
      `choose:${heat}`,
      meter,
    );
    while (trial.tried < CHOOSING_ROUNDS) yield trial.playRound();
    left = left
      .map(({ plan, score }, index) => ({ plan, score: score + trial.meanOf(index) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.ceil(left.length / 2));
  }
  return left[0]?.plan;
}

export interface Finding {
  /** The best rival's gain over the order, on rollouts that had no part in choosing it. */
  gain: Estimate;
  mistake?: Mistake;
}

/** Tries one plan against the order that was played, on fresh dice. */
function* prove<G extends Game>(
  ruleset: EngineRuleset<G>,
  played: Played<G>,
  better: Plan<G>,
  meter: Meter,
): Steps<Finding | undefined> {
  const { seq, turn, nth, side, view, order } = played;
  const plans = [ruleset.engine.planOf(view, order), better];
  const trial = new Trial(ruleset, played, plans, confirmingSeed(order), meter);
  const isProved = yield* confirm(trial);
  if (trial.rounds < 2) return undefined;
  const gain = trial.gainOf(1);
  const sentence = isProved && sentenceFor(ruleset, played, trial);
  if (!sentence) return { gain };
  const [cost, margin] = [costIn(trial), gain.error];
  return {
    gain,
    mistake: { seq, turn, nth, side, cost, margin, sentence, played: order, better: better.orders },
  };
}

/** Judges one decision. The answer depends on nothing but what its side knew, and the order. */
export function* examine<G extends Game>(
  ruleset: EngineRuleset<G>,
  played: Played<G>,
  meter: Meter,
): Steps<Finding | undefined> {
  const better = yield* choose(ruleset, played, rivalsOf(ruleset, played, played.order), meter);
  return better && (yield* prove(ruleset, played, better, meter));
}

/** The least that an order cost, if it threw something away. A full examination may find that it cost more. */
export function* priceWaste<G extends Game>(
  ruleset: EngineRuleset<G>,
  played: Played<G>,
  meter: Meter,
): Steps<Mistake | undefined> {
  const salvage = salvageOf(ruleset, played, played.order);
  return salvage && (yield* prove(salvage.ruleset, played, salvage.plan, meter))?.mistake;
}
