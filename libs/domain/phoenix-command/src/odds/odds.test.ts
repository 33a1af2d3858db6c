import { diceFrom, keyedStream, type Side } from '@sandtable/battle';
import {
  figureOf,
  phoenixCommand as rules,
  shotOdds,
  type Action,
  type Event,
  type Order,
  type State,
} from '..';
import { battlefieldOf } from '../battlefield/battlefield-for';
import { across, at, fire, skirmish, team, type Sketch, type Skirmish } from '../testing/skirmish';

const RUNS = 800;

function happened(name: string, state: State, events: Event[]): boolean {
  const [what, id] = name.split(':');
  if (what === 'hit')
    return events.some(
      (event) => (event.type === 'ShotsFired' || event.type === 'MeleeFought') && event.roll.successes > 0,
    );
  if (what === 'mutiny') return events.some((event) => event.type === 'RallyForced' && !event.obeyed);
  if (what === 'allPass')
    return events.some((event) => event.type === 'ShakenAbandoned' && event.lagging.length === 0);
  const { fate, morale } = figureOf(state, id!);
  return what === (fate === 'incapacitated' ? fate : morale);
}

/** Every stated chance must lie within four standard errors of how often `decide` gives it. */
function expectFrequencies({ state }: Skirmish, ...orders: [Side, Order][]): void {
  const { outcomes } = rules.odds(rules.view(state, 'blue'), orders[0]![1])!;
  const random = keyedStream('odds', 'dice');
  const dice = diceFrom(({ count }) => Array.from({ length: count }, () => random.below(10)));
  const counts = outcomes.map(() => 0);
  for (let run = 0; run < RUNS; run++) {
    let [after, events] = [state, [] as Event[]];
    for (const [side, order] of orders) {
      events = rules.decide(after, side, order, { dice, battlefield: battlefieldOf }) as Event[];
      after = events.reduce(rules.evolve, after);
    }
    outcomes.forEach(({ name }, index) => (counts[index]! += Number(happened(name, after, events))));
  }
  const wide = outcomes.filter(
    ({ chance }, index) =>
      Math.abs(counts[index]! / RUNS - chance) > 4 * Math.sqrt((chance * (1 - chance)) / RUNS) + 1e-9,
  );
  expect(wide).toEqual([]);
  expect(outcomes.some(({ chance }) => chance > 0.05 && chance < 0.95)).toBe(true);
}

function position(
  weapons: string[],
  red: Parameters<typeof team>[3] = {},
  more: Partial<Sketch> = {},
): Skirmish {
  return skirmish({
    blue: [team('a', 11, 28, { cp: 2, weapons })],
    red: [team('foe', 10, 20, red)],
    ...more,
  });
}
const act = (...actions: Action[]): [Side, Order] => ['blue', { type: 'Act', unit: 'a', actions }];
const wall = { terrain: [across('lowWall', 20.5)] };

test.each<[string, () => Skirmish, Action[]]>([
  [
    'bursts at armour behind a wall',
    () => position(['light-machine-gun'], { armour: 'light-plates' }, wall),
    [fire('a-1', 'foe-2', 2), fire('a-2', 'foe-2', 3)],
  ],
  [
    'moving and firing at a fanatic',
    () => position(['m16'], { fanatic: true }),
    [fire('a-1', 'foe-2', 3, { kind: 'moveAndFire', path: [at(11, 24)] })],
  ],
  [
    'stray fire',
    () => position(['m16'], {}, { ...wall, options: { strayFire: true } }),
    [fire('a-1', 'foe-2', 1, { kind: 'raggedFire' })],
  ],
  [
    'a rifle and two grenades',
    () => position(['m16', 'grenade']),
    [
      fire('a-1', 'foe-2'),
      fire('a-2', 'foe-2', 1, { weapon: 'grenade' }),
      { figure: 'a-3', kind: 'throw', at: at(13, 22) },
    ],
  ],
])('the odds of %s are what happens', (_, game, actions) => expectFrequencies(game(), act(...actions)));

test('the odds of a blow are what happens if its target stands', () => {
  const game = position([]).correct({ type: 'CorrectPosition', figure: 'a-1', at: at(11, 25) });
  expectFrequencies(game, act({ figure: 'a-1', kind: 'melee', path: [at(11, 20.8)], targets: ['foe-2'] }), [
    'red',
    { type: 'AnswerMelee' },
  ]);
});

test.each<Order>([
  { type: 'ForceRally', unit: 'a', victim: 'a-6' },
  { type: 'Abandon', unit: 'a' },
])('the odds of $type are what happens', (order) => {
  const game = skirmish({ blue: [team('a', 10, 50, { size: 6, cp: 2, rating: 2, grade: 'militia' })] });
  expectFrequencies(game.withMorale('shaken', 'a-5', 'a-6'), ['blue', order]);
});

test('the odds warn of stragglers, of friends under a blast and of hopeless shots', () => {
  const warning = (action: Action) =>
    rules.odds(rules.view(position(['m16', 'grenade'], {}, wall).state, 'blue'), act(action)[1])?.warning;
  expect(warning({ figure: 'a-3', kind: 'move', path: [at(19, 28)] })).toMatch(/^a-3 would be lost/);
  expect(warning({ figure: 'a-3', kind: 'throw', at: at(13, 23) })).toMatch(/^The blast may catch/);
  expect(warning(fire('a-1', 'foe-2', 1, { kind: 'raggedFire' }))).toBe('None of these attacks can hit.');
});

test('the odds warn that cover will set a grenade off, unless it is thrown at a spot', () => {
  const { state } = skirmish({
    blue: [team('a', 10, 30, { weapons: ['m16', 'grenade'] })],
    red: [team('foe', 10, 21)],
    terrain: [across('lowWall', 22)],
  });
  const warning = (action: Action) => rules.odds(rules.view(state, 'blue'), act(action)[1])?.warning ?? '';
  expect(warning(fire('a-1', 'foe-1', 1, { weapon: 'grenade' }))).toContain(
    'burst on the cover in front of foe-1',
  );
  expect(warning({ figure: 'a-1', kind: 'throw', at: at(10, 21) })).not.toContain('cover');
});

describe('the odds of one shot, without a battle', () => {
  const rifle = { weapon: 'm16', quality: 'line', range: 7.2 };

  test('by hand: 70% to hit, then 3 critical wounds, 4 light at 30% and 3 grazes in 10', () => {
    const { value } = shotOdds({ ...rifle, shots: 1 }) as any;
    expect([value.hit, value.incapacitated, value.shaken]).toEqual(
      [0.7, 0.7 * 0.42, 0.7 * 0.58].map((chance) => expect.closeTo(chance, 12)),
    );
  });

  test('they agree with the odds in a battle', () => {
    const { outcomes } = rules.odds(
      rules.view(position(['m16'], { armour: 'flak-vest' }, wall).state, 'blue'),
      act(fire('a-1', 'foe-2', 4))[1],
    )!;
    const { value } = shotOdds({ ...rifle, cover: 'inCover', material: 'stone', armour: 'flak-vest' }) as any;
    expect(outcomes.map(({ chance }) => chance)).toEqual([
      value.hit,
      value.incapacitated,
      value.panicked,
      value.shaken,
    ]);
  });

  test.each([{ weapon: 'sword' }, { range: 49 }, { shots: 5 }, { material: 'brick' }])(
    '%j is refused by name',
    (mistake) => {
      expect(shotOdds({ ...rifle, ...mistake })).toMatchObject({
        ok: false,
        problems: [{ path: Object.keys(mistake) }],
      });
    },
  );
});
