import type { Result } from './reports';

/** Stored logs hold this reason, and it alone tells a battle that was not played from a draw. Never reword it. */
export const UNPLAYED: Result = {
  winner: null,
  reason: 'Time was called before the first turn.',
  scores: { blue: 0, red: 0 },
};

export function isUnplayed(result: Pick<Result, 'reason'> | null): boolean {
  return result?.reason === UNPLAYED.reason;
}
