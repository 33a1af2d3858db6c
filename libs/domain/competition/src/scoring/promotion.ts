import { groupBy } from '@sandtable/battle';
import type { Standing } from '../model/tables';

const SMALLEST_DIVISION = 2;

/**
 * Who goes up and down, among those who are staying. Each division keeps its size, and the lowest is short of
 * whoever has left: a vacancy first saves a player from relegation, and then brings another up.
 */
export function movementsOf(
  table: Standing[],
  promoted: number,
  staying: Set<string>,
): Map<string, Standing['movement']> {
  const movements = new Map<string, Standing['movement']>();
  if (promoted === 0) return movements;
  const divisions = [...groupBy(table, ({ division }) => division).values()];
  const unmovedIn = (lines: Standing[]): string[] =>
    lines.map(({ entrant }) => entrant).filter((id) => staying.has(id) && !movements.has(id));
  let cameDown = 0;
  for (const [index, lower] of divisions.entries()) {
    const upper = divisions[index - 1];
    if (!upper) continue;
    const [above, below] = [unmovedIn(upper), unmovedIn(lower)];
    const vacancies = upper.length - above.length - cameDown;
    const usual = Math.min(promoted, Math.floor(upper.length / 2), Math.floor(lower.length / 2));
    const up = below.slice(0, Math.max(usual, Math.min(vacancies, below.length - SMALLEST_DIVISION)));
    const down = above.toReversed().slice(0, Math.max(0, up.length - vacancies));
    for (const id of up) movements.set(id, 'promoted');
    for (const id of down) movements.set(id, 'relegated');
    cameDown = down.length;
  }
  return movements;
}
