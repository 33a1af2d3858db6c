/** The chance of exactly 0, 1, ... `trials` successes. */
export function binomial(trials: number, chance: number): number[] {
  let chances = [1];
  for (let trial = 0; trial < trials; trial++) {
    const before = chances;
    chances = [...before, 0].map((same, hits) => same * (1 - chance) + (before[hits - 1] ?? 0) * chance);
  }
  return chances;
}
