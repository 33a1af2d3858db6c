import { armourBattles } from '@sandtable/armour-battles';
import { botsOf, bySide, diceFrom, SIDES, simulate, standardSetup, type Ruleset } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { reviewOf, type SideLuck } from '@sandtable/review';

const sides = (force: (side: string, edge: number) => object) => ({
  blue: { name: 'Blue', edge: 'west', ...force('blue', 4) },
  red: { name: 'Red', edge: 'east', ...force('red', 20) },
});
const table = { id: 'small', name: 'Small', map: { width: 24, depth: 16, terrain: [] } };
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

const TANKS = {
  ...{ ...table, ruleset: 'armour-battles', turnLimit: 3, options: { lossOfCommand: true } },
  sides: sides((side, x) => ({
    ...{
      commandDice: 4,
      deployDepth: 8,
      staffOrders: 1,
      batteries: [{ id: `${side}-guns`, name: 'Guns', type: 'mortars' }],
    },
    units: times(2, (n) => ({
      id: `${side}-${n}`,
      name: 'Tank',
      type: 'panzer-iv',
      at: { x, y: 5 + 5 * n },
    })),
  })),
};
const RIFLES = {
  ...{ ...table, ruleset: 'phoenix-command', turns: 5, strategicMove: 0 },
  sides: sides((side, x) => ({
    units: [
      {
        ...{ id: side, name: 'Team', grade: 'green', weapons: ['m16'], commandRating: 3, commandPoints: 1 },
        figures: times(5, (n) => ({ name: 'Man', at: { x, y: 4 + n } })),
      },
    ],
  })),
};

function luckIn(ruleset: Ruleset, scenario: object, games: number): SideLuck[][] {
  const setup = standardSetup(ruleset, ruleset.schemas.scenario.parse(scenario));
  const bots = bySide(() => botsOf(ruleset)[0]!);
  const reviews = times(games, (seed) => reviewOf(ruleset, simulate(ruleset, setup, bots, seed).entries));
  return SIDES.map((side) => reviews.map(({ luck }) => luck[side]).filter(({ dice }) => dice > 0));
}

/** Each is a distance from what fair dice give, as a share of the limit that they pass about 1 time in 1,000. */
function misfitOf(lucks: SideLuck[]): { mean: number; evenness: number } {
  const total = (valueOf: (luck: SideLuck) => number) => lucks.reduce((sum, luck) => sum + valueOf(luck), 0);
  const z =
    total(({ actual, expected }) => actual - expected) / Math.sqrt(total(({ deviation }) => deviation ** 2));
  // Kolmogorov and Smirnov's test, against percentiles that are spread evenly.
  const ranks = lucks.map(({ percentile }) => percentile / 100).sort((a, b) => a - b);
  const gap = Math.max(
    ...ranks.map((rank, index) => Math.max(rank - index / ranks.length, (index + 1) / ranks.length - rank)),
  );
  return { mean: Math.abs(z) / 3.29, evenness: (gap * Math.sqrt(ranks.length)) / 1.95 };
}

/** Blue gets one more try at each low d6, and at each high d10 to hit. */
function withLoadedDice(ruleset: Ruleset): Ruleset {
  return {
    ...ruleset,
    decide(state, side, order, { dice, battlefield }) {
      const loaded = diceFrom((request) => {
        const isBad = (face: number) =>
          request.die === 'd6' ? face <= 3 : face >= 5 && / fires /.test(request.purpose);
        const again = (face: number) =>
          request.side === 'blue' && isBad(face) ? dice.roll({ ...request, count: 1 }).faces[0]! : face;
        return dice.roll(request).faces.map(again);
      });
      return ruleset.decide(state, side, order, { dice: loaded, battlefield });
    },
  };
}

describe.each([
  { ruleset: armourBattles as Ruleset, scenario: TANKS, games: 40, loaded: 15 },
  { ruleset: phoenixCommand as Ruleset, scenario: RIFLES, games: 60, loaded: 30 },
])('over $games bot games of $ruleset.name', ({ ruleset, scenario, games, loaded }) => {
  test('luck averages zero, and the percentiles are even', () => {
    const lucks = luckIn(ruleset, scenario, games).flat();
    expect(lucks.length).toBeGreaterThan(1.5 * games);
    expect(Math.max(...Object.values(misfitOf(lucks)))).toBeLessThan(1);
  }, 120_000);

  test('loaded dice fail both checks', () => {
    const [blue] = luckIn(withLoadedDice(ruleset), scenario, loaded);
    expect(Math.min(...Object.values(misfitOf(blue!)))).toBeGreaterThan(1);
  }, 120_000);
});
