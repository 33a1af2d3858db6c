import fc from 'fast-check';
import { movedWithin, overlaps, placeCaptions, type Patch } from './name-placing';

const piece = (x: number, y: number): Patch => ({ x, y, across: 10, down: 10 });
const named = (pieces: Patch[], faint: Patch[] = []) =>
  placeCaptions(
    pieces.map((beside) => ({ beside, across: 25, down: 6 })),
    pieces,
    faint,
    { x: 0, y: 0, across: 200, down: 200 },
  );

test('a name goes below its piece, and above it when a neighbour has that place', () => {
  expect(named([piece(0, 0), piece(30, 0)])).toMatchObject([
    { x: 0, y: 16 },
    { x: 30, y: -16 },
  ]);
});

test('a name at the edge of the map goes on the inner side, where it is not cut off', () => {
  expect(named([piece(190, 0), piece(-190, 0)])).toMatchObject([
    { x: 155, y: 0 },
    { x: -155, y: 0 },
  ]);
});

test('a label that would be cut off moves in just far enough', () => {
  const frame = { x: 0, y: 0, across: 200, down: 100 };
  expect(movedWithin({ x: -195, y: 99, across: 40, down: 10 }, frame)).toMatchObject({ x: -160, y: 90 });
  expect(movedWithin(piece(30, 40), frame)).toEqual(piece(30, 40));
});

test('a place name is avoided while there is other room', () => {
  expect(named([piece(0, 0)], [piece(0, 20)])).toMatchObject([{ x: 0, y: -16 }]);
  expect(named([piece(0, 0)], [{ x: 0, y: 0, across: 99, down: 99 }])).toMatchObject([{ x: 0, y: 16 }]);
});

test('however pieces crowd, no name covers a piece or another name', () => {
  const crowd = fc.array(fc.tuple(fc.nat(150), fc.nat(150)), { minLength: 1, maxLength: 20 });
  const property = fc.property(crowd, (places) => {
    const pieces = places.map(([x, y]) => piece(x, y));
    const names = named(pieces).filter((name) => name !== null);
    return names.every((name) =>
      [...pieces, ...names].every((other) => other === name || !overlaps(name, other)),
    );
  });
  fc.assert(property, { seed: 1 });
});
