import { setTimeout as sleep } from 'node:timers/promises';

const SLICE_MS = 5;

/** Runs a long computation to its end in short slices, between which other requests are served. */
export async function runInSlices<Result>(steps: Iterator<unknown, Result>): Promise<Result> {
  let sliceStart = performance.now();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await sleep(1);
    sliceStart = performance.now();
  }
}
