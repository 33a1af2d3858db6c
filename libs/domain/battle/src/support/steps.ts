/** Long work that pauses often, so that whoever drives it can let other things happen. */
export type Steps<Result> = Generator<unknown, Result>;

/** Runs it to its end, for a caller with nothing else to do. */
export function finished<Result>(steps: Iterator<unknown, Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
