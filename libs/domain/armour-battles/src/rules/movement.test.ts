import { moveAlong } from '../bot/plans';
import {
  at,
  box,
  bystander,
  hedgeAt,
  skirmish,
  spent,
  tank,
  times,
  type Position,
  type Skirmish,
} from '../testing/skirmish';
import { budgetOf } from './allowance';

const alone = (type = 'm4-75', more: Partial<Position> = {}) =>
  skirmish({ blue: [tank('a', type, [10, 10])], red: [bystander], ...more });
const driveTo = (x: number, y = 10) => ({ type: 'Move' as const, unit: 'a', path: [at(x, y)] });
const allowance = (game: Skirmish) => budgetOf(game.state.activation!.allowance!) / 100;

/** Drives due east for as far as the rules allow, and says where that is. */
function flatOut(game: Skirmish) {
  const order = moveAlong(game.state, game.unit('a'), [at(90, 10)], game.state.activation!.allowance!)!;
  expect(game.refusal('blue', driveTo(order.path[0]!.x / 100 + 0.02)).rule).toBe('armour-battles#moving');
  return game.order('blue', order).place('a')[0];
}

describe('distance', () => {
  test.each([
    ['m4-75', [1, 1], 14],
    ['m4-75', [6, 6], 24],
    ['m5', [1, 1, 1], 24],
    ['m5', [6, 6, 6], 54],
  ])('%s rolling %j moves %i inches', (type, dice, distance) => {
    expect(flatOut(alone(type).activate(['a'], ...dice))).toBe(10 + distance);
  });

  test('many short legs, each rounded down, go no further than one', () => {
    const path = Array.from({ length: 40 }, (_, leg) => at(10.3 + 0.3 * leg, 10.05 + 0.05 * leg));
    expect(alone().activate(['a'], 6).refusal('blue', { type: 'Move', unit: 'a', path }).message).toBe(
      'That path costs A 12.16 inches; it has 12 inches.',
    );
  });

  test('a wild die takes a fast vehicle 18 inches with no roll, and replaces only one die', () => {
    const position = { armies: { blue: { dice: [6, 6] } } };
    const single = alone('m5', position).order('blue', { type: 'Activate', leader: 'a', wildMove: true });
    expect([allowance(single), single.army('blue').dice]).toEqual([18, [6]]);
    expect(
      allowance(
        alone('m5', position).order('blue', { type: 'Activate', leader: 'a', moves: 2, wildMove: true }, 1),
      ),
    ).toBe(26);
  });

  test('a 6 that pays for the order is not also a wild die', () => {
    expect(
      alone('m5', { chain: [6] }).refusal('blue', { type: 'Activate', leader: 'a', wildMove: true }).code,
    ).toBe('too-few-wild-dice');
  });

  test("a group goes at its slowest member's speed", () => {
    const blue = [tank('a', 'm5', [10, 10]), tank('b', 'm4-75', [10, 13])];
    expect(allowance(skirmish({ blue, red: [bystander] }).activate(['a', 'b'], 4))).toBe(10);
  });

  test('a suppressed unit, activated alone, has only the rolled part', () => {
    const blue = [tank('a', 'm4-75', [10, 10], { suppressed: true })];
    expect(flatOut(skirmish({ blue, red: [bystander] }).activate(['a'], 4))).toBe(14);
  });

  test.each(['woods', 'broken'] as const)('%s halves speed', (kind) => {
    expect(flatOut(alone('m4-75', { terrain: [box(kind, 14, 0, 30, 30)] }).activate(['a'], 4))).toBe(17);
  });

  test('reversing halves speed and keeps the front to the enemy', () => {
    const back = (x: number) => ({ ...driveTo(x), reversing: true });
    const game = alone().activate(['a'], 4);
    expect(game.refusal('blue', back(4.5)).message).toBe('That path costs A 11 inches; it has 10 inches.');
    expect(game.order('blue', back(5)).place('a')).toEqual([5, 10, 90]);
  });
});

