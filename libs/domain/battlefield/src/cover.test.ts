import { coverBetween, coverSpots, isNearCoverBetween, levelAt, terrainAt, terrainNear } from '.';
import { across, box, figure, point, shape, tableOf, type Drawn } from './testing/positions';

const rules = { kinds: ['woods', 'lowWall'] } as const;
const table = tableOf([box('woods', 20, 5, 30, 15), across('lowWall', 12), across('road', 15)]);

test('cover is listed from the firer, with where the line meets it', () => {
  expect(coverBetween(table, point(10, 10), figure(22, 10), rules)).toEqual([
    {
      terrain: table.terrain[1],
      at: point(12, 10),
      fromFirer: 200,
      fromTarget: 950,
      holdsTarget: false,
      holdsFirer: false,
    },
    {
      terrain: table.terrain[0],
      at: point(20, 10),
      fromFirer: 1000,
      fromTarget: 0,
      holdsTarget: true,
      holdsFirer: false,
    },
  ]);
});

test.each([
  [
    'a target behind a wood',
    point(18, 10),
    figure(32, 10),
    [{ fromFirer: 200, fromTarget: 150, holdsTarget: false }],
  ],
  [
    'a firer in a wood',
    point(29, 10),
    figure(40, 10),
    [{ fromFirer: 0, holdsFirer: true, holdsTarget: false }],
  ],
  ['a target on the boundary', point(18, 10), figure(20, 10), [{ fromFirer: 200, holdsTarget: true }]],
  ['a burst on the target', point(25, 10), figure(25, 10), [{ holdsFirer: true, holdsTarget: true }]],
  ['a slanting shot at a wall', point(9, 30), figure(13, 42), [{ fromTarget: 266 }]],
  ['a wall behind the target', point(5, 30), figure(11, 30), []],
])('cover for %s', (_, from, target, expected) => {
  expect(coverBetween(table, from, target, rules)).toMatchObject(expected);
});

test('a line through the bend of a wall crosses it once', () => {
  const bent = tableOf([shape('lowWall', 10, 5, 12, 10, 10, 15)]);
  expect(coverBetween(bent, point(5, 10), figure(20, 10), rules)).toHaveLength(1);
});

test('a target is near cover at the straight run that is crossed, or at any part of an area', () => {
  const isNear = (...terrain: Drawn[]) =>
    isNearCoverBetween(tableOf(terrain), point(10, 10), figure(30, 11), rules, 100);
  expect(isNear(shape('lowWall', 15, 10.5, 22, 10.5), shape('lowWall', 22, 10.5, 35, 10.5))).toBe(true);
  expect(isNear(shape('lowWall', 15, 5, 15, 12, 35, 12))).toBe(false);
  expect(isNear(box('woods', 5, 5, 12, 12), box('woods', 12, 12, 35, 15))).toBe(true);
  expect(isNear(box('woods', 5, 5, 11.9, 12), box('woods', 12, 12, 35, 15))).toBe(false);
});

test('spots lie on both faces of cover, nearest first', () => {
  expect(coverSpots(table, point(10, 10), 150, rules.kinds)).toEqual([
    point(11.4, 10),
    point(11.4, 9.5),
    point(11.4, 10.5),
  ]);
  expect(coverSpots(table, point(10, 10), 300, rules.kinds)).toContainEqual(point(12.6, 10));
  expect(coverSpots(table, point(25, 10), 300, rules.kinds)).toEqual([point(25, 10)]);
  expect(coverSpots(table, point(40, 40), 300, rules.kinds)).toEqual([]);
});

test('terrain under a point, and near a base', () => {
  expect(terrainAt(table, point(25, 10))).toEqual([table.terrain[0]]);
  expect(terrainAt(table, point(15, 10))).toEqual([]);
  expect(terrainNear(table, figure(17, 10), 250).map(({ kind }) => kind)).toEqual(['road', 'woods']);
  expect(terrainNear(table, figure(17, 10), 249).map(({ kind }) => kind)).toEqual(['road']);
});

test('the highest hill gives the level', () => {
  const hills = tableOf([{ ...box('hill', 4, 4, 6, 6), level: 2 }, box('hill', 2, 2, 8, 8)]);
  expect([1, 3, 5].map((x) => levelAt(hills, point(x, 5)))).toEqual([0, 1, 2]);
});
