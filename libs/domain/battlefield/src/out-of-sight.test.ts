import fc from 'fast-check';
import { gap, pathLength, posed, posesAlong, sees, type Piece, type Table } from '.';
import { staysOutOfSight } from './out-of-sight';
import {
  across,
  anyPiece,
  anyTable,
  box,
  figure,
  seeded,
  shape,
  sightRules,
  tableOf,
  type Drawn,
} from './testing/positions';

const isSure = (table: Table, piece: Piece, places: Piece[], range = Infinity): boolean =>
  staysOutOfSight({ table, rules: sightRules, piece, range }, places);

test.each<[string, Drawn[], boolean]>([
  ['open ground', [], false],
  ['a wide house', [box('building', 18, 5, 22, 25)], true],
  ['a house that the mover comes out from', [box('building', 18, 5, 22, 11)], false],
  ['a wall', [across('wall', 20)], true],
  ['a wall that ends half-way', [shape('wall', 20, 0, 20, 11)], false],
  ['a hedge', [across('hedge', 20)], true],
  ['a hedge that the mover is next to', [across('hedge', 29.2)], false],
  ['a hedge below the watcher', [across('hedge', 20), box('hill', 8, 8, 12, 12)], false],
  ['a hill', [box('hill', 18, 5, 22, 25)], true],
  ['a hill that the mover climbs', [shape('hill', 18, 5, 22, 5, 32, 13, 32, 25, 18, 25)], false],
  ['the depth of a wood', [box('woods', 25, 0, 35, 25)], true],
  ['the edge of a wood', [box('woods', 29.5, 0, 35, 25)], false],
])('whether a move is sure to be unseen across %s', (_, terrain, expected) => {
  expect(isSure(tableOf(terrain), figure(10, 10), [figure(30, 8), figure(30, 14)])).toBe(expected);
});

test('a mover may pass within range between two places that are beyond it', () => {
  const places = [figure(20, 0), figure(20, 20)];
  expect([850, 950].map((range) => isSure(tableOf([]), figure(10, 10), places, range))).toEqual([
    true,
    false,
  ]);
});

test('a mover that is sure to be unseen is seen nowhere on its way', () => {
  const anyStep = fc.integer({ min: -300, max: 300 });
  let proved = 0;
  fc.assert(
    fc.property(anyTable, anyPiece(), anyPiece(), anyStep, anyStep, (table, watcher, mover, east, south) => {
      const path = [{ x: mover.pose.x + east, y: mover.pose.y + south }];
      const poseAt = posesAlong(mover.pose, path);
      const length = pathLength(mover.pose, path);
      if (!isSure(table, watcher, [mover, posed(mover, poseAt(length))], 2000)) return true;
      proved++;
      return Array.from({ length: 21 }, (_, step) => posed(mover, poseAt((length * step) / 20))).every(
        (there) => gap(watcher, there) > 2000 || !sees(table, watcher, there, sightRules),
      );
    }),
    { ...seeded, numRuns: 1000 },
  );
  expect(proved).toBeGreaterThan(100);
});
