import { groupBy } from '@sandtable/battle';
import { winRates, type WinRate } from '@sandtable/competition';
import type { CountedGame } from './club-ratings';

/** A game with no scenario is left out. */
export function winRatesOf(games: Pick<CountedGame, 'scenario' | 'outcome'>[]): WinRate[] {
  return winRates(
    games.flatMap(({ scenario, outcome }) =>
      scenario ? [{ ...scenario, scenario: scenario.name, outcome }] : [],
    ),
  );
}

/** How a player fares with each side; their opponents' lines are left out. */
export function ownWinRates(player: string, games: CountedGame[]): WinRate[] {
  const bySide = groupBy(games, ({ scenario, first }) =>
    first === player ? scenario?.firstSide : scenario?.secondSide,
  );
  return [...bySide].flatMap(([side, played]) => winRatesOf(played).filter((rate) => rate.side === side));
}
