import type { Game } from '@sandtable/battle';
import { percent, type EngineRuleset, type Plan } from '@sandtable/engine';
import { guessAt } from './decision';
import { clearestDifference } from './replays';
import type { Trial, Decision } from './trial';

/** A smaller gain that shows in nothing on the table is likelier to be a quirk of the winning chances. A house value. */
const NEEDS_NO_REASON = 0.1;

/** What a plan does, to follow "to". A game without commentary has only its plans' kinds. */
export function describe<G extends Game>(
  { commentary }: EngineRuleset<G>,
  view: G['view'],
  plan: Plan<G>,
): string {
  return commentary?.describe(view, plan) ?? `play ${plan.kind}`;
}

/** "X than to Y", with a unit that both name called "it" the second time. */
function comparison<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  better: Plan<G>,
  played: Plan<G>,
): string {
  const { view } = decision;
  const isAlike = describe(ruleset, view, better) === describe(ruleset, view, played);
  const wordsFor = (plan: Plan<G>): string =>
    (isAlike ? ruleset.commentary?.describeClosely?.(view, plan) : undefined) ??
    describe(ruleset, view, plan);
  const [one, other] = [wordsFor(better), wordsFor(played)];
  if (one === other) return `There was a better way to ${one}`;
  const [unit] = played.units;
  const isShared = played.units.length === 1 && better.units.length === 1 && better.units[0] === unit;
  const name = isShared && unit && ruleset.nameOf(guessAt(ruleset, decision).state, unit);
  return `Better to ${one} than to ${name && one.includes(name) ? other.replace(name, 'it') : other}`;
}

/** How one plan of a trial did against another. Undefined if no one thing stands out. */
export function replayed<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  trial: Trial<G>,
  plan: number,
  over: number,
): string | undefined {
  const difference = clearestDifference(ruleset, decision, trial, plan, over);
  return difference && `in ${trial.rounds} replays of each, ${difference}`;
}

/** For a trial of the order that was played, and then the better plan. Undefined for a small gain that no fact explains. */
export function sentenceFor<G extends Game>(
  ruleset: EngineRuleset<G>,
  decision: Decision<G>,
  trial: Trial<G>,
): string | undefined {
  const [played, better] = trial.plans as [Plan<G>, Plan<G>];
  const reasons = [
    ruleset.commentary?.contrast?.(decision.view, better, played),
    replayed(ruleset, decision, trial, 1, 0),
  ].filter(Boolean);
  if (reasons.length === 0 && trial.gainOf(1).mean < NEEDS_NO_REASON) return undefined;
  const chances = `in ${trial.rounds} replays of each, the chances came to ${percent(trial.meanOf(1))} instead of ${percent(trial.meanOf(0))}`;
  return `${comparison(ruleset, decision, better, played)}: ${reasons.join('; ') || chances}.`;
}
