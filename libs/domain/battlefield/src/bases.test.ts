import fc from 'fast-check';
import {
  gap,
  gapToPoint,
  isBehindFrontEdge,
  isInFrontArc,
  isInside,
  standingProblem,
  outlineOf,
  overlaps,
} from '.';
import { anyPiece, figure, point, seeded, movementRules, tableOf, tank } from './testing/positions';

test.each([
  ['side by side', tank(10, 10), tank(14, 10), 300, false],
  ['nose to flank', tank(10, 10, 90), tank(14, 10), 250, false],
  ['corner to corner', tank(10, 10), tank(14, 16), 500, false],
  ['turned corner to flank', tank(10, 10, 45), tank(14, 10), 244, false],
  ['touching', tank(10, 10), tank(11, 10), 0, false],
  ['a hundredth over', tank(10, 10), tank(10.99, 10), 0, true],
  ['crossed, with no corner inside', tank(10, 10), tank(10, 10, 90), 0, true],
  ['two figures', figure(10, 10), figure(13, 14), 400, false],
  ['a figure off a corner', tank(10, 10), figure(13.5, 15), 450, false],
  ['a figure on a tank', tank(10, 10), figure(10, 10), 0, true],
])('bases %s', (_, a, b, expected, overlap) => {
  expect([gap(a, b), gap(b, a), overlaps(a, b)]).toEqual([expected, expected, overlap]);
});

test('the gap is that from the nearest corner or rim point of either base', () => {
  fc.assert(
    fc.property(anyPiece(), anyPiece(), (a, b) => {
      fc.pre(!overlaps(a, b));
      const gaps = [
        ...outlineOf(a).map((at) => gapToPoint(b, at)),
        ...outlineOf(b).map((at) => gapToPoint(a, at)),
      ];
      expect(Math.abs(gap(a, b) - Math.min(...gaps))).toBeLessThanOrEqual(2);
    }),
    seeded,
  );
});

test('an outline starts at the front left corner', () => {
  expect(outlineOf(tank(10, 10, 90))).toEqual([
    point(11, 9.5),
    point(11, 10.5),
    point(9, 10.5),
    point(9, 9.5),
  ]);
});

test('the whole base must be on the table, or in a zone', () => {
  const pieces = [tank(0.5, 1), tank(0.5, 1, 90), tank(5, 47.01), figure(47.5, 47.5)];
  expect(pieces.map((piece) => !standingProblem(tableOf([]), piece, movementRules))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  const notched = [point(0, 0), point(10, 0), point(10, 10), point(5, 5.5), point(0, 10)];
  expect([tank(5, 1), tank(5, 5), tank(20, 5)].map((piece) => isInside(piece, notched))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ['ahead', tank(10, 5), false, true],
  ['abreast, nose level', tank(15, 10), true, true],
  ['abreast, nose just ahead', tank(15, 9.99), false, true],
  ['wholly behind its middle', tank(15, 11), true, false],
])('a tank %s of one that faces north', (_, other, isOnFlank, isInArc) => {
  expect(isBehindFrontEdge(other, tank(10, 10))).toBe(isOnFlank);
  expect(isInFrontArc(tank(10, 10), other)).toBe(isInArc);
});
