/** Runs a computation that yields as it goes to its end, for a caller with nothing else to do. */
export function finished<Result>(steps: Iterator<unknown, Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
