import type { Reply } from '@sandtable/battle';
import { StoredValue } from '../../ui/stored-value';

const MOST_KEPT = 8;

interface Handful {
  roll: string;
  reply: Reply;
  isSent: boolean;
}

/**
 * A seat's dice, from the first tap until the server has stored them. They are kept by what they were rolled for, so
 * they are there again if the order is refused, withdrawn or interrupted, and the same roll is then asked for.
 */
export class TypedDice {
  private readonly stored: StoredValue<Handful[]>;

  constructor(battle: string, seat: string) {
    this.stored = new StoredValue('dice', battle, seat);
  }

  private get all(): Handful[] {
    return this.stored.read() ?? [];
  }

  read(roll: string): Reply | undefined {
    return this.all.find((each) => each.roll === roll && !each.isSent)?.reply;
  }

  keep(roll: string, reply: Reply | undefined, isSent = false): void {
    const others = this.all.filter((each) => each.roll !== roll);
    this.save(reply ? [...others, { roll, reply, isSent }] : others);
  }

  /** Call it when an order has been judged. */
  settle(wasStored: boolean): void {
    const left = this.all.filter(({ isSent }) => !(isSent && wasStored));
    this.save(left.map((each) => ({ ...each, isSent: false })));
  }

  private save(handfuls: Handful[]): void {
    this.stored.keep(handfuls.length > 0 ? handfuls.slice(-MOST_KEPT) : null);
  }
}
