import { groupBy } from '@sandtable/battle';
import type { Outcome } from '../model/competition';
import { isPlayed } from '../model/games';
import type { WinRate } from '../model/tables';
import { firstPlayersScore } from '../scoring/tallies';

export interface ScenarioGame {
  scenario: string;
  firstSide: string;
  secondSide: string;
  outcome: Outcome;
}

/** How each side fares in each scenario, over the games really played. The most played scenario comes first. */
export function winRates(games: readonly ScenarioGame[]): WinRate[] {
  const played = games.filter(({ outcome }) => isPlayed(outcome));
  return [...groupBy(played, ({ scenario }) => scenario)]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([scenario, ofScenario]) => {
      const showings = ofScenario.flatMap(({ firstSide, secondSide, outcome }) => [
        { side: firstSide, score: firstPlayersScore(outcome) },
        { side: secondSide, score: 1 - firstPlayersScore(outcome) },
      ]);
      return [...groupBy(showings, ({ side }) => side)].map(([side, all]) => {
        const scoring = (wanted: number): number => all.filter(({ score }) => score === wanted).length;
        const wins = scoring(1);
        return {
          scenario,
          side,
          games: all.length,
          wins,
          draws: scoring(0.5),
          losses: scoring(0),
          winRate: wins / all.length,
        };
      });
    });
}
