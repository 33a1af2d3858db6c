import { createHmac } from 'node:crypto';
import { scriptedDice } from '../testing';
import { binomial } from './distribution';
import { totalOf } from './roll';
import { keyedStream, serverDice } from './stream';

function words(key: string, label: string, blocks: number): number[] {
  return Array.from({ length: blocks }, (_, counter) =>
    createHmac('sha256', key).update(`${label}:${counter}`).digest(),
  ).flatMap((block) => Array.from({ length: 8 }, (_, word) => block.readUInt32BE(4 * word)));
}

describe('the keyed stream', () => {
  test('is the documented HMAC in counter mode', () => {
    const expected = words('secret', 'dice:[7,"b","r"]', 3).map((word) => 1 + (word % 6));
    expect(serverDice('secret', ['b', 'r'], 7)('d6', 24, false).faces).toEqual(expected);
  });

  test('throws away the words that would favour low values', () => {
    const limit = 3 * 2 ** 30;
    const all = words('key', 'label', 4);
    const fair = all.filter((word) => word < limit);
    const stream = keyedStream('key', 'label');
    expect(fair.length).toBeLessThan(all.length);
    expect(fair.map(() => stream.below(limit))).toEqual(fair);
  });

  test.each([0, -1, 2.5, NaN, 2 ** 33])('will not choose among %d', (limit) => {
    expect(() => keyedStream('key', 'label').below(limit)).toThrow(RangeError);
  });
});

describe("the server's dice", () => {
  // The bounds are chi-squared at p = 0.001.
  test.each([
    ['d6', [1, 2, 3, 4, 5, 6], 20.52],
    ['d10', [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 27.88],
  ] as const)('a %s is fair over many entries', (die, sides, bound) => {
    const faces = Array.from(
      { length: 1500 },
      (_, seq) => serverDice('s', [], seq)(die, 8, false).faces,
    ).flat();
    const counts = sides.map((side) => faces.filter((face) => face === side).length);
    const expected = faces.length / sides.length;
    expect(counts.reduce((sum, count) => sum + count)).toBe(faces.length);
    expect(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(bound);
  });

  test('depend on the secret, on each contribution and on the entry', () => {
    const keys: Parameters<typeof serverDice>[] = [
      ['s', ['ab', 'c'], 4],
      ['t', ['ab', 'c'], 4],
      ['s', ['xb', 'c'], 4],
      ['s', ['ab', 'x'], 4],
      ['s', ['a', 'bc'], 4],
      ['s', ['ab', 'c'], 5],
    ];
    expect(new Set(keys.map((key) => serverDice(...key)('d6', 20, false).faces.join())).size).toBe(6);
  });

  test('fall the same in the open whether or not a secret roll came first', () => {
    const open = serverDice('s', [], 4)('d6', 20, false).faces;
    const roll = serverDice('s', [], 4);
    expect(roll('d6', 20, true).faces).not.toEqual(open);
    expect(roll('d6', 20, false).faces).toEqual(open);
  });
});

describe('a roll', () => {
  const request = { side: 'blue', purpose: 'Test', die: 'd6', count: 6 } as const;

  test.each([
    ['atLeast', 5],
    ['atMost', 2],
    ['below', 1],
  ] as const)('of 1 to 6 passes "%s 2" %d times', (test, successes) => {
    const roll = scriptedDice([1, 2, 3, 4, 5, 6]).roll({ ...request, needs: { test, target: 2 } });
    expect([roll.successes, totalOf(roll)]).toEqual([successes, 21]);
  });

  test('of no dice draws none', () => {
    expect(scriptedDice([]).roll({ ...request, count: -1 })).toMatchObject({ faces: [], successes: 0 });
  });
});

test('binomial chances are exact', () => {
  expect(binomial(0, 0.3)).toEqual([1]);
  expect(binomial(3, 0.25)).toEqual([27 / 64, 27 / 64, 9 / 64, 1 / 64]);
});
