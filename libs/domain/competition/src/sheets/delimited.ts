import { CsvError, parse } from 'csv-parse/sync';
import { SHEET_LIMITS, TOO_MANY_COLUMNS, TOO_MANY_ROWS, UnreadableFile } from './limits';

/** A tab comes first: where the heading has no separator at all, it leaves "Smith, John" in one piece. */
export const SEPARATORS = ['\t', ',', ';', '|'];

/** The parser keeps the quotes of a cell that has a space after its closing quote. */
const unquoted = (cell: string): string => /^"(.*)" +$/s.exec(cell)?.[1] ?? cell;

function read(text: string, delimiter: string, most: number): { rows: string[][]; isBroken: boolean } {
  const rows: string[][] = [];
  try {
    parse(text, {
      ...{
        delimiter,
        record_delimiter: '\n',
        to: most,
        ltrim: true,
        relax_quotes: true,
        relax_column_count: true,
      },
      on_record: (cells: string[]) => void rows.push(cells.map(unquoted)),
    });
    return { rows, isBroken: false };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, isBroken: true };
  }
}

/** Enough of the top of the text to look for a heading in. */
export function firstRows(text: string, separator: string): string[][] {
  return read(text.slice(0, 50_000), separator, 2 * SHEET_LIMITS.headingRows).rows;
}

/** Whether most lines are divided by it. "Smith, John" is one cell, but "John Smith, North" is two. */
export function separatesCells(text: string, separator: string): boolean {
  const lines = text
    .slice(0, 5000)
    .split('\n')
    .filter((line) => line.trim() !== '');
  const divided = lines.filter((line) => line.includes(separator) && !/^[^\s\d,]+, [^\d,;|\t]+$/.test(line));
  return 2 * divided.length > lines.length;
}

export function allRows(text: string, separator: string): string[][] {
  let end = text.length;
  while (end > 0 && `${separator}\n `.includes(text.charAt(end - 1))) end--;
  const filled = text.slice(0, end);
  if (filled.split('\n', SHEET_LIMITS.rows + 1).length > SHEET_LIMITS.rows)
    throw new UnreadableFile(TOO_MANY_ROWS);
  const { rows, isBroken } = read(filled, separator, SHEET_LIMITS.rows);
  if (isBroken) throw new UnreadableFile(`Row ${rows.length + 1} has a quotation mark that is never closed.`);
  if (rows.some((cells) => cells.findLastIndex(Boolean) >= SHEET_LIMITS.columns))
    throw new UnreadableFile(TOO_MANY_COLUMNS);
  return rows;
}
