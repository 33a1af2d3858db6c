import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null | undefined;

/** Without it, Excel reads UTF-8 in the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const CLOCK = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'medium', timeZone: 'UTC' });

export function csvLines(rows: Cell[][]): string {
  return stringify(rows, { record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t\r\n]/ });
}

export function csvHeader(columns: string[]): string {
  return BYTE_ORDER_MARK + csvLines([columns]);
}

/** A simulated battle has no times. */
export function timeCell(at: number): string {
  return at > 0 ? CLOCK.format(at) : '';
}
