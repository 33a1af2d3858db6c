import type { Order } from '..';
import { across, at, box, fire, skirmish, team, type Sketch, type Skirmish } from '../testing/skirmish';

const wood = box('woods', 0, 8, 30, 13);

function underFire(red: Parameters<typeof team>[3] = {}, more: Partial<Sketch> = {}): Skirmish {
  return skirmish({
    terrain: [wood],
    blue: [team('a', 10, 28, { cp: 6, rating: 6 })],
    red: [team('foe', 10, 20, { size: 4, rating: 5, ...red })],
    ...more,
  });
}

/** One graze on each figure listed, in one action. */
function graze(game: Skirmish, ...targets: string[]): Skirmish {
  return game.act(
    'a',
    targets.map((target, index) => fire(`a-${index + 1}`, target)),
    targets.flatMap(() => [0, 0]),
  );
}
const done = (game: Skirmish) => game.give('EndActivation', 'a');

describe('panic', () => {
  const panicked = (more: Partial<Sketch>) => graze(underFire({}, more), 'foe-2', 'foe-2');

  test('a second graze sends a figure to the nearest cover away from the enemy', () => {
    const game = panicked({ terrain: [wood, across('lowWall', 23, 20, 30)] });
    expect([game.figure('foe-2').morale, game.place('foe-2')]).toEqual(['panicked', [11, 13]]);
  });

  test.each([
    ['withoutCover', [wood], null],
    ['withoutCover', [], 'surrendered'],
    ['inCover', [wood], 'surrendered'],
    ['inCover', [], null],
  ] as const)('surrender %s, with terrain %#', (panickedFigureSurrenders, terrain, fate) => {
    expect(
      panicked({ terrain: [...terrain], options: { panickedFigureSurrenders } }).figure('foe-2').fate,
    ).toBe(fate);
  });

  test('he is no straggler, and is rallied for 1 CP once his leader is near', () => {
    const game = done(graze(underFire({ cp: 3 }), 'foe-4', 'foe-4'));
    const rally: Order = { type: 'RallyPanicked', unit: 'foe', figure: 'foe-4' };
    expect(game.refusal(rally).code).toBe('outside-command-distance');
    const moves = (distance: number) => game.north('foe', distance).slice(0, 3);
    expect(game.act('foe', moves(-1)).give('EndActivation', 'foe').figure('foe-4').fate).toBeNull();
    expect(game.act('foe', moves(3)).order(rally).figure('foe-4').morale).toBe('bold');
  });
});

describe('unit morale', () => {
  test('half the figures shake the unit, which must be steadied and then rallied or it relapses', () => {
    expect(graze(underFire(), 'foe-2').unit('foe').morale).toBe('bold');
    const game = done(graze(underFire({ cp: 3 }), 'foe-2', 'foe-3'));
    expect(game.refusal({ type: 'RallyShaken', unit: 'foe' }).code).toBe('steady-first');
    const steadied = game.give('SteadyUnit', 'foe');
    expect([steadied.unit('foe').morale, steadied.nextTurn().unit('foe').morale]).toEqual(['bold', 'shaken']);
    expect(steadied.give('RallyShaken', 'foe').nextTurn().unit('foe').morale).toBe('bold');
  });

  test('a Shaken leader must first rally himself', () => {
    const game = done(graze(underFire({ cp: 2 }), 'foe-1'));
    expect(game.refusal({ type: 'PrepareInterrupt', unit: 'foe' }).code).toBe('self-rally-first');
    expect(game.give('SelfRally', 'foe').morale('foe')).toEqual(['bold', 'bold', 'bold', 'bold']);
  });

  const broken = (cp: number, more: Partial<Sketch> = {}) =>
    graze(underFire({ cp }, more).withMorale('shaken', 'foe-2', 'foe-3'), 'foe-2', 'foe-3');

  test('half panicking breaks it: everybody routs to cover, or surrenders if there is none', () => {
    expect([broken(0).unit('foe').morale, broken(0).place('foe-1'), broken(0).place('foe-4')]).toEqual([
      'broken',
      [10, 13],
      [13, 13],
    ]);
    expect(
      broken(0, { terrain: [] })
        .all('FigureRemoved')
        .map(({ fate }) => fate),
    ).toEqual(Array(4).fill('surrendered'));
  });

  test('a Broken unit neither takes an objective nor denies one', () => {
    const objectives = [{ id: 'wood', name: 'the wood', at: { x: 11, y: 13 }, radius: 3, points: 3 }];
    const holder = (game: Skirmish) => game.nextTurn().state.objectives[0]!.heldBy;
    expect(holder(broken(0, { objectives }))).toBeNull();
    expect(holder(done(broken(1, { objectives })).give('SteadyUnit', 'foe'))).toBe('red');
    expect(holder(broken(0, { objectives: [{ ...objectives[0]!, radius: 20 }] }))).toBe('blue');
  });

  test('it takes 2 CP to steady, and 1 for each panicked figure', () => {
    let game = done(broken(4)).give('SteadyUnit', 'foe');
    expect(game.unit('foe').morale).toBe('shaken');
    expect(game.nextTurn().unit('foe')).toMatchObject({ morale: 'shaken', marched: false });
    game = game.give('SteadyUnit', 'foe');
    for (const figure of ['foe-2', 'foe-3'])
      game = game.order({ type: 'RallyPanicked', unit: 'foe', figure });
    expect([game.unit('foe').morale, ...game.morale('foe')]).toEqual(Array(5).fill('bold'));
  });

  test('unsteadied, it goes to its Forming Up Point once, or off the table', () => {
    const game = broken(0, { forces: { red: { formingUpPoint: { x: 40, y: 3 } } } }).nextTurn();
    expect([game.place('foe-1'), game.unit('foe').marched, game.nextTurn().unit('foe').marched]).toEqual([
      [40, 3],
      true,
      false,
    ]);
    expect(broken(0).nextTurn().figure('foe-1').fate).toBe('fled');
  });
});

