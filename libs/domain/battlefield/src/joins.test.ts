import { allFeatures } from './features';
import { areJoined } from './joins';
import { box, tableOf } from './testing/positions';

test('a search that is stopped half-way leaves no wrong answer behind', () => {
  const tiles = [0, 5, 10].map((west) => box('woods', west, 0, west + 5, 5));
  const [first, middle, last] = allFeatures(tableOf(tiles));
  Object.defineProperty(middle, 'points', {
    configurable: true,
    get() {
      throw new Error('Stopped');
    },
  });
  expect(() => areJoined(first!, last!)).toThrow('Stopped');
  Object.defineProperty(middle, 'points', { value: middle!.terrain.points });
  expect(areJoined(first!, last!)).toBe(true);
});
