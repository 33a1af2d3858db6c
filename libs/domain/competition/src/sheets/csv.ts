import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

/** What a spreadsheet would take for a formula, after any apostrophes of the text's own. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

/** A leading apostrophe makes a spreadsheet show a cell as text. */
function guarded(cell: Cell): Cell {
  return typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguarded(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** The byte-order mark is what makes Excel read UTF-8. Rows that carry on a file have none. */
export function writeCsv(rows: readonly (readonly Cell[])[], { continued = false } = {}): string {
  return stringify(
    rows.map((row) => row.map(guarded)),
    { bom: !continued, record_delimiter: 'windows', quoted_match: /[;\t|\n\r]/ },
  );
}
