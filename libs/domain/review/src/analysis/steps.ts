/** Long work that pauses often, so that whoever drives it can let other things happen. */
export type Steps<Result> = Generator<unknown, Result>;

export function finished<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
