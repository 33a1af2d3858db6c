import { box, skirmish, spent, tank, times, type Position } from '../testing/skirmish';

const rally = { type: 'Rally' as const, leader: 'a' };
const shaken = (range: number, more: Partial<Position> = {}) =>
  skirmish({
    blue: [tank('a', 'm4-75', [20, 10], { disruption: 2 })],
    red: [tank('x', 'panther', [22.36 + range, 10], spent)],
    ...more,
  });

test.each([
  [6, 6],
  [6.01, 5],
  [12, 5],
  [24, 4],
  [36, 3],
  [36.01, 2],
])('%d inches from the enemy a rally needs %i', (range, target) => {
  const { roll, opposed } = shaken(range).order('blue', rally, times(4, 1), 1, 1).event('UnitRallied');
  expect([roll.target, opposed.target]).toEqual([target, 4]);
});

test.each([
  [[4, 4, 4, 1], [1, 1], 0],
  [[4, 4, 1, 1], [4, 1], 1],
  [[4, 1, 1, 1], [4, 4], 2],
])('%j against %j leaves %i of 2 Disruption Points', (own, opposed, left) => {
  expect(shaken(20).order('blue', rally, own, opposed).unit('a').disruption).toBe(left);
});

test('cover, having no enemy in sight, a wild die and a Staff Order each add a die', () => {
  const game = shaken(20, {
    terrain: [box('woods', 10, 0, 20, 20)],
    armies: { blue: { dice: [6], staffOrders: 1 } },
  });
  game.order(
    'blue',
    { ...rally, bonuses: [{ unit: 'a', wildDie: true, staffOrder: true }] },
    times(8, 1),
    1,
    1,
  );
  expect(game.event('UnitRallied').roll.modifiers.map(({ name }) => name)).toEqual([
    'light cover',
    'no enemy in sight',
    'wild die',
    'Staff Order',
  ]);
  expect(game.army('blue')).toMatchObject({ dice: [], staffOrders: 0 });
});

test('a hidden enemy counts for neither distance nor sight', () => {
  const game = shaken(0, { red: [tank('x', 'panther', [30, 10], { hidden: true })] }).order(
    'blue',
    rally,
    times(5, 1),
    1,
    1,
  );
  expect(game.event('UnitRallied').roll.target).toBe(2);
});

describe('the group', () => {
  const near = [
    [20, 7],
    [20, 13],
    [16, 10],
    [16, 13],
  ].map(([x, y], index) => tank(`n${index}`, 'm4-75', [x!, y!]));
  const crowd = () =>
    shaken(20, {
      blue: [
        tank('a', 'm4-75', [20, 10], { disruption: 1 }),
        ...near,
        tank('b', 'm4-75', [20, 15], { disruption: 1 }),
        tank('pinned', 'm4-75', [16, 7], { disruption: 1, suppressed: true }),
        tank('away', 'm4-75', [20, 30], { disruption: 1 }),
      ],
      armies: { blue: { dice: [6, 6], staffOrders: 2 } },
    });

  test.each([
    ['is the leader alone', [], ['a'], 1],
    ['has more than four', ['n0', 'n1', 'n2', 'n3', 'b'], ['a', 'n0', 'n1', 'n2', 'n3', 'b'], 2],
    ['is those with Disruption, if the order does not say', undefined, ['a', 'b'], 2],
  ])('%s, and only it stands down', (_, units, group, attempts) => {
    const game = crowd().order('blue', { ...rally, units }, times(5 * attempts, 1));
    expect(game.state.units.filter(({ stoodDown }) => stoodDown).map(({ id }) => id)).toEqual(group);
    expect(game.refusal('blue', { type: 'Activate', leader: 'a' }).code).toBe('stood-down');
  });

  test.each([
    ['suppressed', { leader: 'pinned' }],
    ['suppressed-in-group', { units: ['pinned'] }],
    ['outside-command-range', { units: ['away'] }],
    ['no-such-unit', { units: ['x'] }],
    ['listed-twice', { units: ['b', 'b'] }],
    ['nothing-to-rally', { leader: 'n0', units: [] }],
    ['not-rallying', { units: [], bonuses: [{ unit: 'b', wildDie: true }] }],
    ['one-wild-die', { bonuses: ['a', 'b'].map((unit) => ({ unit, wildDie: true })) }],
  ])('is refused: %s', (code, order) => {
    expect(crowd().refusal('blue', { ...rally, ...order }).code).toBe(code);
  });

  test('can have a Staff Order for each unit, beside its one wild die', () => {
    const bonuses = ['a', 'b'].map((unit) => ({ unit, wildDie: unit === 'b', staffOrder: true }));
    const game = crowd().order('blue', { ...rally, bonuses }, times(13, 1));
    expect(game.all('UnitRallied').map(({ roll }) => roll.faces.length)).toEqual([5, 6]);
  });
});

test('a unit that has rallied may still take opportunity fire', () => {
  const game = shaken(20, { chain: [4], armies: { red: { dice: [5] } } }).order(
    'blue',
    rally,
    times(4, 1),
    1,
    1,
  );
  game
    .order('red', { type: 'Activate', leader: 'x', moves: 0 })
    .order('red', { type: 'Move', unit: 'x', facing: 0 });
  expect(game.waitingOn).toBe('blue: OpportunityPrompt');
});

test('a rally needs some Disruption, and extra dice need a roll', () => {
  expect(shaken(20, { blue: [tank('a', 'm4-75', [20, 10])] }).refusal('blue', rally).code).toBe(
    'nothing-to-rally',
  );
  expect(shaken(20).refusal('blue', { ...rally, bonuses: [{ unit: 'x' }] }).code).toBe('not-rallying');
});
