import { pieceOf, withoutPiece, withoutSmoke, withPiece, withPose, withSmoke } from '.';
import { across, point, tableOf, tank } from './testing/positions';

const [first, second] = [tank(5, 5), tank(9, 9)];
const table = tableOf([across('hedge', 20)], first, second);

test('a piece is replaced in its place, or added at the end', () => {
  const captured = { ...first, side: 'red' };
  expect(withPiece(table, captured).pieces).toEqual([captured, second]);
  expect(withPiece(withoutPiece(table, first.id), first).pieces).toEqual([second, first]);
});

test('a move leaves the old table as it was, and keeps the terrain that the caches are keyed by', () => {
  const moved = withPose(table, first.id, second.pose);
  expect(pieceOf(moved, first.id)?.pose).toEqual(second.pose);
  expect(pieceOf(table, first.id)?.pose).toEqual({ x: 500, y: 500, facing: 0 });
  expect(moved.terrain).toBe(table.terrain);
});

test('smoke is laid, moved and lifted by its id', () => {
  const cloud = { id: 'screen', centre: point(1, 1), radius: 300 };
  const drifted = { ...cloud, centre: point(2, 2) };
  const smoky = withSmoke(withSmoke(table, cloud), drifted);
  expect(smoky.smoke).toEqual([drifted]);
  expect(withoutSmoke(smoky, 'screen').smoke).toEqual([]);
});
