import type { Scoring } from './scoring';

export function gameScoreKeys({ gameScores }: Scoring): string[] {
  return ['victoryPoints', ...gameScores.map(({ key }) => key)];
}
