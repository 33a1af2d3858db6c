import { SIGHT } from '@sandtable/armour-battles';
import { distance, inches, mapFileSchema, tableFrom, withSmoke, type Piece } from '@sandtable/battlefield';
import { outOfRange, outOfSight } from './no-shot';
import { labelPlaceOn } from './ring-label';
import { sharedStanding } from './standing';

const tank = (y: number): Piece => ({
  ...{ id: `at ${y}`, side: 'blue', base: { shape: 'rectangle', width: 150, length: 200 } },
  pose: { x: inches(20), y: inches(y), facing: 0 },
});
const tableWith = (...terrain: object[]) => tableFrom(mapFileSchema.parse({ width: 40, depth: 40, terrain }));
const hedge = {
  kind: 'hedge',
  points: [
    [5, 20],
    [35, 20],
  ],
};

test('an enemy behind a hedge gets the reason, and a remedy that works', () => {
  expect(outOfSight(tableWith(hedge), tank(30), tank(10), SIGHT)).toEqual({
    brief: 'Behind a hedge',
    reason: 'A hedge is in the way.',
    remedy: 'Move to within 1″ of the hedge to see through it, or climb a hill.',
  });
  expect(outOfSight(tableWith(hedge), tank(22), tank(10), SIGHT)).toBeUndefined();
});

test('everything that is in the way is named', () => {
  const smoky = withSmoke(tableWith(hedge), { id: 'cloud', centre: tank(15).pose, radius: inches(3) });
  expect(outOfSight(smoky, tank(30), tank(10), SIGHT)?.reason).toBe('A hedge and smoke are in the way.');
});

test('an enemy out of range says how much nearer to go', () => {
  expect(outOfRange(3402, 2800)?.remedy).toBe('Move 6.1″ nearer.');
  expect(outOfRange(2800, 2800)).toBeUndefined();
});

test("a ring's label is wholly on the table, or left out", () => {
  const [table, centre, room] = [
    { width: 7200, depth: 4800 },
    { x: 3600, y: 2350 },
    { x: 300, y: 100 },
  ];
  const place = labelPlaceOn(table, centre, 2900, room) ?? centre;
  expect(distance(place, centre)).toBeCloseTo(2900, -1);
  expect(place.y).toBeLessThanOrEqual(4700);
  expect(labelPlaceOn(table, centre, 4300, room)).toBeUndefined();
});

test('units show a standing order only if it is the order of each', () => {
  expect(sharedStanding([{ mode: 'never' }])).toEqual({ mode: 'never' });
  expect(sharedStanding([{ mode: 'ask' }, { mode: 'never' }])).toBeUndefined();
});
