const Z_95 = 1.959964;

/** The 95% Wilson score interval, which stays honest for few trials and for rates near 0 or 1. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  const spread = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  const centre = successes + Z_95 ** 2 / 2;
  const weight = trials + Z_95 ** 2;
  return [Math.max(0, (centre - spread) / weight), Math.min(1, (centre + spread) / weight)];
}
