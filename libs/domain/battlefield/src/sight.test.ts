import fc from 'fast-check';
import { advance, fieldOfView, friendInTheWay, sees, seesPoint, sightAlong, withSmoke } from '.';
import {
  across,
  anyPiece,
  anyTable,
  box,
  figure,
  point,
  seeded,
  shape,
  sightRules,
  tableOf,
  tank,
  type Drawn,
} from './testing/positions';

const hill = (west: number, east: number, level = 1): Drawn => ({ ...box('hill', west, 5, east, 15), level });
const wood = (west: number, east: number): Drawn => box('woods', west, 5, east, 15);

describe('two tanks, at 10, 10 and at 30, 10', () => {
  test.each<[string, Drawn[], boolean]>([
    ['open ground', [], true],
    ['a low wall and a field', [across('lowWall', 20), box('field', 15, 5, 25, 15)], true],
    ['a building', [box('building', 19, 5, 21, 15)], false],
    ['a building that hides under half', [box('building', 19, 5, 21, 9.9)], true],
    ['a building that hides over half', [box('building', 19, 5, 21, 10.1)], false],
    ['a post', [box('building', 19, 9.9, 21, 10.1)], true],
    ['a slit between walls', [shape('wall', 20, 0, 20, 9.9), shape('wall', 20, 10.1, 20, 20)], false],
    ['a thin wood between', [wood(20, 20.5)], false],
    ['one an inch inside a wood', [wood(29, 40)], true],
    ['one deeper in', [wood(28.99, 40)], false],
    ['each at the edge of a wood', [wood(5, 11), wood(29, 40)], true],
    ['one at the far edge of a wood', [wood(20, 30.5)], false],
    [
      'in the two arms of one wood',
      [shape('woods', 5, 5, 11, 5, 11, 20, 29, 20, 29, 5, 35, 5, 35, 25, 5, 25)],
      true,
    ],
    ['a hedge between', [across('hedge', 20)], false],
    ['one next to a hedge', [across('hedge', 11)], true],
    ['one just too far from it', [across('hedge', 11.01)], false],
    ['one next to the near side of a hedged field', [shape('hedge', 11, 5, 11, 15, 20, 15, 20, 5)], false],
    ['one next to a tall wall', [across('wall', 11)], false],
    ['a hill between', [hill(18, 22)], false],
    ['one on a hill', [hill(5, 20)], true],
    ['one on a hill, a hedge below', [hill(5, 15), across('hedge', 20)], true],
    ['one on a hill, a hedge on it', [hill(5, 22), across('hedge', 20)], false],
    ['one on a hill, a wood below', [hill(5, 15), wood(18, 22)], false],
    ['one on a hill, a lower hill between', [hill(5, 15, 2), hill(18, 22)], true],
    ['one on a hill, an equal hill between', [hill(5, 15), hill(18, 22)], false],
    ['one on a hill of two tiles', [hill(5, 12), hill(12, 20)], true],
    ['one on a hill of three that overlap', [hill(18, 22), hill(5, 13), hill(12, 19)], true],
    ['one on a hill, another a hair away', [hill(5, 12), hill(12.01, 20)], false],
    ['one on a hill, a higher one abutting', [hill(5, 12), hill(12, 20, 2)], false],
    ['one on a hill, a hedge on its very edge', [hill(5, 20), across('hedge', 20)], false],
    ['one an inch inside a wood of two strips', [wood(29, 29.5), wood(29.5, 40)], true],
    [
      'along the seam of two buildings',
      [box('building', 19, 9.9, 21, 10), box('building', 19, 10, 21, 15)],
      false,
    ],
    ['the middle line touching a corner to the north', [shape('building', 20, 10, 18, 5, 22, 5)], false],
    ['the middle line touching a corner to the south', [shape('building', 20, 10, 18, 15, 22, 15)], false],
    ['both on a hill, its crown between', [hill(5, 35), hill(18, 22, 2)], false],
  ])('%s', (_, terrain, expected) => {
    expect(sees(tableOf(terrain), tank(10, 10), tank(30, 10), sightRules)).toBe(expected);
    expect(sees(tableOf(terrain), tank(30, 10), tank(10, 10), sightRules)).toBe(expected);
  });

  test('a glimpse is enough when half the base is not needed', () => {
    const table = tableOf([box('building', 19, 5, 21, 10.1)]);
    expect(sees(table, tank(10, 10), tank(30, 10), { ...sightRules, needsHalfBase: false })).toBe(true);
  });

  test('smoke blocks where the rules say so', () => {
    const smokeAt = (y: number) => withSmoke(tableOf([]), { id: 'cloud', centre: point(20, y), radius: 300 });
    expect(sees(smokeAt(12), tank(10, 10), tank(30, 10), sightRules)).toBe(false);
    expect(sees(smokeAt(13.1), tank(10, 10), tank(30, 10), sightRules)).toBe(true);
    expect(sees(smokeAt(12), tank(10, 10), tank(30, 10), { ...sightRules, smokeBlocks: false })).toBe(true);
  });
});

