import type { Competition, Game } from '../model/competition';
import { activeIds, byeFor, gameBetween } from '../model/games';
import type { BracketRound } from '../model/tables';
import { pointsTable } from '../standings/points-table';
import { inSideOrder, type History } from './history';

/** The top of the Swiss standings, passing over those who may not go on. */
export function cutSeeds(competition: Competition, eligible = activeIds(competition)): string[] {
  return pointsTable(competition)
    .map(({ entrant }) => entrant)
    .filter((entrant) => eligible.has(entrant))
    .slice(0, competition.settings.topCut ?? 0);
}

/** The games and byes of one round of a bracket, as far as its players are known. */
export function knockoutGames(competition: Competition, { matches }: BracketRound, history: History): Game[] {
  const active = activeIds(competition);
  return matches.flatMap(({ game, upper, lower, winner, decidedBy }) => {
    if (!upper || !lower) return decidedBy === 'bye' && winner !== null ? [byeFor(winner, game)] : [];
    const [higher, other] = upper.seed < lower.seed ? [upper, lower] : [lower, upper];
    return [gameBetween(inSideOrder(history.of(higher.entrant), history.of(other.entrant)), game, active)];
  });
}
