import { strFromU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { SHEET_LIMITS, TOO_MANY_COLUMNS, TOO_MANY_ROWS, UnreadableFile } from './limits';
import { unzip } from './unzip';

export interface Worksheet {
  name: string;
  rows: string[][];
}

const PLACE = /\br\s*=\s*["']([^"']*)/g;
const WORKSHEET_LINK = /\b(?:id|Target)\s*=\s*["']([^"']*)/g;
const DAMAGED = 'The workbook is damaged. Save it again.';
/** Formatting a whole column can leave a million empty cells behind. */
const EMPTY_CELL = /<c\s[^<>]*\/>/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|><\/row>)/g;

/** The reader fills the whole rectangle up to the furthest cell, so that is measured first. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, place = ''] of xml.matchAll(PLACE)) {
    const [, letters = '', digits] = /^([A-Z]*)(\d+)$/.exec(place) ?? [];
    if (!digits) throw new UnreadableFile(DAMAGED);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows > SHEET_LIMITS.rows) throw new UnreadableFile(TOO_MANY_ROWS);
  if (columns > SHEET_LIMITS.columns) throw new UnreadableFile(TOO_MANY_COLUMNS);
  return rows * Math.max(1, columns);
}

/** A worksheet that is listed many times would be read many times. */
function listsOneTwice(xml: string): boolean {
  const links = [...xml.matchAll(WORKSHEET_LINK)].map(([, link]) => link);
  return new Set(links).size < links.length;
}

/** The workbook packed again from parts that are known to be within the limits. */
function withinLimits(bytes: Uint8Array): Uint8Array {
  const limits = { ...SHEET_LIMITS, partBytes: SHEET_LIMITS.unpackedBytes };
  const parts = [...unzip(bytes, limits, (name) => /\.(xml|rels)$/.test(name))].flat();
  if (!parts.some(({ name }) => name === 'xl/workbook.xml')) {
    throw new UnreadableFile('This is not an xlsx workbook. Save it as xlsx or CSV.');
  }
  let cells = 0;
  const checked = parts.map(({ name, bytes }): [string, Uint8Array] => {
    const xml = strFromU8(bytes);
    const list = name === 'xl/workbook.xml' ? xml.slice(0, xml.lastIndexOf('sheets>')) : xml;
    if (/^xl\/(_rels\/)?workbook\.xml/.test(name) && listsOneTwice(list)) throw new UnreadableFile(DAMAGED);
    if (!xml.includes('sheetData')) return [name, bytes];
    // The reader would take an error such as #REF! for an empty cell.
    const filled = xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '').replaceAll(' t="e"', ' t="str"');
    cells += areaOf(filled);
    return [name, new TextEncoder().encode(filled)];
  });
  if (cells > SHEET_LIMITS.cells)
    throw new UnreadableFile('The workbook has more than the limit of 2,000,000 cells.');
  return zipSync(Object.fromEntries(checked), { level: 0 });
}

function textOf(cell: unknown): string {
  // A date, which is how a spreadsheet takes "3-1" or "1/2".
  if (typeof cell === 'object' && cell !== null) return JSON.stringify(cell).slice(1, 11);
  return String(cell ?? '');
}

export async function worksheetsOf(bytes: Uint8Array): Promise<Worksheet[]> {
  const checked = withinLimits(bytes);
  const sheets = await readWorkbook(new Blob([checked as Uint8Array<ArrayBuffer>])).catch((error: Error) => {
    throw new UnreadableFile(
      `The workbook cannot be read (${error.message.slice(0, 200)}). Save it again, or as CSV.`,
    );
  });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
}
