import { groupBy } from '@sandtable/battle';
import { matchSparse, type Dual, type Edge, type Enclosure } from './sparse-matching';

export type Pair = [number, number];

export interface MatchingProblem {
  /** An even number of vertices, counted from 0. */
  size: number;
  /** Never negative. Undefined for two that cannot be matched. */
  cost(one: number, other: number): bigint | undefined;
  /** Promising pairs, the most wanted first. They must hold a perfect matching. */
  likely: Pair[];
  /** Vertices of a kind are alike to `leastCost`. The fewer the kinds, the quicker the proof. */
  kindOf(vertex: number): string;
  /** No pair of vertices of these two's kinds costs less. Undefined if no such pair can be matched. */
  leastCost(one: number, other: number): bigint | undefined;
}

const NEW_EDGES_A_VERTEX = 3;

function sharedDual(one: Enclosure | null, other: Enclosure | null): bigint {
  while (one && other && one !== other) {
    if (one.total > other.total) one = one.outer;
    else other = other.outer;
  }
  return one && other ? one.total : 0n;
}

interface Doubt {
  ones: number[];
  others: number[];
  /** A pair that costs less than half of this would break the proof. */
  bound: bigint;
  excess: bigint;
}

/** Compares whole groups of like vertices, and returns those that the duals cannot clear, the worst first. */
function doubtsOf(problem: MatchingProblem, duals: Dual[]): Doubt[] {
  const dualOf = (vertex: number): Dual => duals[vertex] as Dual;
  const keyOf = (vertex: number): string =>
    `${dualOf(vertex).total} ${dualOf(vertex).enclosure?.id} ${problem.kindOf(vertex)}`;
  const groups = [...groupBy(duals.keys(), keyOf).values()];
  const doubts: Doubt[] = [];
  for (const [index, ones] of groups.entries()) {
    for (const others of groups.slice(index)) {
      const [one, other] = [dualOf(ones[0]), dualOf(others[0])];
      const bound = one.total + other.total - 2n * sharedDual(one.enclosure, other.enclosure);
      const least = bound > 0n ? problem.leastCost(ones[0], others[0]) : undefined;
      if (least !== undefined && 2n * least < bound)
        doubts.push({ ones, others, bound, excess: bound - 2n * least });
    }
  }
  return doubts.sort((a, b) => Number(b.excess - a.excess));
}

/** A few of the pairs that might improve the matching. If there are none, it is the cheapest of all. */
function missingEdges(problem: MatchingProblem, duals: Dual[]): Edge[] {
  const edges: Edge[] = [];
  const added = new Uint8Array(problem.size);
  const addFrom = (ones: number[], others: number[], bound: bigint): void => {
    for (const from of ones) {
      // Each vertex starts elsewhere, so that the new edges are spread over the group.
      const start = edges.length * 7919;
      for (let step = 0; step < others.length && (added[from] as number) < NEW_EDGES_A_VERTEX; step++) {
        const to = others[(start + step) % others.length] as number;
        const cost = from === to ? undefined : problem.cost(from, to);
        if (cost === undefined || 2n * cost >= bound) continue;
        edges.push({ from, to, cost });
        added[from] = (added[from] as number) + 1;
      }
    }
  };
  for (const { ones, others, bound } of doubtsOf(problem, duals)) {
    addFrom(ones, others, bound);
    if (ones !== others) addFrom(others, ones, bound);
  }
  return edges;
}

/**
 * The cheapest perfect matching of the whole graph. It matches the likely pairs alone, checks the duals of that
 * matching against every other pair, and widens the graph until they hold for all.
 */
export function cheapestMatching(problem: MatchingProblem): Pair[] {
  let edges = problem.likely.flatMap(([from, to]): Edge[] => {
    const cost = problem.cost(from, to);
    return cost === undefined ? [] : [{ from, to, cost }];
  });
  for (;;) {
    const { partners, duals } = matchSparse(problem.size, edges);
    const missing = missingEdges(problem, duals);
    if (missing.length === 0) return partners.flatMap((to, from): Pair[] => (from < to ? [[from, to]] : []));
    edges = edges.concat(missing);
  }
}

/** Each of `size` vertices with those that follow it at these distances, the first distance first. */
export function pairsApart(size: number, distances: number[]): Pair[] {
  return distances.flatMap((distance) =>
    Array.from({ length: Math.max(0, size - distance) }, (_, vertex): Pair => [vertex, vertex + distance]),
  );
}

/**
 * Folds several whole-number costs into one, so that over `pairs` pairs a unit of an earlier cost outweighs all
 * later costs together. `limits` are the most that each can be for one pair. The sums outgrow a double.
 */
export function inStrictOrder(limits: number[], pairs: number): (costs: number[]) => bigint {
  const weights = limits.map((_, index) =>
    limits.slice(index + 1).reduce((weight, limit) => weight * (BigInt(limit) * BigInt(pairs) + 1n), 1n),
  );
  return (costs) =>
    costs.reduce(
      (sum, cost, index) => (cost === 0 ? sum : sum + BigInt(cost) * (weights[index] as bigint)),
      0n,
    );
}
