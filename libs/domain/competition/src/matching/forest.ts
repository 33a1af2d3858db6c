import { reversed, verticesIn, type Blossoms, type Link, type Node } from './blossoms';

interface Label {
  /** The unmatched node from which the tree grew. */
  root: Node;
  /** For a node at an odd depth, the link towards the root. At an even depth its match is that link. */
  via: Link | null;
}

/** Alternating trees, grown at once from every unmatched node along edges with no slack. */
export class Forest {
  private readonly labels = new Map<Node, Label>();
  private readonly spentRoots = new Set<Node>();
  private readonly waiting: number[] = [];

  constructor(
    private readonly blossoms: Blossoms,
    roots: Node[],
  ) {
    for (const root of roots) this.addEven(root, root);
  }

  /** Whether the matching grew. If not, the trees are as large as the present duals allow. */
  grow(tightNeighbours: (vertex: number) => number[]): boolean {
    for (const from of this.waiting) {
      for (const to of tightNeighbours(from)) this.follow({ from, to });
    }
    return this.spentRoots.size > 0;
  }

  /** Which way the node's dual moves: up at an even depth, down at an odd one, and not at all off the trees. */
  directionOf(node: Node): number {
    const label = this.labels.get(node);
    return label ? (label.via ? -1 : 1) : 0;
  }

  private addEven(node: Node, root: Node): void {
    this.labels.set(node, { root, via: null });
    for (const vertex of verticesIn(node)) this.waiting.push(vertex);
  }

  private follow(link: Link): void {
    const near = this.blossoms.around(link.from);
    const far = this.blossoms.around(link.to);
    if (near === far) return;
    const { root } = this.labels.get(near) as Label;
    if (this.spentRoots.has(root)) return;
    const label = this.labels.get(far);
    if (!label) {
      this.labels.set(far, { root, via: reversed(link) });
      this.addEven(this.blossoms.around((far.match as Link).to), root);
    } else if (!label.via && !this.spentRoots.has(label.root)) {
      if (label.root === root) this.shrink(link, root);
      else this.augment(link, [root, label.root]);
    }
  }

  private upwardLink(node: Node): Link | null {
    return this.labels.get(node)?.via ?? node.match;
  }

  private pathToRoot(vertex: number): Node[] {
    const path = [this.blossoms.around(vertex)];
    for (const node of path) {
      const link = this.upwardLink(node);
      if (link) path.push(this.blossoms.around(link.to));
    }
    return path;
  }

  private augment(link: Link, roots: Node[]): void {
    const paths = [...this.pathToRoot(link.from), ...this.pathToRoot(link.to)];
    const newlyMatched = paths.flatMap((node) => this.labels.get(node)?.via ?? []);
    for (const each of [link, ...newlyMatched]) this.blossoms.match(each);
    for (const root of roots) this.spentRoots.add(root);
  }

  private shrink(link: Link, root: Node): void {
    const [down, up] = [this.pathToRoot(link.from), this.pathToRoot(link.to)];
    let base = root;
    while (down.length > 0 && down.at(-1) === up.at(-1)) {
      base = down.pop() as Node;
      up.pop();
    }
    down.reverse();
    const upward = (node: Node): Link => this.upwardLink(node) as Link;
    const links = [...down.map((node) => reversed(upward(node))), link, ...up.map(upward)];
    for (const node of [...down, ...up]) if (this.directionOf(node) < 0) this.addEven(node, root);
    this.labels.set(this.blossoms.shrink([base, ...down, ...up], links), { root, via: null });
  }
}
