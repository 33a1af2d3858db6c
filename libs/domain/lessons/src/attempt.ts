import {
  LocalBattle,
  opponentOf,
  situationOf,
  standardSetup,
  type Refusal,
  type Ruleset,
  type Side,
  type Typed,
} from '@sandtable/battle';
import type { DiceScript, Lesson, Pattern, Step } from './lesson';
import { withLoadedDice } from './loaded-dice';
import { fits } from './patterns';

export const LEARNER: Side = 'blue';
const OPPONENT = opponentOf(LEARNER);

const OFF_THE_PATH = 'That is allowed in a battle, but it is not what this step asks for.';

/** One go at a lesson: a real battle in memory, and how far its learner has got. */
export class Attempt {
  readonly local: LocalBattle;
  /** Set once the step has gone wrong. No further order is taken. */
  mistake: string | null = null;
  /** The learner's orders in each step that is done. */
  private readonly done: Typed[][] = [];
  private orders: Typed[] = [];
  /** The learner's orders in this step, and all the events that came of them. */
  private facts: Typed[] = [];
  private replied = new Set<Typed>();
  private stepDice: DiceScript = [];

  /** It throws if the lesson's opening is refused. */
  constructor(
    readonly ruleset: Ruleset,
    readonly lesson: Lesson,
  ) {
    const rules = withLoadedDice(ruleset, () => [...this.stepDice, ...lesson.dice]);
    this.local = new LocalBattle(rules, standardSetup(ruleset, lesson.scenario), lesson.scenario.id);
    if (lesson.opening.some(({ by }) => by === 'umpire'))
      this.local.give('umpire', { type: 'ClaimSeat', person: 'umpire', contribution: 'umpire' });
    for (const [index, { by, order }] of lesson.opening.entries()) {
      const given = this.local.give(by, order);
      if (given.status === 'refused') throw new Error(`opening[${index}]: ${given.refusal.message}`);
    }
  }

  get stepsDone(): number {
    return this.done.length;
  }

  /** Undefined once the lesson is finished. */
  get step(): Step | undefined {
    return this.lesson.steps[this.stepsDone];
  }

  /** Gives the learner's order, lets the opponent answer, and judges what came of it. */
  give(order: Typed): Refusal | undefined {
    const { step, local } = this;
    if (!step || this.mistake) throw new Error('This attempt is over.');
    this.stepDice = step.dice;
    const before = local.entries.length;
    const given = local.give(LEARNER, order);
    if (given.status === 'refused') return given.refusal;
    while (local.battle.waitingFor.includes(OPPONENT)) this.reply(step);
    this.orders.push(order);
    this.judge(step, [order, ...local.entries.slice(before).flatMap(({ events }) => events)]);
    return undefined;
  }

  /** A new attempt that stands where this step began. */
  retried(): Attempt {
    const fresh = new Attempt(this.ruleset, this.lesson);
    for (const order of this.done.flat()) fresh.give(order);
    return fresh;
  }

  /**
   * A new attempt that stands where this step begins, ready for its solution. The learner's own earlier orders
   * are kept if the solution works after them.
   */
  readyToShow(): Attempt {
    const trial = this.retried();
    const works = this.step?.solution.every((order) => trial.step && !trial.mistake && !trial.give(order));
    if (works && trial.stepsDone > this.stepsDone) return this.retried();
    const model = new Attempt(this.ruleset, this.lesson);
    for (const { solution } of this.lesson.steps.slice(0, this.stepsDone))
      for (const order of solution) model.give(order);
    return model;
  }

  private reply({ replies }: Step): void {
    const { local, ruleset, lesson, replied } = this;
    const isTaken = (order: Typed): boolean => local.give(OPPONENT, order).status === 'accepted';
    const order = replies.find((each) => !replied.has(each) && isTaken(each));
    if (order) replied.add(order);
    if (order || lesson.habits.some(isTaken)) return;
    // The learner has led the opponent where the author never went.
    const { view, prompts } = situationOf(ruleset, local.battle, OPPONENT);
    const legal = prompts.flatMap((prompt) => (prompt.required ? ruleset.candidates(view, prompt) : []));
    if (!legal.some(isTaken)) throw new Error('The opponent has no legal order.');
  }

  private judge(step: Step, latest: Typed[]): void {
    const isAmong = (facts: Typed[]) => (pattern: Pattern) =>
      facts.some((fact) => fits(pattern, fact, step.ring));
    this.facts.push(...latest);
    if (step.until.every(isAmong(this.facts))) {
      this.done.push(this.orders);
      [this.orders, this.facts, this.replied] = [[], [], new Set()];
      return;
    }
    const canGoOn = this.local.battle.waitingFor.includes(LEARNER);
    if (canGoOn && step.allow.some(isAmong(latest))) return;
    this.mistake = step.mistakes.find(({ when }) => isAmong(latest)(when))?.say ?? OFF_THE_PATH;
  }
}
