import { wordOf } from './cells';
import { SHEET_LIMITS } from './limits';

/** What a kind of sheet looks like. */
export interface Layout<Column extends string> {
  /** The words that may head each column, the best first. */
  headings: Partial<Record<Column, string>>;
  /** A heading row has all the columns of one of these sets. */
  needs: [Column[], ...Column[][]];
  /** What a pasted list with no heading is a list of. */
  bareList?: Column;
}

export interface Heading<Column extends string> {
  /** Counted from 0. */
  index: number;
  cells: string[];
  positions: Map<Column, number>;
  /** A column that two cells head equally well. */
  doubled: Column | undefined;
}

export function headingOf<Column extends string>(
  layout: Layout<Column>,
  cells: string[],
  index: number,
): Heading<Column> {
  const words = cells
    .slice(0, SHEET_LIMITS.columns)
    .map((cell) => wordOf(cell.slice(0, 100).replace(/\(.*\)/, '')));
  const heading: Heading<Column> = { index, cells, positions: new Map(), doubled: undefined };
  for (const [column, list] of Object.entries(layout.headings) as [Column, string][]) {
    const word = list.split(' ').find((each) => words.includes(each));
    if (word === undefined) continue;
    heading.positions.set(column, words.indexOf(word));
    if (words.indexOf(word) !== words.lastIndexOf(word)) heading.doubled = column;
  }
  return heading;
}

export function isComplete<Column extends string>(
  { needs }: Layout<Column>,
  { positions }: Heading<Column>,
): boolean {
  return needs.some((columns) => columns.every((column) => positions.has(column)));
}

/** The best heading row among several readings of a file: complete, then with the most known columns, then the first. */
export function bestHeading<Column extends string, Reading extends { rows: string[][] }>(
  layout: Layout<Column>,
  readings: Reading[],
): { reading: Reading; heading: Heading<Column> } | undefined {
  const merit = (heading: Heading<Column>): number =>
    (isComplete(layout, heading) ? 100 : 0) + heading.positions.size;
  return readings
    .flatMap((reading) =>
      reading.rows
        .slice(0, SHEET_LIMITS.headingRows)
        .map((cells, index) => ({ reading, heading: headingOf(layout, cells, index) })),
    )
    .filter(({ heading }) => heading.positions.size > 0)
    .sort((a, b) => merit(b.heading) - merit(a.heading))[0];
}
