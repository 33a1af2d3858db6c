import { FairQueue, type Owner, type OwnerLevel } from './fair-queue';

export interface SemaphoreLimits {
  inAll: number;
  forAddress: number;
  forVisitor: number;
}

/** Gives the place back. Calling it again does nothing. */
export type Leave = () => void;

/** Lets only so many things go on at once, and no one visitor or address have them all. */
export class FairSemaphore {
  private readonly taken = new Set<{ owner: Owner }>();
  private readonly waiting = new FairQueue<() => void>();

  constructor(private readonly limits: SemaphoreLimits) {}

  take(owner: Owner): Promise<Leave> {
    return new Promise((resolve) => {
      this.waiting.push(owner, () => {
        const place = { owner };
        this.taken.add(place);
        resolve(() => void (this.taken.delete(place) && this.fill()));
      });
      this.fill();
    });
  }

  private fill(): void {
    const { inAll, forAddress, forVisitor } = this.limits;
    while (this.waiting.size > 0 && this.taken.size < inAll) {
      const admit = this.waiting.shift(
        (address) => this.hasFewer('address', address, forAddress),
        (visitor) => this.hasFewer('visitor', visitor, forVisitor),
      );
      if (!admit) return;
      admit();
    }
  }

  private hasFewer(level: OwnerLevel, name: string, limit: number): boolean {
    let count = 0;
    for (const { owner } of this.taken) if (owner[level] === name) count++;
    return count < limit;
  }
}