describe('an average unit 5 inches from a hedge', () => {
  test.each([
    [[6], 16, 'crosses'],
    [[5], 14.99, 'stops at the hedge'],
    [[4], 14.99, 'reaches it on its fixed move, and does not cross'],
    [[4, 4], 24, 'moves 14 inches, ending 9 beyond'],
  ])('rolling %j ends at %d: it %s', (dice, x) => {
    expect(flatOut(alone('m4-75', { terrain: [hedgeAt(15)] }).activate(['a'], ...dice))).toBe(x);
  });

  test('cannot slip across by stopping exactly on it', () => {
    expect(
      alone('m4-75', { terrain: [hedgeAt(15)] })
        .activate(['a'], 5)
        .refusal('blue', driveTo(15)).code,
    ).toBe('hedge-not-cleared');
  });

  test('cannot dodge it by driving along another that joins it', () => {
    const along = {
      kind: 'hedge' as const,
      points: [
        [5, 10],
        [40, 10],
      ] as [number, number][],
    };
    expect(flatOut(alone('m4-75', { terrain: [along, hedgeAt(15)] }).activate(['a'], 6))).toBe(16);
  });

  test('cannot cross two on one move', () => {
    const game = alone('m5', { terrain: [hedgeAt(12), hedgeAt(14)] }).activate(['a'], 6);
    expect(game.refusal('blue', driveTo(16)).code).toBe('too-many-hedges');
  });
});

describe('what is in the way', () => {
  test.each(['building', 'water'] as const)('%s is impassable', (kind) => {
    expect(
      alone('m4-75', { terrain: [box(kind, 13, 5, 2, 10)] })
        .activate(['a'], 6)
        .refusal('blue', driveTo(20)).code,
    ).toBe('path-blocked');
  });

  test('a unit passes through a friend but cannot stop on it, and cannot pass an enemy', () => {
    const friend = skirmish({
      blue: [tank('a', 'm4-75', [10, 10]), tank('b', 'm4-75', [15, 10])],
      red: [bystander],
    }).activate(['a'], 6);
    expect(friend.refusal('blue', driveTo(16)).message).toBe('A would overlap B.');
    expect(friend.order('blue', driveTo(20)).place('a')).toEqual([20, 10, 90]);
    const enemy = alone('m4-75', { red: [tank('x', 'panther', [15, 10], spent)] }).activate(['a'], 6);
    expect(enemy.refusal('blue', driveTo(20)).message).toMatch('A would run into X');
  });

  test('alongside an enemy, a unit can turn away but cannot cut its corner', () => {
    const blue = [tank('a', 'm4-75', [28.42, 9.8, 180])];
    const game = skirmish({ blue, red: [tank('x', 'panther', [30, 9.3, 0], spent)] }).activate(['a'], 6);
    expect(game.refusal('blue', driveTo(29.92, 14.6)).message).toMatch('A would run into X');
    expect(game.order('blue', driveTo(24, 14)).place('a').slice(0, 2)).toEqual([24, 14]);
  });
});

describe('pivoting', () => {
  const pivot = (facing: number) => ({ type: 'Move' as const, unit: 'a', facing });
  const fire = { type: 'Fire' as const, unit: 'a', target: 'x' };
  const turnedAway = (type: string) =>
    skirmish({ blue: [tank('a', type, [30, 10, 270])], red: [tank('x', 'panther', [45, 10], spent)] });

  test('a StuG pivots, fires and then moves', () => {
    const game = turnedAway('stug-iii').activate(['a'], 4).order('blue', pivot(90));
    expect(game.prompt('ActivationPrompt').units).toMatchObject([{ canMove: true, canPivot: false }]);
    expect(game.order('blue', fire, times(8, 1)).order('blue', driveTo(40)).place('a')).toEqual([40, 10, 90]);
  });

  test('an M10 pivots, and can still Shoot and Scoot', () => {
    const game = turnedAway('m10').activate(['a']).order('blue', pivot(90));
    expect(game.order('blue', { ...fire, scoot: true }, times(8, 1), 4).place('a')).toEqual([20, 10, 90]);
  });

  test('a second pivot is the move, and none follows a move', () => {
    const ready = () => turnedAway('m4-75').activate(['a'], 4);
    const twice = ready().order('blue', pivot(0)).order('blue', pivot(90));
    expect(twice.refusal('blue', driveTo(35)).code).toBe('already-moved');
    expect(ready().order('blue', driveTo(35)).refusal('blue', pivot(0)).code).toBe('already-moved');
  });

  test('with no move ordered a unit may still pivot, once', () => {
    const game = alone().activate(['a']);
    expect(game.refusal('blue', driveTo(11)).code).toBe('no-move-ordered');
    expect(game.order('blue', pivot(200)).place('a')).toEqual([10, 10, 200]);
    expect(game.refusal('blue', pivot(0)).code).toBe('already-moved');
  });
});