test('acting with a Shaken figure rolls for abandonment once, and he may still fire raggedly', () => {
  const game = underFire({ cp: 0 }).withMorale('shaken', 'a-3');
  const first = game.act(
    'a',
    [...game.north('a', 1).slice(0, 2), fire('a-3', 'foe-1', 1, { kind: 'raggedFire' })],
    [9, 9, 9, 9],
  );
  expect([first.place('a-1'), first.place('a-2')]).toEqual([
    [10, 27],
    [11, 27],
  ]);
  const poor = skirmish({ blue: [team('a', 10, 28, { cp: 2 })] }).withMorale('shaken', 'a-3');
  const lagged = poor.act('a', poor.north('a', 1).slice(0, 2), [8]);
  expect(lagged.place('a-2')).toEqual([11, 28]);
  expect(lagged.act('a', lagged.north('a', 2).slice(0, 2)).place('a-2')).toEqual([11, 26]);
});

describe('forced rally', () => {
  const wavering = () =>
    skirmish({
      terrain: [across('wall', 45, 25, 60), box('woods', 0, 54, 20, 60)],
      blue: [
        team('a', 10, 50, { size: 6, cp: 2, rating: 2, grade: 'militia' }),
        team('near', 10, 40),
        team('far', 40, 40),
      ],
    })
      .withMorale('shaken', 'a-5', 'a-6', 'near-2', 'far-2')
      .withMorale('panicked', 'near-3');
  const order: Order = { type: 'ForceRally', unit: 'a', victim: 'a-6' };

  test('a hidden witness is Bold too, and stays hidden', () => {
    const blue = [team('a', 10, 50, { size: 6, cp: 2 }), team('near', 10, 55, { hidden: true })];
    const game = skirmish({ terrain: [box('woods', 0, 54, 20, 60)], blue }).withMorale(
      'shaken',
      'a-5',
      'a-6',
      'near-2',
    );
    const after = game.order(order, [0, 0, 0, 0]);
    expect([after.figure('near-2').morale, after.unit('near').hidden]).toEqual(['bold', true]);
  });

  test('it restores everybody who sees it, and half passing at +2 is enough', () => {
    const game = wavering().order(order, [5, 5, 6, 6]);
    expect(['a-5', 'near-2', 'near-3', 'far-2'].map((id) => game.figure(id).morale)).toEqual([
      'bold',
      'bold',
      'bold',
      'shaken',
    ]);
    expect([game.figure('a-6').fate, game.choices]).toEqual(['executed', ['a']]);
  });

  test('if most fail, the leader is shot and the unit breaks', () => {
    const game = wavering().order(order, [5, 6, 6, 6]);
    expect([game.figure('a-1').fate, game.unit('a').morale, game.prompt.type]).toEqual([
      'shotByOwnSide',
      'broken',
      'BrevetPrompt',
    ]);
  });

  test('it needs two Shaken figures, and a Shaken victim', () => {
    expect(wavering().withMorale('bold', 'a-5').refusal(order).code).toBe('too-few-shaken');
    expect(wavering().refusal({ ...order, victim: 'a-2' }).code).toBe('victim-not-shaken');
  });
});

describe('fanatics', () => {
  const wounded = (panicRoll: number, more?: Partial<Sketch>) =>
    underFire({ fanatic: true, cp: 2 }, more).act('a', [fire('a-1', 'foe-2')], [0, 4, 9, panicRoll]);

  test('they ignore a graze, and roll twice for a light wound', () => {
    expect(graze(underFire({ fanatic: true }), 'foe-2').figure('foe-2').morale).toBe('fanatic');
    expect([3, 2].map((face) => wounded(face).figure('foe-2').morale)).toEqual(['fanatic', 'panicked']);
  });

  test('a panicked one cannot be rallied, and runs until he is off the table', () => {
    const game = done(wounded(0, { terrain: [] }));
    expect(game.place('foe-2')).toEqual([11, 8]);
    expect(game.refusal({ type: 'RallyPanicked', unit: 'foe', figure: 'foe-2' }).code).toBe(
      'nobody-to-rally',
    );
    expect(game.nextTurn().figure('foe-2').fate).toBe('fled');
  });

  test('cornered, he does not surrender but fires', () => {
    const game = done(wounded(0, { terrain: [box('water', 0, 10, 60, 14)] })).give('Pass', 'foe', [9, 9, 9]);
    expect(game.all('ShotsFired')).toMatchObject([{ figure: 'foe-2', style: 'ragged' }]);
  });

  test('all their fire is ragged', () => {
    const game = done(wounded(9));
    expect(game.refusal({ type: 'Act', unit: 'foe', actions: [fire('foe-1', 'a-1')] }).code).toBe(
      'ragged-fire-only',
    );
    const charging = game.act(
      'foe',
      [fire('foe-1', 'a-1', 1, { kind: 'moveAndFire', path: [at(10, 22)] })],
      [9, 9, 9],
    );
    expect(charging.all('ShotsFired')).toMatchObject([{ style: 'ragged' }]);
  });
});

test('a hero goes where he likes, and one CP restores both him and his unit', () => {
  const game = done(graze(underFire({ hero: true, size: 1, cp: 3 }), 'foe-1')).give('SelfRally', 'foe');
  const gone = game
    .act('foe', [{ figure: 'foe-1', kind: 'doubleTime', path: [at(22, 20)] }])
    .give('EndActivation', 'foe');
  expect([gone.unit('foe').morale, gone.place('foe-1')]).toEqual(['bold', [22, 20]]);
});
