import { Blossoms, type Link, type Node } from './blossoms';
import { Forest } from './forest';

export interface Edge extends Link {
  cost: bigint;
}

/** A blossom with a dual above zero. Duals are in half units of cost, which keeps them whole. */
export interface Enclosure {
  id: number;
  outer: Enclosure | null;
  /** Its own dual and those of the blossoms around it. */
  total: bigint;
}

export interface Dual {
  /** The vertex's own dual and those of the blossoms around it. */
  total: bigint;
  enclosure: Enclosure | null;
}

export interface Solution {
  partners: number[];
  duals: Dual[];
}

interface SlackEdge extends Link {
  slack: bigint;
}

function tightNeighboursOf(size: number, edges: SlackEdge[]): (vertex: number) => number[] {
  const neighbours = Array.from({ length: size }, (): number[] => []);
  for (const { from, to, slack } of edges) {
    if (slack !== 0n) continue;
    neighbours[from]?.push(to);
    neighbours[to]?.push(from);
  }
  return (vertex) => neighbours[vertex] ?? [];
}

/** Moves the duals as far as they can go, which makes an edge tight or lets a blossom open. */
function moveDuals(size: number, edges: SlackEdge[], blossoms: Blossoms, forest: Forest): void {
  const around = Array.from({ length: size }, (_, vertex) => blossoms.around(vertex));
  const directions = around.map((node) => forest.directionOf(node));
  const rateOf = ({ from, to }: Link): number =>
    around[from] === around[to] ? 0 : (directions[from] as number) + (directions[to] as number);
  const nodes = blossoms.outermost();

  let step: bigint | undefined;
  const limitTo = (most: bigint): void => void (step = step === undefined || most < step ? most : step);
  for (const edge of edges) {
    const rate = rateOf(edge);
    if (rate > 0) limitTo(rate === 2 ? edge.slack / 2n : edge.slack);
  }
  for (const node of nodes) if (node.children.length > 0 && forest.directionOf(node) < 0) limitTo(node.dual);
  if (step === undefined) throw new RangeError('These edges hold no perfect matching.');

  for (const edge of edges) {
    const rate = rateOf(edge);
    if (rate !== 0) edge.slack -= step * BigInt(rate);
  }
  for (const node of nodes) node.dual += step * BigInt(forest.directionOf(node));
}

function dualsOf(blossoms: Blossoms): Dual[] {
  const duals: Dual[] = [];
  const waiting = blossoms.outermost().map((node): [Node, Enclosure | null] => [node, null]);
  for (const [id, [node, outer]] of waiting.entries()) {
    const total = (outer?.total ?? 0n) + node.dual;
    if (node.children.length === 0) duals[node.vertex] = { total, enclosure: outer };
    const enclosure = node.dual > 0n ? { id, outer, total } : outer;
    for (const child of node.children) waiting.push([child, enclosure]);
  }
  return duals;
}

/**
 * The cheapest perfect matching among these edges, by Edmonds's primal-dual method, with the duals that prove it so.
 * No cost may be negative. Edges that cost nothing are tried first, in the order given.
 */
export function matchSparse(size: number, given: readonly Edge[]): Solution {
  const blossoms = new Blossoms(size);
  const edges = given.map(({ from, to, cost }) => ({ from, to, slack: 2n * cost }));
  for (const { from, to, slack } of edges) {
    if (slack === 0n && !blossoms.around(from).match && !blossoms.around(to).match)
      blossoms.match({ from, to });
  }

  let tightNeighbours = tightNeighboursOf(size, edges);
  for (;;) {
    blossoms.open(({ dual }) => dual === 0n);
    const unmatched = blossoms.outermost().filter(({ match }) => !match);
    if (unmatched.length === 0) break;
    const forest = new Forest(blossoms, unmatched);
    if (forest.grow(tightNeighbours)) continue;
    moveDuals(size, edges, blossoms, forest);
    tightNeighbours = tightNeighboursOf(size, edges);
  }

  const duals = dualsOf(blossoms);
  blossoms.open(() => true);
  return { duals, partners: blossoms.outermost().map(({ match }) => (match as Link).to) };
}
