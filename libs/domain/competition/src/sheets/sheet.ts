import { decodeText, listed, plainText } from '@sandtable/battle';
import { cleaned, quoted } from './cells';
import { allRows, firstRows, SEPARATORS } from './delimited';
import { bestHeading, headingOf, isComplete, type Heading, type Layout } from './headings';
import { SHEET_LIMITS, SHEET_TOO_LARGE, UnreadableFile } from './limits';
import { SheetRow } from './sheet-row';
import { isZip } from './unzip';
import { worksheetsOf } from './workbook';

/** The bytes of a file, or pasted text. */
export type SheetSource = Uint8Array | string;

/** What was read of a sheet: plain data, which can cross to another thread. */
export interface Read<Line> {
  lines: Line[];
  /** What was passed over, and which worksheet was read. */
  notes: string[];
  /** Why nothing could be read. */
  problem: string | null;
}

interface Table<Column extends string> {
  heading: Heading<Column>;
  rows: string[][];
  usesPoint: boolean;
  notes: string[];
}

const RULE = /^[-:=`]*$/;
const TOTAL = /^((grand |sub)?totals?|sum|average):?$/i;

function completed<Column extends string, Found extends { heading: Heading<Column> }>(
  layout: Layout<Column>,
  found: Found | undefined,
): Found {
  const doubled = found?.heading.doubled;
  if (doubled)
    throw new UnreadableFile(
      `Row ${found.heading.index + 1} has two columns for the ${doubled}. Remove or rename one.`,
    );
  if (found && isComplete(layout, found.heading)) return found;
  const missing = listed(
    layout.needs[0].filter((column) => !found?.heading.positions.has(column)).map(quoted),
    'or',
  );
  throw new UnreadableFile(
    `No column is headed ${missing}. The sheet needs a row of headings with ${listed(layout.needs[0].map(quoted))}.`,
  );
}

async function tableInWorkbook<Column extends string>(
  bytes: Uint8Array,
  layout: Layout<Column>,
): Promise<Table<Column>> {
  const sheets = await worksheetsOf(bytes);
  const { reading, heading } = completed(layout, bestHeading(layout, sheets));
  const rivals = sheets.filter((sheet) => {
    const found = bestHeading(layout, [sheet]);
    return found && isComplete(layout, found.heading);
  });
  const notes =
    rivals.length > 1 ? [`Several worksheets would do. Only ${quoted(reading.name)} was read.`] : [];
  return { heading, rows: reading.rows, usesPoint: true, notes };
}

function tableInText<Column extends string>(source: SheetSource, layout: Layout<Column>): Table<Column> {
  const text = plainText(typeof source === 'string' ? source : decodeText(source));
  if (text.trim() === '') throw new UnreadableFile('There is nothing in it.');
  const readings = SEPARATORS.map((separator) => ({ separator, rows: firstRows(text, separator) }));
  const found = bestHeading(layout, readings);
  if (!found && typeof source === 'string' && layout.bareList && !text.trim().includes('\t')) {
    const notes = [`There is no row of headings, so each line is taken as a ${layout.bareList}.`];
    return {
      heading: headingOf(layout, [layout.bareList], -1),
      rows: allRows(text, '\t'),
      usesPoint: false,
      notes,
    };
  }
  const { reading, heading } = completed(layout, found);
  return { heading, rows: allRows(text, reading.separator), usesPoint: reading.separator === ',', notes: [] };
}

function tableIn<Column extends string>(
  source: SheetSource,
  layout: Layout<Column>,
): Table<Column> | Promise<Table<Column>> {
  if (source.length > SHEET_LIMITS.bytes) throw new UnreadableFile(SHEET_TOO_LARGE);
  if (typeof source === 'string') return tableInText(source, layout);
  if (source[0] === 0xd0 && source[1] === 0xcf) {
    throw new UnreadableFile('This is an old xls workbook, or has a password. Save it as plain xlsx or CSV.');
  }
  return isZip(source) ? tableInWorkbook(source, layout) : tableInText(source, layout);
}

function rowsBelow<Column extends string>({
  heading,
  rows,
  usesPoint,
  notes,
}: Table<Column>): SheetRow<Column>[] {
  const headings = heading.cells.map(cleaned);
  const positions = [...heading.positions];
  const filled = rows
    .map((cells, index) => ({ number: index + 1, cells: cells.map(cleaned) }))
    .slice(heading.index + 1)
    .filter(({ cells }) => !cells.every((cell) => RULE.test(cell)))
    // Two lists pasted one after the other repeat the heading.
    .filter(({ cells }) => positions.some(([, at]) => cells[at] !== headings[at]));
  if (TOTAL.test(filled.at(-1)?.cells.find(Boolean) ?? ''))
    notes.push(`Row ${filled.pop()?.number} is a total, and is left out.`);

  const unused = headings.filter(
    (text, at) => text !== '' && !positions.some(([, position]) => position === at),
  );
  if (unused.length > 0)
    notes.push(`Columns that are not used: ${unused.slice(0, 20).map(quoted).join(', ')}.`);

  return filled.map(({ number, cells }) => {
    const known = Object.fromEntries(positions.map(([column, at]) => [column, cells[at]])) as Partial<
      Record<Column, string>
    >;
    const row = new SheetRow(number, known, usesPoint);
    if (cells.slice(headings.length).some(Boolean)) {
      row.problems.push(
        'It has more cells than there are headings. Put quotation marks round a cell that holds the separator.',
      );
    }
    return row;
  });
}

/** Finds the table in a CSV file, a workbook or pasted text, and reads each of its rows. */
export async function readSheet<Column extends string, Line>(
  source: SheetSource,
  layout: Layout<Column>,
  lineOf: (row: SheetRow<Column>) => Line,
): Promise<Read<Line>> {
  try {
    const table = await tableIn(source, layout);
    return { lines: rowsBelow(table).map(lineOf), notes: table.notes, problem: null };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { lines: [], notes: [], problem: error.message };
  }
}
