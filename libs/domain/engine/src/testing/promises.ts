import { keyedStream, opponentOf, standardSetup, type Game, type Side, type Viewer } from '@sandtable/battle';
import { leadsIn, winningChance } from '../chances';
import type { EngineRuleset, Position } from '../contract';
import { expertBot } from '../expert';
import { quickRandom } from '../luck';
import { openingOf, Playout } from '../playout';
import { plansAgainst, search } from '../search';
import { selfPlay, someOfEach, type Decision } from './self-play';

interface Subject<G extends Game> {
  ruleset: EngineRuleset<G>;
  /** One in which red hides units. */
  scenario: string;
  brokenInvariants(state: G['state']): string[];
  /** The same position with red's secrets changed. */
  withOtherSecrets(state: G['state']): G['state'];
  hiddenUnitsIn(state: G['state']): number;
  /** The prompt at which the expert searches, late in a battle. */
  searched: G['prompt']['type'];
}

/** The tests of what every game's engine promises. */
export function testEngine<G extends Game>(subject: Subject<G>): void {
  const { ruleset, scenario, brokenInvariants, withOtherSecrets, hiddenUnitsIn, searched } = subject;
  let game: ReturnType<typeof selfPlay<G>>;
  beforeAll(() => void (game = selfPlay(ruleset, scenario, 'test')));

  const promptsOf = (state: G['state'], viewer: Viewer) =>
    ruleset.prompts(state).filter(({ seat }) => seat === viewer);
  const sampleFor = (state: G['state'], viewer: Viewer, seed = 'test') =>
    ruleset.engine.sample(
      { viewer, view: ruleset.view(state, viewer), prompts: promptsOf(state, viewer) },
      quickRandom(seed),
    );
  const searchable = () =>
    game.decisions.filter(({ side, prompts }) => side === 'blue' && prompts[0]!.type === searched);
  const inTheFog = () => searchable()[0]!.state;

  test('a sampled state gives the same view back, and breaks no invariant', () => {
    for (const { state, side } of someOfEach(game.decisions, 2)) {
      for (const viewer of [side, opponentOf(side), 'spectator'] as const) {
        const sampled = sampleFor(state, viewer);
        expect(ruleset.view(sampled, viewer)).toEqual(ruleset.view(state, viewer));
        expect({ viewer, broken: brokenInvariants(sampled) }).toEqual({ viewer, broken: [] });
      }
    }
  });

  test('samples hide about as many units as there are, in different places', () => {
    const [one, other] = [sampleFor(inTheFog(), 'blue', 'one'), sampleFor(inTheFog(), 'blue', 'other')];
    expect(hiddenUnitsIn(inTheFog())).toBeGreaterThan(1);
    expect(Math.abs(hiddenUnitsIn(one) - hiddenUnitsIn(inTheFog()))).toBeLessThanOrEqual(1);
    expect(one).not.toEqual(other);
  });

  test('whatever is advised has a reason to go with a hint', () => {
    const { engine, commentary } = ruleset;
    const bare = someOfEach(game.decisions, 12).flatMap(({ view, prompts }) => {
      const order = (engine.advise ?? engine.policy)(view, prompts, quickRandom('test'));
      const plans = [engine.planOf(view, order), ...engine.plans(view, prompts)];
      return plans.filter(
        (plan) =>
          !commentary?.isSetting?.(plan.orders[0]) &&
          !commentary?.purpose?.(view, plan) &&
          !commentary?.merit?.(view, plan),
      );
    });
    expect(bare).toEqual([]);
  });

  test('every plan begins with an order that is legal, both in the battle and in a sample', () => {
    const refusalsIn = (state: G['state'], side: Side, orders: G['order'][]) =>
      orders.flatMap((order) => new Playout(ruleset, state, 'test').give(side, order) ?? []);
    let tried = 0;
    for (const { state, side, view, prompts } of someOfEach(game.decisions, 3)) {
      const orders = ruleset.engine.plans(view, prompts).map((plan) => plan.orders[0]);
      expect([
        ...refusalsIn(state, side, orders),
        ...refusalsIn(sampleFor(state, side), side, orders),
      ]).toEqual([]);
      tried += orders.length;
    }
    expect(tried).toBeGreaterThan(20);
  });

  test.each(['novice', 'expert'])('%s gives the same order for the same seed, whatever is hidden', (name) => {
    const bot = ruleset.bots.find((each) => each.name === name)!;
    const orderIn = (state: G['state']) =>
      bot.choose(ruleset.view(state, 'blue'), promptsOf(state, 'blue'), keyedStream('1', 'test'));
    expect(orderIn(withOtherSecrets(inTheFog()))).toEqual(orderIn(inTheFog()));
  });

  // The expert searches only late in a battle, when little is hidden. This one searches from the start.
  test('an order that comes from search is the same whatever is hidden, and so is what each plan is worth', () => {
    const rollouts = 2;
    const thinkingIn = (state: G['state']) => {
      const [view, prompts] = [ruleset.view(state, 'blue'), promptsOf(state, 'blue')];
      const orderWith = (budget: number) =>
        expertBot(ruleset, () => budget).choose(view, prompts, keyedStream('1', 'test'));
      return { situation: { view, prompts }, usual: orderWith(0), order: orderWith(rollouts) };
    };
    const worthsIn = ({ situation, usual }: ReturnType<typeof thinkingIn>) =>
      search(ruleset, situation, plansAgainst(ruleset, situation, usual).slice(0, 2), {
        rollouts,
        seed: 'test',
      }).map(({ mean }) => mean);
    const isOverruled = ({ state }: Decision<G>) => {
      const { usual, order } = thinkingIn(state);
      return JSON.stringify(order) !== JSON.stringify(usual);
    };
    const { state } = searchable().find(isOverruled)!;
    const [one, other] = [state, withOtherSecrets(state)].map(thinkingIn);
    expect(hiddenUnitsIn(state)).toBeGreaterThan(0);
    expect(other!.order).toEqual(one!.order);
    expect(worthsIn(other!)).toEqual(worthsIn(one!));
  });

  test('a secret changes the chance only for those who know it', () => {
    const changes = (viewer: Viewer) =>
      winningChance(ruleset, inTheFog(), viewer) !==
      winningChance(ruleset, withOtherSecrets(inTheFog()), viewer);
    expect((['spectator', 'blue', 'red', 'umpire'] as const).filter(changes)).toEqual(['red', 'umpire']);
  });

  test('the chance starts in doubt, leans to the winner by the last order, and ends certain', () => {
    const result = { blue: 1, red: 0, drawn: 0.5 }[ruleset.outcome(game.end).winner ?? 'drawn'];
    const chanceIn = (state: G['state']) => winningChance(ruleset, state, 'spectator');
    expect(Math.abs(chanceIn(game.decisions[0]!.state) - 0.5)).toBeLessThan(0.3);
    expect(Math.abs(chanceIn(game.decisions.at(-1)!.state) - result)).toBeLessThan(0.4);
    expect(chanceIn(game.end)).toBe(result);
  });

  test('a real table has a chance too', () => {
    const setup = {
      ...standardSetup(
        ruleset,
        ruleset.scenarios.find(({ id }) => id === scenario)!,
      ),
      table: 'real' as const,
    };
    const chance = winningChance(ruleset, openingOf(ruleset, setup), 'umpire');
    expect(chance).not.toBe(0.5);
    expect(Math.abs(chance - 0.5)).toBeLessThan(0.3);
  });

  test('every feature and every shipped scenario has been fitted', () => {
    const positions = ruleset.scenarios.map((each) => {
      const state = openingOf(ruleset, standardSetup(ruleset, each));
      return ruleset.engine.positionOf(ruleset.view(state, 'spectator'), 'spectator');
    });
    const namesIn = (all: Position[]) => new Set(all.flatMap((each) => Object.keys(leadsIn(each))));
    const { mapped, real } = ruleset.engine.weights;
    expect(new Set(Object.keys(mapped))).toEqual(namesIn(positions));
    expect(new Set(Object.keys(real))).toEqual(namesIn(positions.map((each) => ({ ...each, ground: null }))));
    expect(new Set(positions.map(({ setting }) => setting)).size).toBe(positions.length);
  });
}
