import { capitalised, type Game, type Situation } from '@sandtable/battle';
import type { EngineRuleset, Plan } from '@sandtable/engine';
import type { Hint } from './coach-shapes';
import { adviceFor, rivalsAmong } from './decision';
import { choose } from './examine';
import { describe, replayed } from './sentences';
import { effortFor, Trial, type Meter, type Decision } from './trial';

const MOST_RIVALS = 4;
const ROUNDS = 10;
/** In standard errors: what another plan must gain over the engine's first choice. */
const DOUBT = 1;
/** In orders, for a battle of the usual size. Somebody is waiting. */
const BUDGET = 900;

interface Choice<G extends Game> {
  plan: Plan<G>;
  /** How it did against the next best, if anything stood out. */
  evidence?: string;
}

/** The advice, unless another plan proves better on fresh dice within the budget. */
function bestFor<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  advice: Plan<G>,
): Choice<G> {
  const { view, prompts } = decision;
  const meter: Meter = { spent: 0 };
  const budget = BUDGET * effortFor(ruleset, view);
  const rivals = rivalsAmong(ruleset, decision, ruleset.engine.plans(view, prompts), advice.orders[0]);
  const choosing = choose(ruleset, decision, rivals.slice(0, MOST_RIVALS), meter);
  let step = choosing.next();
  while (!step.done && meter.spent < budget) step = choosing.next();
  if (!step.done || !step.value) return { plan: advice };
  const trial = new Trial(ruleset, decision, [advice, step.value], 'hint', meter);
  while (trial.tried < ROUNDS && meter.spent < budget) trial.playRound();
  if (trial.rounds < ROUNDS / 2) return { plan: advice };
  const { mean, error } = trial.gainOf(1);
  const [plan, other] = mean > DOUBT * error ? [step.value, advice] : [advice, step.value];
  const difference = replayed(
    ruleset,
    decision,
    trial,
    trial.plans.indexOf(plan),
    trial.plans.indexOf(other),
  );
  return {
    plan,
    evidence: difference && `that is better than to ${describe(ruleset, view, other)}, since ${difference}`,
  };
}

/** From a side's view and prompts alone. The battle must be on a mapped table, and waiting for that side. */
export function hint<G extends Game>(ruleset: EngineRuleset<G>, situation: Situation<G>): Hint {
  const side = situation.prompts.find(({ required }) => required)?.seat;
  if (!side) throw new Error('The battle is not waiting for this side.');
  const decision = { ...situation, side };
  const { plan, evidence } = bestFor(ruleset, decision, adviceFor(ruleset, decision)[0] as Plan<G>);
  const [{ commentary }, { view }] = [ruleset, situation];
  const merit = commentary?.merit?.(view, plan) ?? evidence ?? commentary?.purpose?.(view, plan);
  const what = capitalised(describe(ruleset, view, plan));
  return { orders: plan.orders, sentence: merit ? `${what}: ${merit}.` : `${what}.` };
}
