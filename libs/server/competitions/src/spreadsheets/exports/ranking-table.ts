import { sumOf } from '@sandtable/battle';
import { toPlaces } from '@sandtable/competition';
import type { Cell } from '@sandtable/competition/sheets';
import type { Ranking } from '../../rankings/rankings.shapes';
import { tableOf, type Column } from './table';

type Line = Ranking['lines'][number];

/** A column of points for each finished event. Those that are not among a player's best are added up apart. */
export function rankingTable({ lines, events, plan }: Ranking): Cell[][] {
  const leftOut = ({ results }: Line): number =>
    toPlaces(
      sumOf(results, ({ counts, points }) => (counts ? 0 : points)),
      2,
    );
  return tableOf(lines, [
    ['Place', ({ place }) => place],
    ['Name', ({ name }) => name],
    ['Points', ({ points }) => points],
    ['Events', ({ results }) => results.length],
    plan.best !== null && ['Points not counted', leftOut],
    ...events
      .filter(({ field }) => field > 0)
      .map(({ competition: { id, name } }): Column<Line> => [
        name,
        ({ results }) => results.find(({ event }) => event === id)?.points,
      ]),
  ]);
}