test('inside a wood, sight reaches an inch from base to base', () => {
  const table = tableOf([wood(5, 40)]);
  expect([12, 12.01].map((x) => sees(table, tank(10, 10), tank(x, 10), sightRules))).toEqual([true, false]);
  expect(sees(table, tank(4.9, 10), tank(6.5, 10), sightRules)).toBe(true);
});

test('a building can be seen into near its walls, and right across from inside', () => {
  const table = tableOf([box('building', 10, 5, 20, 15)]);
  const rules = { ...sightRules, seeInto: { building: 100 }, seeWithin: { building: 2000 } };
  expect(sees(table, figure(5, 10), figure(10.8, 10), rules)).toBe(true);
  expect(sees(table, figure(5, 10), figure(15, 10), rules)).toBe(false);
  expect(sees(table, figure(11, 10), figure(19, 10), rules)).toBe(true);
});

test('sight is symmetric', () => {
  fc.assert(
    fc.property(anyTable, anyPiece(), anyPiece(), fc.boolean(), (table, a, b, needsHalfBase) => {
      const rules = { ...sightRules, needsHalfBase };
      return sees(table, a, b, rules) === sees(table, b, a, rules);
    }),
    { ...seeded, numRuns: 2000 },
  );
});

test.each([
  ['a friend on the line', [], tank(15, 10), true],
  ['a friend beside it', [], tank(15, 11.1), false],
  ['a friend behind the target', [], tank(32, 10), false],
  ['an enemy on the line', [], tank(15, 10, 0, 'red'), false],
  ['a near friend below the firer', [hill(5, 12)], tank(15, 10), false],
  ['a far friend below the firer', [hill(5, 12)], tank(25, 10), true],
  ['a near friend on the same hill', [hill(5, 17)], tank(15, 10), true],
])('in the way: %s', (_, terrain, other, blocks) => {
  const [firer, target] = [tank(10, 10), tank(30, 10, 0, 'red')];
  expect(friendInTheWay(tableOf(terrain, firer, other, target), firer, target)).toBe(blocks ? other : null);
});

test('a mover is seen before and after a building, to the very end of its path', () => {
  const table = tableOf([shape('wall', 17.9, 20, 22.1, 20)]);
  expect(sightAlong(table, figure(10, 10), [point(30.2, 10)], figure(20, 30), sightRules)).toEqual([
    { from: 0, to: 579 },
    { from: 1421, to: 2020 },
  ]);
  expect(sightAlong(table, figure(10, 10), [], figure(20, 30), sightRules)).toEqual([{ from: 0, to: 0 }]);
});

test('a mover is glimpsed through a slit, and where it turns back, between two inches of its path', () => {
  const table = tableOf([shape('wall', 0, 12, 20.3, 12), shape('wall', 20.4, 12, 40, 12)]);
  const glimpses = (...path: number[]) =>
    sightAlong(
      table,
      { ...figure(15.85, 10), base: { shape: 'round', width: 40, length: 40 } },
      path.map((x) => point(x, 10)),
      figure(20.35, 30),
      { ...sightRules, needsHalfBase: false },
    );
  expect(glimpses(25)).toHaveLength(1);
  expect(glimpses(20.35, 15)).toHaveLength(1);
  expect(glimpses(19.9, 15)).toEqual([]);
});

test('a field of view ends at the edge, in a wood or just past a hedge, and resumes on a hill', () => {
  const table = tableOf([wood(15.2, 20), shape('hedge', 5, 15, 15, 15), box('hill', 5, 20.2, 15, 25)]);
  const rays = fieldOfView(table, tank(10, 10), sightRules, 1200);
  expect(rays.filter(({ bearing }) => bearing % 90 === 0).map(({ visible }) => visible)).toEqual([
    [{ from: 0, to: 1000 }],
    [{ from: 0, to: 620 }],
    [
      { from: 0, to: 550 },
      { from: 1020, to: 1200 },
    ],
    [{ from: 0, to: 1000 }],
  ]);
});

test('both ends of every span in a field of view are seen', () => {
  fc.assert(
    fc.property(anyTable, anyPiece(), (table, viewer) =>
      fieldOfView(table, viewer, sightRules, 1500).every(({ bearing, visible }) =>
        visible
          .flatMap(({ from, to }) => [from, to])
          .every((at) => seesPoint(table, viewer, advance(viewer.pose, bearing, at), sightRules)),
      ),
    ),
    { ...seeded, numRuns: 15 },
  );
});
