import type { TimelinePart, TimelineRow, TimelineTurn } from '@sandtable/review';
import type { Entry } from '../../feed/feed';

/** The grouped timeline laid flat, so that only the lines in sight need be drawn. */
export type Line = { key: string; seq: number } & (
  | { type: 'turn'; title: string; entries: number; open: boolean }
  | { type: 'part'; part: TimelinePart<Entry>; routine: number; open: boolean }
  | { type: 'entry'; row: TimelineRow<Entry>; inFull: boolean }
);

export interface Folding {
  /** Whether routine entries show everywhere. */
  everything: boolean;
  /** The keys of the turns that have been shut, and of the parts whose routine has been opened. */
  toggled: ReadonlySet<string>;
}

function headOf(type: Line['type'], row: TimelineRow<Entry> | undefined): Pick<Line, 'key' | 'seq'> {
  return { key: `${type} ${row?.entry.seq} ${row?.start}`, seq: row?.entry.seq ?? 0 };
}

function linesOfPart(part: TimelinePart<Entry>, { everything, toggled }: Folding): Line[] {
  if (part.routine && !everything) return [];
  const head = headOf('part', part.rows[0]);
  const open = everything || toggled.has(head.key);
  const routine = everything
    ? 0
    : part.rows.flatMap(({ events }) => events).filter((event) => event.routine).length;
  const entries = part.rows.flatMap((row): Line | [] =>
    open || !row.routine ? { type: 'entry', ...headOf('entry', row), row, inFull: open } : [],
  );
  return part.title === null ? entries : [{ type: 'part', ...head, part, routine, open }, ...entries];
}

/** The lines, and the entries that a step stops at: a turn that is shut is still stepped through. */
export function layOut(
  turns: readonly TimelineTurn<Entry>[],
  folding: Folding,
): { lines: Line[]; stops: number[] } {
  const stops = new Set<number>();
  const lines = turns.flatMap(({ title, parts }): Line[] => {
    const within = parts.flatMap((part) => linesOfPart(part, folding));
    const seqs = new Set(within.flatMap(({ type, seq }) => (type === 'entry' ? seq : [])));
    seqs.forEach((seq) => stops.add(seq));
    if (seqs.size === 0) return [];
    const head = headOf('turn', parts[0]?.rows[0]);
    const open = !folding.toggled.has(head.key);
    return [{ type: 'turn', ...head, title, entries: seqs.size, open }, ...(open ? within : [])];
  });
  return { lines, stops: [...stops] };
}

/** The line that stands for the moment after an entry: its own first, or else the nearest before it. */
export function lineAt(lines: readonly Line[], seq: number): number {
  const stands = (line: Line): boolean => line.type === 'entry' || (line.type === 'turn' && !line.open);
  const nearest = lines.findLast((line) => line.seq <= seq && stands(line));
  return lines.findIndex((line) => line.seq === nearest?.seq && stands(line));
}

/** The place of the last entry's line before this one, or -1. */
export function entryBefore(lines: readonly Line[], index: number): number {
  do index -= 1;
  while (index >= 0 && lines[index]?.type !== 'entry');
  return index;
}
