// @ts-expect-error The package has no types, so the little that is used of it is described below.
import untyped from 'glicko2';
import type { Outcome } from '../model/competition';
import { isPlayed } from '../model/games';
import type { Rating } from '../model/tables';
import { firstPlayersScore } from '../scoring/tallies';

interface GlickoPlayer {
  getRating(): number;
  getRd(): number;
  getVol(): number;
}

interface Glicko {
  makePlayer(rating: number, deviation: number, volatility: number): GlickoPlayer;
  updateRatings(games: [GlickoPlayer, GlickoPlayer, number][]): void;
}

const { Glicko2 } = untyped as { Glicko2: new (settings: { tau: number }) => Glicko };

export type Strength = Pick<Rating, 'rating' | 'deviation' | 'volatility'>;

export interface RatedGame {
  id: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  first: string;
  second: string;
  outcome: Outcome;
}

const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };
const TAU = 0.5;
const SCALE = 173.7178;
const IDLE_PERIOD = 30 * 24 * 60 * 60 * 1000;
const PROVISIONAL_ABOVE = 150;

/** One rating period of Glicko-2 for one player. Each score is 1, a half or 0. */
export function afterPeriod(player: Strength, games: { opponent: Strength; score: number }[]): Strength {
  const glicko = new Glicko2({ tau: TAU });
  const enter = ({ rating, deviation, volatility }: Strength): GlickoPlayer =>
    glicko.makePlayer(rating, deviation, volatility);
  const rated = enter(player);
  glicko.updateRatings(games.map(({ opponent, score }) => [rated, enter(opponent), score]));
  return { rating: rated.getRating(), deviation: rated.getRd(), volatility: rated.getVol() };
}

/** A rating grows less certain with each whole period spent away from the table. */
function strengthAt(history: Rating['history'], at: number, rating = NEWCOMER.rating): Strength {
  const last = history.at(-1);
  if (!last) return { ...NEWCOMER, rating };
  const idle = Math.floor((at - last.at) / IDLE_PERIOD);
  const deviation = Math.sqrt(last.deviation ** 2 + idle * (last.volatility * SCALE) ** 2);
  return {
    rating: last.rating,
    volatility: last.volatility,
    deviation: Math.min(deviation, NEWCOMER.deviation),
  };
}

/** Everybody's rating from one ruleset's games, the highest first. Each game is a rating period of its own. */
export function ratings(games: readonly RatedGame[], starting: Record<string, number> = {}): Rating[] {
  const histories = new Map<string, Rating['history']>();
  const historyOf = (player: string): Rating['history'] => histories.get(player) ?? [];
  const played = games.filter(({ outcome }) => isPlayed(outcome)).sort((a, b) => a.at - b.at);
  for (const { id, at, first, second, outcome } of played) {
    const rate = (player: string, before: Strength, opponent: Strength, score: number): void => {
      const after = afterPeriod(before, [{ opponent, score }]);
      const history = historyOf(player);
      history.push({ game: id, at, ...after, change: after.rating - before.rating });
      histories.set(player, history);
    };
    const [one, other] = [
      strengthAt(historyOf(first), at, starting[first]),
      strengthAt(historyOf(second), at, starting[second]),
    ];
    rate(first, one, other, firstPlayersScore(outcome));
    rate(second, other, one, 1 - firstPlayersScore(outcome));
  }
  return [...histories]
    .map(([player, history]) => {
      const { rating, deviation, volatility } = history.at(-1) ?? NEWCOMER;
      return {
        player,
        rating,
        deviation,
        volatility,
        games: history.length,
        provisional: deviation > PROVISIONAL_ABOVE,
        history,
      };
    })
    .sort((a, b) => b.rating - a.rating);
}
