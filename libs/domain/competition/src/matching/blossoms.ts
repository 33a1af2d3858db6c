/** An edge seen from one end: `from` is inside the node that holds the link. */
export interface Link {
  from: number;
  to: number;
}

/** A vertex, or an odd cycle of nodes that has been shrunk to one. */
export interface Node {
  /** Any one of the vertices inside. */
  vertex: number;
  parent: Node | null;
  /** The cycle: `links[i]` leads from `children[i]` to the next child. Both are empty for a vertex. */
  children: Node[];
  links: Link[];
  dual: bigint;
  /** Kept only for outermost nodes. The matching inside a blossom is worked out when it is opened. */
  match: Link | null;
  opened: boolean;
}

export const reversed = ({ from, to }: Link): Link => ({ from: to, to: from });

function nodeOf(vertex: number, children: Node[] = [], links: Link[] = []): Node {
  return { vertex, parent: null, children, links, dual: 0n, match: null, opened: false };
}

export function verticesIn(node: Node): number[] {
  const vertices: number[] = [];
  const waiting = [node];
  for (const each of waiting) {
    if (each.children.length === 0) vertices.push(each.vertex);
    else waiting.push(...each.children);
  }
  return vertices;
}

/** The nested blossoms of a graph, and the matching between the outermost. */
export class Blossoms {
  private readonly leaves: Node[];
  /** For each vertex, where the last search for its outermost node ended. */
  private readonly lastSeen: Node[];

  constructor(size: number) {
    this.leaves = Array.from({ length: size }, (_, vertex) => nodeOf(vertex));
    this.lastSeen = [...this.leaves];
  }

  around(vertex: number): Node {
    let node = this.lastSeen[vertex] as Node;
    if (node.opened) node = this.leaves[vertex] as Node;
    while (node.parent) node = node.parent;
    return (this.lastSeen[vertex] = node);
  }

  outermost(): Node[] {
    return this.leaves.flatMap(({ vertex }) => {
      const node = this.around(vertex);
      return node.vertex === vertex ? [node] : [];
    });
  }

  match(link: Link): void {
    this.around(link.from).match = link;
    this.around(link.to).match = reversed(link);
  }

  /** The cycle starts at its base, whose partner the blossom takes over. */
  shrink(children: Node[], links: Link[]): Node {
    const base = children[0] as Node;
    const blossom = { ...nodeOf(base.vertex, children, links), match: base.match };
    for (const child of children) child.parent = blossom;
    return blossom;
  }

  /** Opens blossoms from the outside in, as far as `isDue` allows. */
  open(isDue: (blossom: Node) => boolean): void {
    const waiting = this.outermost();
    for (const node of waiting) {
      if (node.children.length === 0 || !isDue(node)) continue;
      this.openOne(node);
      waiting.push(...node.children);
    }
  }

  private openOne(blossom: Node): void {
    const { children, links, match } = blossom;
    let base = this.leaves[match?.from ?? blossom.vertex] as Node;
    while (base.parent !== blossom) base = base.parent as Node;
    base.match = match;
    const start = children.indexOf(base);
    for (let step = 1; step < children.length; step += 2) {
      const index = (start + step) % children.length;
      const link = links[index] as Link;
      (children[index] as Node).match = link;
      (children[(index + 1) % children.length] as Node).match = reversed(link);
    }
    for (const child of children) child.parent = null;
    blossom.opened = true;
  }
}
