import {
  fieldInWords,
  isZip,
  SHEET_LIMITS,
  SHEET_TOO_LARGE,
  type GivenSheet,
  type Read,
  type SheetChoices,
  type SheetLayout,
} from '@sandtable/competition/sheets';
import { codeOf, Failure } from '../io/failure';
import { readBytes } from '../io/files';
import { columns, printable, type Terminal } from '../io/terminal';
import readJob, { type READERS, type SheetKind } from './read-job';

/** As on a server. docs/organise/spreadsheets.md states these. */
const THREAD = { seconds: 60, heapMegabytes: 512 };

/** A small workbook can be made to cost any time and memory to read, so it is read in a thread that can be stopped. */
async function inThread(file: string, task: { kind: SheetKind; sheet: GivenSheet }): Promise<Read<unknown>> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: new URL('workbook-thread.mjs', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    atomics: 'disabled',
    resourceLimits: { maxOldGenerationSizeMb: THREAD.heapMegabytes },
  });
  const signal = AbortSignal.timeout(THREAD.seconds * 1000);
  try {
    return await pool.run(task, { signal });
  } catch (error) {
    if (!signal.aborted && codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    const limit = signal.aborted ? `${THREAD.seconds} seconds` : `${THREAD.heapMegabytes} MB of memory`;
    throw new Failure(`${file}: Reading the workbook needs more than the limit of ${limit}.`);
  } finally {
    await pool.destroy();
  }
}

function whatWasTaken({ tab, headingRow, columns }: SheetLayout): string {
  const taken = columns.flatMap(({ letter, heading, field }) =>
    field ? [`${fieldInWords(field)} from ${letter}${heading && ` "${heading}"`}`] : [],
  );
  const where = [tab && `tab "${tab}"`, headingRow > 0 && `headings in row ${headingRow}`].filter(Boolean);
  return `Taking ${[...where, ...taken].join(', ')}.`;
}

function howToChoose(layout: SheetLayout): string[] {
  const rows = layout.columns
    .slice(0, 50)
    .map(({ letter, heading, examples, field }) => ['', letter, heading, examples[0] ?? '', field ?? '']);
  return [
    ...columns([['', 'Column', 'Heading', 'First value', 'Taken for'], ...rows]),
    `Choose with --column FIELD=COLUMN, as in --column ${layout.fields[0]}=A. The fields are ${layout.fields.join(', ')}.`,
  ];
}

/** Reads a sheet, and says on standard error what it took for what. */
export async function linesOf<Kind extends SheetKind>(
  kind: Kind,
  file: string,
  choices: SheetChoices,
  terminal: Terminal,
): Promise<Awaited<ReturnType<(typeof READERS)[Kind]>>['lines']> {
  const source = await readBytes(file, { bytes: SHEET_LIMITS.bytes, exceeded: SHEET_TOO_LARGE });
  const task = { kind, sheet: { ...choices, source } };
  // A thread cannot load TypeScript, so only the built command has one.
  const needsThread = isZip(source) && !import.meta.url.endsWith('.ts');
  const { lines, layout, notes, problem } = await (needsThread ? inThread(file, task) : readJob(task));
  if (problem || !layout)
    throw new Failure([`${file}: ${problem}`, ...(layout ? howToChoose(layout) : [])].join('\n'));
  for (const note of [whatWasTaken(layout), ...notes]) terminal.err(printable(`${file}: ${note}\n`));
  return lines as Awaited<ReturnType<(typeof READERS)[Kind]>>['lines'];
}
