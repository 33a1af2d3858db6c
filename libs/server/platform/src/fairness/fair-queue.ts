/** Whose work it is. Shares are by address first, so that making more guests wins no more. */
export interface Owner {
  address: string;
  visitor: string;
  /** How the admission queue knows them. */
  shown?: string;
}

export type OwnerLevel = 'address' | 'visitor';

interface Line<Waiting> {
  waiting: Waiting;
  /** Milliseconds that it has used and not yet sat out. */
  debt: number;
}

/** What a line pays off each time that it is passed over: about the time of a short step. */
const MS_OF_A_TURN = 0.1;

/** The lines that may go. A map keeps the order in which keys were set, and meets again one that was sent back. */
function* inRotation<Waiting>(
  lines: Map<string, Line<Waiting>>,
  mayGo: (name: string) => boolean,
): Generator<[string, Waiting]> {
  for (const [name, line] of lines) {
    if (!mayGo(name)) continue;
    line.debt = lines.size > 1 ? Math.max(0, line.debt - MS_OF_A_TURN) : 0;
    if (line.debt > 0) sendBack(lines, name);
    else yield [name, line.waiting];
  }
}

function sendBack<Waiting>(lines: Map<string, Line<Waiting>>, name: string, isEmpty = false): void {
  const line = lines.get(name);
  lines.delete(name);
  if (line && !isEmpty) lines.set(name, line);
}

/** Serves each address in rotation, and within an address each visitor. */
export class FairQueue<Item> {
  size = 0;
  private readonly addresses = new Map<string, Line<Map<string, Line<Item[]>>>>();

  push({ address, visitor }: Owner, item: Item): void {
    const outer = this.addresses.get(address) ?? { waiting: new Map<string, Line<Item[]>>(), debt: 0 };
    const inner = outer.waiting.get(visitor) ?? { waiting: [], debt: 0 };
    inner.waiting.push(item);
    outer.waiting.set(visitor, inner);
    this.addresses.set(address, outer);
    this.size++;
  }

  /** Those who may not go yet keep their place. */
  shift(
    addressMayGo: (address: string) => boolean = () => true,
    visitorMayGo: (visitor: string) => boolean = () => true,
  ): Item | undefined {
    for (const [address, visitors] of inRotation(this.addresses, addressMayGo)) {
      for (const [visitor, items] of inRotation(visitors, visitorMayGo)) {
        sendBack(visitors, visitor, items.length === 1);
        sendBack(this.addresses, address, visitors.size === 0);
        this.size--;
        return items.shift();
      }
    }
    return undefined;
  }

  /** An owner whose step was long is passed over until the others have had as much. */
  charge({ address, visitor }: Owner, ms: number): void {
    const outer = this.addresses.get(address);
    for (const line of [outer, outer?.waiting.get(visitor)]) if (line) line.debt += ms;
  }
}
