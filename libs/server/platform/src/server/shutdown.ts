import { finishesWithin } from '../concurrency/deadline';
import { log } from '../logging/log';

/** What a step still gets when earlier ones have used up the time. */
const LEAST_MS = 250;

interface Step {
  name: string;
  stop: () => unknown;
  isHurried: boolean;
}

/** Undoes a start, last step first. A step that fails or hangs does not keep the others from their turn. */
export class Shutdown {
  private readonly steps: Step[] = [];

  constructor(private readonly seconds: number) {}

  /** These steps share the time allowed. */
  add(name: string, stop: () => unknown): void {
    this.steps.unshift({ name, stop, isHurried: true });
  }

  /** For work on the local disk, which is worth more finished than prompt. */
  addUnhurried(name: string, stop: () => unknown): void {
    this.steps.unshift({ name, stop, isHurried: false });
  }

  async run(): Promise<void> {
    const deadline = performance.now() + this.seconds * 1000;
    for (const { name, stop, isHurried } of this.steps) {
      try {
        if (!isHurried) await stop();
        else if (!(await finishesWithin(Math.max(deadline - performance.now(), LEAST_MS), stop())))
          log.warn({ step: name }, 'A step of stopping ran out of time.');
      } catch (err) {
        log.error({ step: name, err }, 'A step of stopping failed.');
      }
    }
  }
}
