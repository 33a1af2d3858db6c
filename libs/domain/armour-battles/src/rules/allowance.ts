import type { Allowance } from '../schemas/terms';

export const PIVOT_ONLY: Allowance = { moves: 0, fixed: 0, rolled: 0 };

/** Each hedge forfeits the fixed part of one move. */
export function budgetOf({ moves, fixed, rolled }: Allowance, hedges = 0): number {
  return rolled + fixed * (moves - hedges);
}
