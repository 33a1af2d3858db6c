import { zipSync } from 'fflate';
import type { CellValue, MergeRange, StreamRow } from 'hucre/xlsx';
import { quoted } from './cells';
import { SHEET_LIMITS, TOO_MANY_COLUMNS, TOO_MANY_ROWS, UnreadableFile } from './limits';
import { unzip } from './unzip';

export interface Tab {
  name: string;
  rows: string[][];
}

/** The workbook packed again from parts that are known to be within the limits. */
function withinLimits(bytes: Uint8Array): Uint8Array {
  const limits = { ...SHEET_LIMITS, partBytes: SHEET_LIMITS.unpackedBytes };
  const parts = [...unzip(bytes, limits, (name) => /\.(xml|rels)$/.test(name))].flat();
  if (!parts.some(({ name }) => name === 'xl/workbook.xml'))
    throw new UnreadableFile('This is not an xlsx workbook. Save it as xlsx or CSV.');
  return zipSync(Object.fromEntries(parts.map(({ name, bytes }) => [name, bytes])), { level: 1 });
}

function textOf(cell: CellValue): string {
  // A date, which is how a spreadsheet takes "3-1" or "1/2".
  if (typeof cell === 'object' && cell !== null) return JSON.stringify(cell).slice(1, 11);
  if (typeof cell !== 'number') return String(cell ?? '');
  // A spreadsheet shows 15 digits. A fourth decimal place tells the number 1.125 from text with a thousands mark.
  return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}

/** A cell that is merged down several rows belongs to each of them. */
function fillMerged(rows: string[][], merges: MergeRange[]): void {
  for (const { startRow, endRow, startCol } of merges) {
    const value = rows[startRow]?.[startCol];
    if (!value) continue;
    for (const cells of rows.slice(startRow + 1, endRow + 1).filter(({ length }) => length > 0)) {
      while (cells.length < startCol) cells.push('');
      cells[startCol] = value;
    }
  }
}

const widthOf = (rows: string[][]): number => rows.reduce((most, { length }) => Math.max(most, length), 0);

/** Stops at the first row that is past a limit. Cells that are only formatted do not count. */
async function rowsOf(stream: AsyncIterable<StreamRow>, mostCells: number): Promise<string[][]> {
  const rows: string[][] = [];
  let width = 0;
  for await (const { index, values } of stream) {
    const length = values.findLastIndex((value) => value !== null && value !== '') + 1;
    if (length === 0) continue;
    width = Math.max(width, length);
    if (index >= SHEET_LIMITS.rows) throw new UnreadableFile(TOO_MANY_ROWS);
    if (width > SHEET_LIMITS.columns) throw new UnreadableFile(TOO_MANY_COLUMNS);
    if ((index + 1) * width > mostCells)
      throw new UnreadableFile('The workbook has more than the limit of 2,000,000 cells.');
    if (!(index >= rows.length)) throw new Error('its rows are out of order');
    while (rows.length < index) rows.push([]);
    rows.push(values.slice(0, length).map(textOf));
  }
  return rows;
}

async function visibleTabs(zip: Uint8Array): Promise<{ tabs: Tab[]; notes: string[] }> {
  const { readXlsx, streamXlsxRows } = await import('hucre/xlsx');
  const listed: { name: string; index: number; hidden?: boolean; veryHidden?: boolean }[] = [];
  // The library lists the tabs only to a filter, which here wants none of them.
  await readXlsx(zip, { sheets: (tab) => !listed.push(tab) });
  const [tabs, notes] = [[] as Tab[], [] as string[]];
  let cellsLeft: number = SHEET_LIMITS.cells;

  for (const { name, index, hidden, veryHidden } of listed) {
    if (hidden) notes.push(`The tab ${quoted(name)} is hidden, and is left out.`);
    if (hidden || veryHidden) continue;
    const rows = await rowsOf(streamXlsxRows(zip, { sheet: index }), cellsLeft).catch((error: Error) => {
      if (!error.message.includes('missing worksheet file')) throw error;
      notes.push(`The tab ${quoted(name)} is a chart, or holds no table, and is left out.`);
      return [];
    });
    if (rows.length === 0) continue;
    cellsLeft -= rows.length * widthOf(rows);
    // The stream has no merges. This call has, but would fill in every formatted cell if it had no range.
    const { sheets } = await readXlsx(zip, { sheets: [index], range: 'A1', maxRows: 1 });
    fillMerged(rows, sheets[0]?.merges ?? []);
    tabs.push({ name, rows });
  }
  return { tabs, notes };
}

/** The visible tabs that hold something. Call it in a thread with limits on time and memory: they alone bound the XML parser. */
export async function tabsOf(bytes: Uint8Array): Promise<{ tabs: Tab[]; notes: string[] }> {
  return visibleTabs(withinLimits(bytes)).catch((error: Error) => {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(
      `The workbook cannot be read (${error.message.slice(0, 200)}). Save it again, or as CSV.`,
    );
  });
}
