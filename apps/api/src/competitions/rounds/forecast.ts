import { fixtures, isFinished, plannedRounds, type Competition, type Round } from '@sandtable/competition';
import { COMPETITION_LIMITS } from '../limits';

/** What is still to come. */
export interface Forecast {
  plannedRounds: number | null;
  isComplete: boolean;
  fixtures: Round[];
}

export function forecast(competition: Competition): Forecast {
  const { rounds } = competition;
  const toCome = fixtures(competition);
  // Both of these would draw up all the fixtures again.
  if (toCome.length === 0) {
    return { plannedRounds: plannedRounds(competition), isComplete: isFinished(competition), fixtures: [] };
  }
  let games = 0;
  return {
    plannedRounds: rounds.length + toCome.length,
    isComplete: false,
    fixtures: toCome.filter((round) => (games += round.games.length) <= COMPETITION_LIMITS.fixturesShown),
  };
}
