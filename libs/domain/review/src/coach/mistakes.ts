import { type Game, type Steps } from '@sandtable/battle';
import type { EngineRuleset } from '@sandtable/engine';
import { LEAST_STAKE, playedIn, type Played } from './decision';
import { examine, LEAST_COST, priceWaste } from './examine';
import type { Step } from './line';
import { Suspect } from './suspects';
import type { Meter } from './trial';

// House values.
/** The share of the budget that goes on screening. The rest examines the worst suspects. */
const SCREENING = 0.4;
/** What was thrown away is priced first, until this share has gone. */
const PRICING = 0.2;
/** An examination that has begun may overrun the budget by this much. */
const OVERRUN = 1.15;
/** A long battle's decisions are thinned to one for this many orders of the budget. */
const ORDERS_FOR_EACH = 20;

function highest<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item | undefined {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))];
}

/** The decisions made while the battle was in doubt. If there are too many, an even spread of them. */
function* decisionsIn<G extends Game>(
  ruleset: EngineRuleset<G>,
  steps: readonly Step<G>[],
  most: number,
): Steps<Played<G>[]> {
  const share = Math.min(1, most / steps.length);
  const decisions: Played<G>[] = [];
  const winner = steps.at(-1)?.after.result?.winner;
  const given = new Map<string, number>();
  for (const [index, step] of steps.entries()) {
    const { seat, order } = step.entry;
    const when = `${seat} ${ruleset.moment(step.before.position.game).turn}`;
    if (!ruleset.commentary?.isSetting?.(order)) given.set(when, (given.get(when) ?? 0) + 1);
    if (Math.floor((index + 1) * share) === Math.floor(index * share)) continue;
    const played = playedIn(ruleset, step, given.get(when) ?? 0, winner);
    if (played && played.stake >= LEAST_STAKE) decisions.push(played);
    yield;
  }
  return decisions;
}

/** Screens every decision cheaply, and then examines each side's worst suspects in turn while the budget lasts. */
export function* suspectSteps<G extends Game>(
  ruleset: EngineRuleset<G>,
  steps: readonly Step<G>[],
  budget: number,
  meter: Meter,
): Steps<Suspect<G>[]> {
  const suspects: Suspect<G>[] = [];
  for (const played of yield* decisionsIn(ruleset, steps, budget / ORDERS_FOR_EACH)) {
    suspects.push(new Suspect(ruleset, played, meter));
    yield;
  }
  for (const suspect of suspects.toSorted((a, b) => b.played.stake - a.played.stake)) {
    if (meter.spent < budget * PRICING) suspect.waste = yield* priceWaste(ruleset, suspect.played, meter);
  }

  while (meter.spent < budget * SCREENING) {
    const next = highest(
      suspects.filter(({ canScreen }) => canScreen),
      ({ suspicion }) => suspicion,
    );
    if (!next) break;
    yield next.screen();
  }

  const examined = { blue: 0, red: 0 };
  while (meter.spent < budget) {
    const open = suspects.filter(
      (each) => each.finding === undefined && each.isScreened && each.suspicion >= LEAST_COST,
    );
    // The side that has had less attention is favoured, so that one side's many blunders do not hide the other's.
    const next = highest(open, ({ suspicion, played }) => suspicion / (2 + examined[played.side]));
    if (!next) break;
    examined[next.played.side]++;
    const examination = examine(ruleset, next.played, meter);
    let step = examination.next();
    for (; !step.done && meter.spent < budget * OVERRUN; step = examination.next()) yield;
    next.finding = (step.done && step.value) || null;
  }
  return suspects;
}
