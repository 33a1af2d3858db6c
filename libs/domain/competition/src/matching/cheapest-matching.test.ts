import blossom from 'edmonds-blossom';
import { randomOf } from '../testing/events';
import { cheapestMatching, inStrictOrder, pairsApart, type Pair } from './cheapest-matching';

function match(size: number, cost: (a: number, b: number) => bigint): Pair[] {
  return cheapestMatching({
    size,
    cost,
    leastCost: () => 0n,
    kindOf: () => '',
    likely: pairsApart(size, [1]),
  });
}

test('from a bare chain of edges it finds a matching as cheap as edmonds-blossom finds on the whole graph', () => {
  const random = randomOf(1);
  for (let run = 0; run < 150; run++) {
    const size = 2 + 2 * random.below(20);
    const spread = random.pick([2, 5, 1000]);
    // Points on a plane make many nested blossoms; noise alone makes many ties.
    const points = Array.from({ length: size }, () => [random.below(spread), random.below(spread)] as const);
    const costs = points.map(([x, y]) =>
      points.map(([u, v]) =>
        run % 3 === 0 ? (x * v + y * u + x * u * 7) % spread : Math.abs(x - u) + Math.abs(y - v),
      ),
    );
    const cost = (a: number, b: number) => costs[a]![b]!;
    const edges = costs.flatMap((_, a) => costs.slice(0, a).map((_, b) => [a, b, 5000 - cost(a, b)]));
    const least = (blossom(edges, true) as number[]).reduce((sum, b, a) => sum + cost(a, b), 0) / 2;

    const pairs = match(size, (a, b) => BigInt(cost(a, b)));
    expect(new Set(pairs.flat()).size).toBe(size);
    expect(pairs.reduce((sum, [a, b]) => sum + cost(a, b), 0)).toBe(least);
  }
});

test('a difference of one still counts beside costs far beyond a double', () => {
  const cost = (a: number, b: number) => 2n ** 120n + (a + b === 3 ? 0n : 1n);
  expect(match(4, cost)).toEqual([
    [0, 3],
    [1, 2],
  ]);
});

test('with 2,048 pairs, one unit of any priority outweighs the worst of all that follow', () => {
  const limits = [50, 4096, 10 ** 12, 1, 50, 1];
  const weigh = inStrictOrder(limits, 2048);
  for (const tier of limits.keys()) {
    const worstBelow = 2048n * weigh(limits.map((limit, at) => (at > tier ? limit : 0)));
    expect(weigh(limits.map((_, at) => Number(at === tier)))).toBeGreaterThan(worstBelow);
  }
});
