import { sumOf, worthsOf, type Fact, type Game, type Side, type Situation } from '@sandtable/battle';
import {
  advantageOf,
  estimateOf,
  playOn,
  Playout,
  quickRandom,
  winningChance,
  type EngineRuleset,
  type Estimate,
  type Plan,
} from '@sandtable/engine';

/** A choice that a side had to make. Only its view and prompts are here, so nothing hidden can sway a judgement. */
export interface Decision<G extends Game> extends Situation<G> {
  side: Side;
}

/** How one plan went, on one guess at what is hidden and one run of dice. */
export interface Rehearsal<G extends Game> {
  /** The deciding side's, with the part that it plainly owes to the dice taken out. */
  chance: number;
  facts: Fact[];
  end: G['state'];
}

/** Work is counted in orders carried out, never in time, so that every machine gives the same answer. */
export interface Meter {
  spent: number;
}

/** What guessing a state and judging it cost, in orders. */
const OVERHEAD = 2;
const KEPT = new Set<Fact['type']>(['Attacked', 'Harmed', 'Lost', 'Rolled']);

/** What one success more than expected is worth in an even battle. A house value. */
const WORTH_OF_A_SUCCESS = 0.026;

/** How far the battle is in doubt: 1 when even, and 0 when settled. */
export function stakeAt(chance: number): number {
  return 4 * chance * (1 - chance);
}

/** A side's successes beyond those expected, less its enemy's. It averages nothing, so taking it out only removes noise. */
function surplusOf(facts: readonly Fact[], side: Side): number {
  return sumOf(facts, (fact) => {
    if (fact.type !== 'Rolled') return 0;
    const { worth } = fact;
    const usual = sumOf(worth, (each) => each) / worth.length;
    const surplus = sumOf(worthsOf(fact), (each) => each - usual);
    return fact.side === side ? surplus : -surplus;
  });
}

/** Plays several plans on from one decision, each round on the same guess and dice for all. */
export class Trial<G extends Game> {
  readonly runs: Rehearsal<G>[][];
  /** How many rounds were begun. One in which a guess makes a plan illegal is not kept. */
  tried = 0;
  private stake: number | undefined;

  constructor(
    private readonly ruleset: EngineRuleset<G>,
    private readonly decision: Decision<G>,
    readonly plans: readonly Plan<G>[],
    private readonly seed: string,
    private readonly meter: Meter = { spent: 0 },
  ) {
    this.runs = plans.map(() => []);
  }

  get rounds(): number {
    return this.runs[0]?.length ?? 0;
  }

  playRound(): void {
    const { side, view, prompts } = this.decision;
    const seed = `${this.seed}:${this.tried++}`;
    const start = this.ruleset.engine.sample({ viewer: side, view, prompts }, quickRandom(`${seed}:sample`));
    this.stake ??= stakeAt(winningChance(this.ruleset, start, side));
    const round = this.plans.flatMap((plan) => this.rehearse(start, plan, seed) ?? []);
    if (round.length === this.plans.length) round.forEach((run, index) => this.runs[index]?.push(run));
  }

  chancesOf(plan: number): number[] {
    return (this.runs[plan] ?? []).map(({ chance }) => chance);
  }

  meanOf(plan: number): number {
    return Math.max(0, Math.min(1, estimateOf(this.chancesOf(plan)).mean || 0));
  }

  gainOf(plan: number, over = 0): Estimate {
    return advantageOf(this.chancesOf(plan), this.chancesOf(over));
  }

  private rehearse(start: G['state'], plan: Plan<G>, seed: string): Rehearsal<G> | undefined {
    const { ruleset, stake = 0 } = this;
    const { side } = this.decision;
    const facts: Fact[] = [];
    const playout = new Playout(ruleset, start, seed, (event, circumstances) =>
      facts.push(...ruleset.review.facts(event, circumstances).filter(({ type }) => KEPT.has(type))),
    );
    const chance = playout.give(side, plan.orders[0])
      ? undefined
      : playOn(ruleset, playout, start, side, plan);
    this.meter.spent += playout.orders + OVERHEAD;
    if (chance === undefined) return undefined;
    return {
      chance: chance - WORTH_OF_A_SUCCESS * stake * surplusOf(facts, side),
      facts,
      end: playout.state,
    };
  }
}

/** The models of a battle whose orders take about a millisecond. */
const USUAL_MODELS = 32;

/** The share of a usual budget for this battle: a larger one has slower orders, so it gets fewer. */
export function effortFor<G extends Game>({ review }: EngineRuleset<G>, view: G['view']): number {
  return Math.min(1, USUAL_MODELS / review.forces(view).filter(({ role }) => role === 'model').length);
}
