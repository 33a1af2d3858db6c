import { sumOf, type Game } from '@sandtable/battle';
import type { EngineRuleset, Estimate, Plan } from '@sandtable/engine';
import type { Mistake } from './coach-shapes';
import { adviceFor, isSame, rivalsAmong, type Played } from './decision';
import type { Finding } from './examine';
import { Trial, type Meter } from './trial';

// House values, for an even battle. They only decide where rollouts go, and what an order counts for without them.
/** What an order is expected to cost before any rollout, by how it looks beside the engine's first choices. */
const PRIORS = {
  advised: { mean: -0.01, error: 0.02 },
  usual: { mean: 0.004, error: 0.03 },
  alike: { mean: 0.006, error: 0.03 },
  unlike: { mean: 0.018, error: 0.05 },
  worse: { mean: 0.035, error: 0.06 },
};
/** The usual spread of one round's difference. */
const NOISE = 0.11;
/** A few rounds say little of their own spread, so the usual one counts as this many. */
const USUAL_ROUNDS = 4;
const MOST_ROUNDS = 6;
const MOST_PLANS = 3;
/** What asking for advice costs, in orders. */
const ADVICE = 5;

function lookOf<G extends Game>(
  ruleset: EngineRuleset<G>,
  { view, order }: Played<G>,
  advice: Plan<G>[],
  rivals: Plan<G>[],
): keyof typeof PRIORS {
  const agreeing = advice.findIndex(({ orders }) => isSame(ruleset, orders[0], order));
  if (agreeing === 0 || rivals.length === 0) return 'advised';
  if (agreeing > 0) return 'usual';
  const plan = ruleset.engine.planOf(view, order);
  if (rivals.some((rival) => ruleset.commentary?.contrast?.(view, rival, plan))) return 'worse';
  return rivals.some(({ kind }) => kind === plan.kind) ? 'alike' : 'unlike';
}

/** One order, with what a few cheap rounds suggest that it cost. */
export class Suspect<G extends Game> {
  /** Null if it was examined, and there was nothing else to do. */
  finding: Finding | null | undefined;
  /** What it plainly threw away. */
  waste: Mistake | undefined;
  private readonly prior: Estimate;
  private trial: Trial<G> | undefined;

  constructor(
    private readonly ruleset: EngineRuleset<G>,
    readonly played: Played<G>,
    private readonly meter: Meter,
  ) {
    const { view, order, stake } = played;
    const plan = ruleset.engine.planOf(view, order);
    const advice = adviceFor(ruleset, played, order);
    const rivals = rivalsAmong(ruleset, played, advice, order);
    const look = lookOf(ruleset, played, advice, rivals);
    meter.spent += ADVICE;
    if (rivals.length > 0 && look !== 'advised')
      this.trial = new Trial(ruleset, played, [plan, ...rivals], this.seed, meter);
    this.prior = { mean: PRIORS[look].mean * stake, error: PRIORS[look].error * stake };
  }

  /** The costlier of what has been proved against it. */
  get mistake(): Mistake | undefined {
    const [{ waste }, found] = [this, this.finding?.mistake];
    return waste && waste.cost > (found?.cost ?? 0) ? waste : found;
  }

  /** What it may well have cost. Rollouts go where this is highest. */
  get suspicion(): number {
    const { mean, error } = this.cost;
    return Math.max(mean, this.waste?.cost ?? mean) + error;
  }

  get canScreen(): boolean {
    return !this.trial || (this.trial.tried < MOST_ROUNDS && this.trial.plans.length > 1);
  }

  get isScreened(): boolean {
    return (this.trial?.rounds ?? 0) > 0 && this.trial?.plans.length !== 1;
  }

  /** The prior, moved by the rounds so far as far as their noise allows. */
  get cost(): Estimate {
    const { prior, trial } = this;
    if (!trial || !this.isScreened) return prior;
    const { rounds } = trial;
    const gains = trial.plans.slice(1).map((_, index) => trial.gainOf(index + 1));
    const gain = gains.reduce((best, each) => (each.mean > best.mean ? each : best));
    const squares = rounds > 1 ? gain.error * gain.error * rounds * (rounds - 1) : 0;
    const usual = NOISE * this.played.stake;
    return blend(prior, {
      mean: gain.mean,
      error: Math.sqrt((USUAL_ROUNDS * usual * usual + squares) / (USUAL_ROUNDS + rounds - 1) / rounds),
    });
  }

  /** For accuracy: a proved cost in full, and any other only as far as the evidence goes. */
  get loss(): number {
    const { finding } = this;
    return this.mistake?.cost ?? Math.max(0, (finding ? blend(this.cost, finding.gain) : this.cost).mean);
  }

  /** An order that the engine would have given too is tried against the game's other plans. */
  screen(): void {
    const { ruleset, played } = this;
    const { view, prompts, order } = played;
    if (!this.trial) {
      const rivals = rivalsAmong(ruleset, played, ruleset.engine.plans(view, prompts), order).slice(
        0,
        MOST_PLANS,
      );
      this.trial = new Trial(
        ruleset,
        played,
        [ruleset.engine.planOf(view, order), ...rivals],
        this.seed,
        this.meter,
      );
      this.meter.spent += ADVICE;
    }
    if (this.canScreen) this.trial.playRound();
  }

  private get seed(): string {
    return `screen:${JSON.stringify(this.played.order)}`;
  }
}

/** Two estimates of one thing, each weighed by how sure it is. */
function blend(one: Estimate, other: Estimate): Estimate {
  const [a, b] = [one.error * one.error, other.error * other.error];
  return { mean: (one.mean * b + other.mean * a) / (a + b), error: Math.sqrt((a * b) / (a + b)) };
}

/** The loss for each order at which accuracy falls to 50. */
const POOR_LOSS = 0.04;

/** From the loss for each order, where an order counts as far as the battle was in doubt. */
export function accuracyOf<G extends Game>(suspects: readonly Suspect<G>[]): number | null {
  if (suspects.length === 0) return null;
  const loss = sumOf(suspects, (each) => each.loss) / sumOf(suspects, ({ played }) => played.stake);
  return 100 / (1 + loss / POOR_LOSS);
}
