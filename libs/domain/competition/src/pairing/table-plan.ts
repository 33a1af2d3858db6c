import { cheapestMatching, type Pair } from '../matching/cheapest-matching';
import type { Game } from '../model/competition';
import { isOpen, playersOf } from '../model/games';
import type { History } from './history';

const NEARBY = [0, 1, -1, 2, -2, 3, -3];

/** Gives each game a table, so that as few players as possible return to one. Top games stay near table 1. */
export function withTables(games: Game[], history: History): Game[] {
  const open = games.filter(isOpen);
  const count = open.length;
  const known = open.map((game) => playersOf(game).flatMap((player) => history.of(player).tables));
  const isGame = (vertex: number): boolean => vertex < count;
  const tableAt = (vertex: number): number => vertex - count + 1;
  const visits = (game: number, vertex: number): bigint =>
    BigInt(known[game]?.filter((table) => table === tableAt(vertex)).length ?? 0);

  const pairs = cheapestMatching({
    size: 2 * count,
    cost: (a, b) => (isGame(a) === isGame(b) ? undefined : visits(Math.min(a, b), Math.max(a, b))),
    leastCost: (a, b) => (isGame(a) === isGame(b) ? undefined : 0n),
    kindOf: (vertex) => (isGame(vertex) ? 'game' : 'table'),
    likely: NEARBY.flatMap((offset) =>
      open.flatMap((_, game): Pair[] => (open[game + offset] ? [[game, count + game + offset]] : [])),
    ),
  });
  const tables = new Map(pairs.map(([game, vertex]) => [open[game], tableAt(vertex)]));
  return games.map((game) => ({ ...game, table: tables.get(game) ?? null }));
}
