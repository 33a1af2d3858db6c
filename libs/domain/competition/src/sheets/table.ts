import { listed, plainText } from '@sandtable/battle';
import { quoted, wordOf } from './cells';
import { allRows, firstRows, separatesCells, SEPARATORS } from './delimited';
import { findHeading, isComplete, likeliest, topOf, type SheetKind } from './headings';
import type { SheetChoices } from './layout';
import { SHEET_LIMITS, SHEET_TOO_LARGE, UnreadableFile } from './limits';
import { isZip } from './unzip';
import { tabsOf } from './workbook';

/** The bytes of a file, or pasted text. */
export type SheetSource = Uint8Array | string;

export interface Table {
  rows: string[][];
  tabs: string[];
  /** Null for text. */
  tab: string | null;
  /** Whether the file is known to write a half as 0.5. */
  usesPoint: boolean;
  notes: string[];
}

const EMPTY = 'There is nothing in it.';

async function tableInWorkbook(bytes: Uint8Array, kind: SheetKind, choices: SheetChoices): Promise<Table> {
  const { tabs, notes } = await tabsOf(bytes);
  if (tabs.length === 0) throw new UnreadableFile([EMPTY, ...notes.slice(0, 3)].join(' '));
  const names = tabs.map(({ name }) => name);
  const wanted = names.find((name) => name === choices.tab);
  const [first, ...others] = tabs
    .filter(({ name }) => (wanted ? name === wanted : !choices.tab || wordOf(name) === wordOf(choices.tab)))
    .map((tab) => ({ ...tab, heading: findHeading(kind, topOf(tab.rows), choices.columns ?? []) }));
  if (!first) {
    throw new UnreadableFile(
      `There is no tab ${quoted(choices.tab ?? '')} with anything in it. Choose ${listed(names.map(quoted), 'or')}.`,
    );
  }
  const { name, rows } = likeliest(kind, [first, ...others]);
  if ([first, ...others].filter(({ heading }) => heading.row > 0 && isComplete(kind, heading)).length > 1)
    notes.push(`Several tabs would do. Only ${quoted(name)} was read.`);
  return { rows, tabs: names, tab: name, usesPoint: false, notes };
}

function separatorOf(text: string, kind: SheetKind, { columns = [] }: SheetChoices): string {
  const readings = SEPARATORS.map((separator) => {
    const top = topOf(firstRows(text, separator));
    return {
      separator,
      heading: findHeading(kind, top, columns),
      separates: separatesCells(text, separator),
    };
  });
  const [first, ...others] = readings.toSorted((a, b) => Number(b.separates) - Number(a.separates));
  return first ? likeliest(kind, [first, ...others]).separator : '\t';
}

async function tableInText(source: SheetSource, kind: SheetKind, choices: SheetChoices): Promise<Table> {
  // Loaded late, since it takes megabytes in every thread that has it.
  const { decodeText } = await import('@sandtable/battle/decode-text');
  const text = plainText(typeof source === 'string' ? source : decodeText(source));
  if (text.trim() === '') throw new UnreadableFile(EMPTY);
  // Otherwise a PDF or a picture would pass for a list of names with no heading.
  if (/^%PDF-|^\s*<(!doctype|html|\?xml|table)\b|\0[^\0]+\0[^\0]+\0/i.test(text.slice(0, 2000)))
    throw new UnreadableFile('This is neither CSV nor an xlsx workbook. Save it as one of those.');
  const separator = separatorOf(text, kind, choices);
  return { rows: allRows(text, separator), tabs: [], tab: null, usesPoint: separator === ',', notes: [] };
}

/** The cells of a CSV file, of pasted text, or of one tab of a workbook. */
export async function tableIn(source: SheetSource, kind: SheetKind, choices: SheetChoices): Promise<Table> {
  if (source.length > SHEET_LIMITS.bytes) throw new UnreadableFile(SHEET_TOO_LARGE);
  if (typeof source === 'string') return tableInText(source, kind, choices);
  if (source[0] === 0xd0 && source[1] === 0xcf)
    throw new UnreadableFile('This is an old xls workbook, or has a password. Save it as plain xlsx or CSV.');
  return (isZip(source) ? tableInWorkbook : tableInText)(source, kind, choices);
}
