const FAULTS_KEPT = 20;

/** What a drill did, and what went wrong in it. */
export class Tally {
  readonly counts: Record<string, number> = {};
  /** The first few different ones. */
  readonly faults: string[] = [];
  faultCount = 0;

  count(name: string, more = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + more;
  }

  /** Keeps the highest value. */
  peak(name: string, value: number): void {
    this.counts[name] = Math.max(this.counts[name] ?? 0, Math.round(value));
  }

  fault(sentence: string): void {
    this.faultCount += 1;
    if (this.faults.length < FAULTS_KEPT && !this.faults.includes(sentence)) this.faults.push(sentence);
  }

  check(holds: unknown, otherwise: string): void {
    if (!holds) this.fault(otherwise);
  }

  /** A drill that never reached what it claims to check has failed. */
  expectSome(...names: string[]): void {
    for (const name of names) this.check(this.counts[name], `The drill had no ${name}.`);
  }
}
