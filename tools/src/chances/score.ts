import { distinct, groupBy, sumOf } from '@sandtable/battle';
import { weigh, type Calibration, type Weights } from '@sandtable/engine';
import type { Sample } from './samples';

export interface Score {
  games: number;
  brier: number;
  /** In the tenth of the forecasts where they are furthest from what happened: by how much, in points. */
  worstGap: number;
  /** That gap's standard error, with each game counted as one observation. */
  error: number;
}

const DECILES = 10;

export function scoreOf(samples: Sample[], weights: Weights, calibration?: Calibration): Score {
  const forecasts = samples
    .map(({ position, result, fixture }) => ({
      fixture,
      result,
      chance: weigh(position, weights, calibration),
    }))
    .sort((a, b) => a.chance - b.chance);
  const missOf = ({ chance, result }: (typeof forecasts)[number]): number => chance - result;
  const size = forecasts.length / DECILES;
  const deciles = Array.from({ length: DECILES }, (_, index) => {
    const decile = forecasts.slice(index * size, (index + 1) * size);
    const gap = sumOf(decile, missOf) / decile.length;
    const games = [...groupBy(decile, ({ fixture }) => fixture).values()];
    const squares = sumOf(games, (game) => sumOf(game, (forecast) => missOf(forecast) - gap) ** 2);
    return { worstGap: 100 * Math.abs(gap), error: (100 * Math.sqrt(squares)) / decile.length };
  });
  return {
    games: distinct(samples.map(({ fixture }) => fixture)).length,
    brier: sumOf(forecasts, (forecast) => missOf(forecast) ** 2) / forecasts.length,
    ...deciles.reduce((worst, decile) => (decile.worstGap > worst.worstGap ? decile : worst)),
  };
}
