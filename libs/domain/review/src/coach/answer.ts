import { finished, type Game, type Refusal, type Situation } from '@sandtable/battle';
import { percent, type EngineRuleset } from '@sandtable/engine';
import { rounded } from '../analysis/numbers';
import { sentence as asSentence } from '../analysis/words';
import type { AnswerJudgement, Mistake } from './coach-shapes';
import { guessAt, isSame } from './decision';
import { confirm, confirmingSeed, costIn, rivalsOf } from './examine';
import { salvageOf } from './salvage';
import { replayed } from './sentences';
import { Trial } from './trial';

const [PLAYED, BETTER, ANSWER] = [0, 1, 2];
/** The share of the mistake's cost that an answer must win back. House values. */
const AS_GOOD = 0.75;
const IMPROVEMENT = 0.25;

function gradeOf<G extends Game>(trial: Trial<G>): AnswerJudgement['grade'] {
  const { mean, error } = trial.gainOf(ANSWER);
  const cost = trial.gainOf(BETTER).mean;
  if (!(mean > error)) return 'noBetter';
  return mean >= AS_GOOD * cost ? 'asGood' : mean >= IMPROVEMENT * cost ? 'improvement' : 'noBetter';
}

/**
 * Judges another order in a mistake's position, on the dice that proved the mistake.
 * `situation` is the side's just before the mistake, and `order` has been parsed. An illegal one is refused.
 */
export function judgeAnswer<G extends Game>(
  ruleset: EngineRuleset<G>,
  situation: Situation<G>,
  mistake: Pick<Mistake, 'side' | 'played' | 'better'>,
  order: G['order'],
): AnswerJudgement | Refusal {
  const { engine, commentary, schemas } = ruleset;
  const { view } = situation;
  const decision = { ...situation, side: mistake.side };
  const refusal = guessAt(ruleset, decision).give(mistake.side, order);
  if (refusal) return refusal;

  const parsed = (each: unknown): G['order'] => schemas.order.parse(each);
  const [given, first] = [parsed(mistake.played), parsed(mistake.better[0])];
  const played = engine.planOf(view, given);
  // The coach's plan may go on for longer than its orders.
  const better =
    rivalsOf(ruleset, decision, given).find(({ orders }) => isSame(ruleset, orders[0], first)) ??
    engine.planOf(view, first);
  const answer = isSame(ruleset, order, first) ? better : engine.planOf(view, order);
  let trial = new Trial(ruleset, decision, [played, better, answer], confirmingSeed(given));
  finished(confirm(trial));
  // Making use of what was thrown away is judged as it was priced, unless the longer replays show more.
  const salvage = answer === better ? salvageOf(ruleset, decision, given) : undefined;
  if (salvage && isSame(ruleset, salvage.plan.orders[0], first)) {
    const short = new Trial(
      salvage.ruleset,
      decision,
      [played, salvage.plan, salvage.plan],
      confirmingSeed(given),
    );
    if (finished(confirm(short)) && costIn(short) > costIn(trial)) trial = short;
  }

  const grade = gradeOf(trial);
  const [before, best, now] = [PLAYED, BETTER, ANSWER].map((plan) => rounded(trial.meanOf(plan))) as [
    number,
    number,
    number,
  ];
  const verdict = {
    asGood:
      answer === better
        ? "That is the coach's order"
        : "That is about as good as the coach's order, or better",
    improvement: 'That is an improvement, but there is better',
    noBetter: isSame(ruleset, order, given)
      ? 'That is the order that was played'
      : 'That is not clearly better than the order that was played',
  }[grade];
  const figures = `it leaves a chance of ${percent(now)}, against ${percent(before)} as played and ${percent(best)} for the coach`;
  // A reason for any other answer would give the coach's order away.
  const reason =
    grade === 'noBetter'
      ? undefined
      : (commentary?.contrast?.(view, answer, played) ?? replayed(ruleset, decision, trial, ANSWER, PLAYED));
  const sentence = [`${verdict}: ${figures}.`, ...(reason ? [asSentence(reason)] : [])].join(' ');
  return { grade, played: before, answer: now, better: best, sentence };
}