describe('reserves', () => {
  const blue = [tank('a', 'm4-75', [10, 10]), tank('r', 'm4-75'), tank('s', 'm4-75')];
  const commit = { type: 'CommitReserves' as const, leader: 'r', units: ['s'], at: at(30, 40) };

  test('enter on their own edge with a triple move for one die', () => {
    const game = skirmish({ blue, red: [bystander] }).order('blue', commit, 1, 2, 3);
    expect([allowance(game), game.state.pulse!.chain.length, game.place('r'), game.place('s')]).toEqual([
      24,
      3,
      [1.18, 40, 90],
      [1.18, 38, 90],
    ]);
  });

  test.each([
    ['reserves-too-early', { turn: 1 }, commit],
    ['reserves-barred', { armies: { blue: { failed: true, reservesNeedCommand: true } } }, commit],
    ['not-in-reserve', {}, { ...commit, units: ['a'] }],
    ['in-reserve', {}, { type: 'Activate' as const, leader: 'r' }],
  ])('%s', (code, position, order) => {
    expect(skirmish({ blue, red: [bystander], ...position }).refusal('blue', order).code).toBe(code);
  });
});

describe('disengaging', () => {
  const facing = (more: Partial<Position> = {}, heading = 90) =>
    skirmish({
      blue: [tank('a', 'm4-75', [40, 10, heading])],
      red: [tank('x', 'panther', [50, 10])],
      ...more,
    });
  const disengage = { type: 'Disengage' as const, leader: 'a' };

  test('goes straight back at full speed, draws no fire, and earns a fire marker', () => {
    const game = facing().order('blue', disengage, 4);
    expect([game.place('a'), game.unit('a').fired, game.all('OpportunityOffered')]).toEqual([
      [30, 10, 90],
      true,
      [],
    ]);
  });

  test('may be a multiple move, and ends facing the enemy that is then nearest', () => {
    const red = [tank('x', 'panther', [50, 10]), tank('y', 'puma', [26, 25])];
    expect(
      facing({ red })
        .order('blue', { ...disengage, moves: 2 }, 1, 1)
        .place('a'),
    ).toEqual([26, 10, 180]);
  });

  describe('with a Puma close behind and Panthers ahead', () => {
    const red = [
      tank('x', 'panther', [55, 10], spent),
      tank('y', 'panther', [55, 14], spent),
      tank('p', 'puma', [35, 15], spent),
    ];
    const between = (type: string) => skirmish({ blue: [tank('a', type, [40, 10])], red });

    test('it still goes directly backwards', () => {
      expect(between('m4-75').order('blue', disengage, 4).place('a').slice(0, 2)).toEqual([30, 10]);
    });

    test('so does Shoot and Scoot', () => {
      const shot = { type: 'Fire' as const, unit: 'a', target: 'p', scoot: true };
      expect(between('m10').activate(['a']).order('blue', shot, times(8, 1), 4).place('a')).toEqual([
        30, 10, 90,
      ]);
    });

    test('so does Break-Off', () => {
      const game = skirmish({
        blue: red.toReversed().map((each) => ({ ...each, markers: {} })),
        red: [tank('a', 'm5', [40, 10, 90], spent)],
      });
      game.activate(['p']).order('blue', { type: 'Fire', unit: 'p', target: 'a' }, [4, 1, 1, 1, 1]);
      expect(game.order('red', { type: 'Defend', breakOff: true }, 2, times(6, 4)).place('a')).toEqual([
        30, 10, 90,
      ]);
    });
  });

  test('pays for broken ground', () => {
    expect(
      facing({ terrain: [box('broken', 20, 0, 18, 30)] })
        .order('blue', disengage, 4)
        .place('a'),
    ).toEqual([34, 10, 90]);
  });

  test('may halt behind cover and nowhere else, and pays for the hedge', () => {
    const game = facing({ terrain: [hedgeAt(38.2)] }).order('blue', disengage, 6);
    expect(game.prompt('ActivationPrompt').units[0]!.stops).toEqual([200, 600]);
    expect(game.refusal('blue', { type: 'Withdraw', unit: 'a', distance: 400 }).code).toBe(
      'no-cover-to-halt-in',
    );
    expect(game.refusal('blue', { type: 'EndActivation' }).code).toBe('must-withdraw');
    expect(game.refusal('blue', { type: 'Fire', unit: 'a', target: 'x' }).code).toBe('disengaging');
    expect(game.refusal('blue', driveTo(42)).code).toBe('disengaging');
    expect(game.order('blue', { type: 'Withdraw', unit: 'a', distance: 200 }).place('a')).toEqual([
      38, 10, 90,
    ]);
  });
});
