import { groupBy, sumOf } from '@sandtable/battle';
import * as z from 'zod';
import type { Outcome } from '../model/competition';
import { isPlayed } from '../model/games';
import { nameKey } from '../model/names';
import { firstPlayersScore } from '../scoring/tallies';

export const factionWinRateSchema = z
  .object({
    faction: z.string().describe('Its name, as most often spelt.'),
    games: z.int().describe('Those played, without mirror matches.'),
    wins: z.int().describe('Of those games.'),
    draws: z.int().describe('Of those games.'),
    losses: z.int().describe('Of those games.'),
    mirrors: z.int().describe('Games against itself. They would only pull the rate towards a half.'),
    winRate: z.number().nullable().describe('Wins over games, from 0 to 1. Null with only mirror matches.'),
  })
  .meta({ id: 'FactionWinRate', description: 'How one faction fares.' });

export type FactionWinRate = z.infer<typeof factionWinRateSchema>;

/** So many games that ended alike. A faction is null where it is not known. */
export interface FactionGames {
  first: string | null;
  second: string | null;
  outcome: Outcome;
  count: number;
}

interface Showing {
  faction: string;
  score: number | 'mirror';
  count: number;
}

function showingsOf({ first, second, outcome, count }: FactionGames): Showing[] {
  if (first && second && nameKey(first) === nameKey(second))
    return [{ faction: first, score: 'mirror', count }];
  const score = firstPlayersScore(outcome);
  return [
    ...(first ? [{ faction: first, score, count }] : []),
    ...(second ? [{ faction: second, score: 1 - score, count }] : []),
  ];
}

const total = (showings: Showing[]): number => sumOf(showings, ({ count }) => count);

function rateOf(showings: Showing[]): FactionWinRate {
  const scoring = (wanted: Showing['score']): number =>
    total(showings.filter(({ score }) => score === wanted));
  const [faction = ''] = [...groupBy(showings, (each) => each.faction)]
    .sort(([a, ofA], [b, ofB]) => total(ofB) - total(ofA) || (a < b ? -1 : 1))
    .map(([spelling]) => spelling);
  const [wins, draws, losses] = [scoring(1), scoring(0.5), scoring(0)];
  const games = wins + draws + losses;
  return {
    faction,
    games,
    wins,
    draws,
    losses,
    mirrors: scoring('mirror'),
    winRate: games ? wins / games : null,
  };
}

/** Over the games really played, the best first. */
export function factionWinRates(games: readonly FactionGames[]): FactionWinRate[] {
  const showings = games.filter(({ outcome }) => isPlayed(outcome)).flatMap(showingsOf);
  return [...groupBy(showings, ({ faction }) => nameKey(faction)).values()]
    .map(rateOf)
    .sort(
      (a, b) =>
        (b.winRate ?? -1) - (a.winRate ?? -1) ||
        b.games - a.games ||
        a.faction.localeCompare(b.faction, 'en'),
    );
}
