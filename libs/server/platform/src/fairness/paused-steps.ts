type Resume = () => void;

/**
 * The paused steps of one answer, depth first: what a step leaves unfinished comes before the steps after it.
 * In any other order, every list of the answer would be half done, and in memory, at once.
 */
export class PausedSteps {
  private readonly stack: Resume[] = [];
  private readonly sinceLastTaken: Resume[] = [];

  get size(): number {
    return this.stack.length + this.sinceLastTaken.length;
  }

  add(resume: Resume): void {
    this.sinceLastTaken.push(resume);
  }

  addLast(resume: Resume): void {
    this.stack.unshift(resume);
  }

  take(): Resume | undefined {
    while (this.sinceLastTaken.length > 0) this.stack.push(this.sinceLastTaken.pop() as Resume);
    return this.stack.pop();
  }
}
