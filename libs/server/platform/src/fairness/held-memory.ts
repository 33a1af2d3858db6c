import type { Owner, OwnerLevel } from './fair-queue';

export interface Holder {
  readonly owner: Owner;
  /** False while its work is somewhere that cannot be stopped. */
  readonly canBeDropped: boolean;
  /** It must release all that it holds. */
  drop(): void;
}

/** Dropping goes on to this share of the limit, so that it is not needed again at once. */
const AFTER_DROPPING = 0.9;

/** Each holder with the running total of its visitor or address, which takes their smaller holders first. */
function runningTotals(
  ranks: Map<Holder, number>,
  bytes: Map<Holder, number>,
  level: OwnerLevel,
): Map<Holder, number> {
  const totals = new Map<string, number>();
  return new Map(
    [...ranks]
      .sort(([, a], [, b]) => a - b)
      .map(([holder]) => {
        const total = (totals.get(holder.owner[level]) ?? 0) + (bytes.get(holder) ?? 0);
        totals.set(holder.owner[level], total);
        return [holder, total];
      }),
  );
}

/** Counts the memory that is kept for visitors. Past its limit, whoever keeps the most loses their largest. */
export class HeldMemory {
  bytes = 0;
  private readonly things = new Map<object, { bytes: number; holders: Set<Holder> }>();

  constructor(private readonly limit: number) {}

  /** Says how large a thing is by now. One that several hold counts once, and is blamed on them evenly. */
  hold(holder: Holder, thing: object, bytes: number): void {
    const held = this.things.get(thing) ?? { bytes: 0, holders: new Set() };
    this.things.set(thing, held);
    this.bytes += bytes - held.bytes;
    held.bytes = bytes;
    held.holders.add(holder);
    if (this.bytes > this.limit) this.makeRoom();
  }

  release(holder: Holder, thing: object): void {
    const held = this.things.get(thing);
    if (!held?.holders.delete(holder) || held.holders.size > 0) return;
    this.things.delete(thing);
    this.bytes -= held.bytes;
  }

  private makeRoom(): void {
    const blame = new Map<Holder, number>();
    for (const { bytes, holders } of this.things.values())
      for (const holder of holders) blame.set(holder, (blame.get(holder) ?? 0) + bytes / holders.size);
    const ranks = runningTotals(runningTotals(blame, blame, 'visitor'), blame, 'address');
    for (const [holder] of [...ranks].sort(([, a], [, b]) => b - a)) {
      if (this.bytes <= this.limit * AFTER_DROPPING) return;
      if (holder.canBeDropped) holder.drop();
    }
  }
}
