import type { Game, Setup } from '@sandtable/battle';
import { blendAt, chanceAfter, KNOTS, logOddsOf, winningChance } from './chances';
import type { Calibration, EngineRuleset } from './contract';
import { quickRandom } from './luck';
import { openingOf, Playout } from './playout';
import { regress, type Observation } from './regression';

// House values, chosen on seeds below 10000.
const GAMES = 200;
/** Fewer games than this would add more noise than they took away. */
const FEWEST_GAMES = 25;
/** Moments of one game are much alike, so more would add little. */
const MOMENTS = 16;
const PENALTIES = { shrinking: 4, smoothing: 30 };

/** The same game, with chances that allow for one scenario's own lean. */
export function calibrated<G extends Game>(
  ruleset: EngineRuleset<G>,
  calibration: Calibration | null | undefined,
): EngineRuleset<G> {
  if (!calibration) return ruleset;
  const own = { ...ruleset, engine: { ...ruleset.engine, calibration } };
  return { ...own, review: { ...own.review, chance: (state) => winningChance(own, state, 'umpire') } };
}

/** Moments spread evenly over a game's states, of which the last is its end. */
function observationsOf<G extends Game>(
  ruleset: EngineRuleset<G>,
  states: G['state'][],
  seed: string,
): Observation[] {
  const { engine } = ruleset;
  const [result, orders] = [chanceAfter(ruleset.outcome(states.at(-1))), states.length - 1];
  const first = quickRandom(seed).below(orders);
  return Array.from({ length: MOMENTS }, (_, nth) => {
    const state = states[Math.floor((nth * orders + first) / MOMENTS)];
    const position = engine.positionOf(ruleset.view(state, 'umpire'), 'umpire');
    const terms = blendAt(position.turnsLeft).map((value, index) => ({ index, value }));
    return { terms, offset: logOddsOf(position, engine.weights.mapped), result };
  });
}

/** The policy plays itself. Undefined if it runs out of orders, or gives one that this scenario refuses. */
function* gameSteps<G extends Game>(
  ruleset: EngineRuleset<G>,
  opening: G['state'],
  seed: string,
  mostOrders: number,
  progress: number,
): Generator<number, G['state'][] | undefined> {
  const [playout, whims] = [new Playout(ruleset, opening, seed), quickRandom(`${seed}:whims`)];
  const states = [opening];
  for (let awaited = playout.awaited(); awaited; awaited = playout.awaited()) {
    const { side, prompts } = awaited;
    if (playout.orders >= mostOrders) return undefined;
    if (playout.give(side, ruleset.engine.policy(ruleset.view(playout.state, side), prompts, whims)))
      return undefined;
    states.push(playout.state);
    yield progress;
  }
  return states;
}

/**
 * Measures a mapped scenario by seeded self-play, within a `budget` of orders. Null if too few games fit.
 * It pauses with the share that is done. The games know every secret, so the answer is as secret as the scenario.
 */
export function* calibrationSteps<G extends Game>(
  ruleset: EngineRuleset<G>,
  setup: Setup<G['scenario'], G['pack']>,
  budget: number,
): Generator<number, Calibration | null> {
  const opening = openingOf(ruleset, { ...setup, dice: 'server' });
  const observations: Observation[] = [];
  let [games, spent] = [0, 0];
  for (; games < GAMES && spent < budget; games++) {
    // Once the first games show that too few would fit, the rest of the budget is not spent.
    const allowed = budget * Math.min(1, (games + 2) / FEWEST_GAMES) - spent;
    const [seed, progress] = [`calibration:${games}`, Math.max(games / GAMES, spent / budget)];
    const states = yield* gameSteps(ruleset, opening, seed, allowed, progress);
    if (!states || states.length < 2) break;
    spent += states.length - 1;
    observations.push(...observationsOf(ruleset, states, seed));
  }
  return games < FEWEST_GAMES ? null : regress(observations, KNOTS.length, PENALTIES);
}
