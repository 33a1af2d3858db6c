import fc from 'fast-check';
import {
  advance,
  bearing,
  bearingTo,
  centreOf,
  distance,
  distanceToEdge,
  formatInches,
  inches,
  pointInPolygon,
} from '.';
import { sine } from './bearings';
import { anyPoint, point, seeded, tableOf } from './testing/positions';

test.each([
  [740, '7.4 inches'],
  [100, '1 inch'],
  [601, '6.01 inches'],
  [0, '0 inches'],
  [7, '0.07 inches'],
])('%i hundredths read as %s', (hundredths, text) => expect(formatInches(hundredths)).toBe(text));

test('inches become whole hundredths, and never -0', () => {
  expect([inches(1.15), inches(-0.001), distance(point(0, 0), point(1, 1))]).toEqual([115, 0, 141]);
  expect(advance(point(0, 0), 359, 1)).toEqual({ x: 0, y: -1 });
});

test('the sine table agrees with Math.sin, for angles outside one turn too', () => {
  for (let angle = -360; angle <= 720; angle++)
    expect(sine(angle)).toBeCloseTo(Math.sin((angle * Math.PI) / 180), 13);
});

test.each([
  [0, -1, 0],
  [1, 0, 90],
  [0, 1, 180],
  [-1, 0, 270],
  [1, 1, 135],
  [-3, -4, 323],
  [-0.01, -40, 0],
  [0, 0, 0],
])('the bearing to %d, %d is %i', (x, y, expected) =>
  expect(bearing(point(0, 0), point(x, y))).toBe(expected),
);

test('advancing on a bearing arrives on that bearing, at that distance', () => {
  fc.assert(
    fc.property(anyPoint, fc.nat(359), fc.integer({ min: 200, max: 9000 }), (from, heading, length) => {
      const to = advance(from, heading, length);
      expect(bearing(from, to)).toBe(heading);
      expect(Math.abs(distance(from, to) - length)).toBeLessThanOrEqual(1);
    }),
    seeded,
  );
});

const ell = [point(0, 0), point(4, 0), point(4, 2), point(2, 2), point(2, 4), point(0, 4)];

test.each([
  ['in an arm', 3, 1, true],
  ['in the notch', 3, 3, false],
  ['on a side', 4, 1, true],
  ['on a corner', 2, 4, true],
  ['inside, level with a corner', 1, 2, true],
  ['outside, in line with a side', -1, 2, false],
])('a concave polygon and a point %s', (_, x, y, inside) => {
  expect(pointInPolygon(point(x, y), ell)).toBe(inside);
  expect(pointInPolygon(point(x, y), ell.toReversed())).toBe(inside);
});

test('the centre of a polygon is weighted by area', () => {
  expect(centreOf(ell)).toEqual(point(1.67, 1.67));
  expect(centreOf([point(0, 0), point(4, 2)])).toEqual(point(2, 1));
});

test.each([
  ['north', 0, 500],
  ['east', 90, 3800],
  ['south', 180, 4300],
  ['west', 270, 1000],
] as const)('the %s edge', (edge, heading, away) => {
  expect([bearingTo(edge), distanceToEdge(tableOf([]), point(10, 5), edge)]).toEqual([heading, away]);
});
