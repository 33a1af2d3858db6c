import {
  isCommonEvent,
  type Seat,
  type StoryLine,
  type TimelineEntry,
  type ToldEvent,
} from '@sandtable/battle';
import type { Tabletop } from '../../games/tabletop';

const MOST_EARLIER = 3;

export interface Instructions {
  now: string[];
  /** From the opponent's earlier orders, which may have gone by unread. */
  earlier: string[];
  /** What to put back, after a take-back. */
  undo: string[];
}

/** The game's words, and the position as the reader knows it. */
interface Table {
  tabletop: Pick<Tabletop, 'stepOf' | 'undoOf'>;
  view: unknown;
}

const gameEventsIn = ({ events }: TimelineEntry): ToldEvent[] =>
  events.filter(({ event }) => !isCommonEvent(event));
const isSuspension = ({ events }: TimelineEntry): boolean =>
  events.some(({ event }) => event.type === 'QuestionAsked');
const storyIn = ({ events }: TimelineEntry): StoryLine[] =>
  events.flatMap(({ event }) =>
    isCommonEvent(event) && event.type === 'QuestionAsked' ? (event.question?.story ?? []) : [],
  );
const instructionsIn = (lines: StoryLine[]): string[] =>
  lines.flatMap(({ instruction }) => instruction ?? []);

/** The play that stands, how much of it came before the last take-back, and what was undone if nobody has played since. */
function lineOf(entries: readonly TimelineEntry[]): {
  line: TimelineEntry[];
  old: number;
  undone: TimelineEntry[];
} {
  let [line, undone, old]: [TimelineEntry[], TimelineEntry[], number] = [[], [], 0];
  for (const entry of entries) {
    const [first] = entry.events.map(({ event }) => event);
    if (first && isCommonEvent(first) && first.type === 'TakenBack') {
      undone = [...line.filter(({ seq }) => seq > first.toSeq), ...undone];
      line = line.filter(({ seq }) => seq <= first.toSeq);
      old = line.length;
    } else if (isSuspension(entry) || gameEventsIn(entry).length > 0) {
      line.push(entry);
      undone = [];
    }
  }
  return { line, old, undone };
}

/** The latest step first. A question's story tells of steps before the log holds them, and those have only their words. */
function undoing(line: TimelineEntry[], undone: TimelineEntry[], { tabletop, view }: Table): string[] {
  const unfinished = (run: TimelineEntry[]): string[] =>
    instructionsIn(run.slice(run.findLastIndex((entry) => !isSuspension(entry)) + 1).flatMap(storyIn));
  const standing = unfinished(line);
  const quoted = (instruction: string | null): string | null => instruction && `Undo this: ${instruction}`;
  const steps = undone
    .flatMap(gameEventsIn)
    .filter(({ instruction }) => !instruction || !standing.includes(instruction))
    .map(({ event, instruction }) => {
      const undo = tabletop.undoOf(event, view);
      return undo === undefined ? quoted(instruction) : undo;
    });
  return [...new Set([...steps, ...unfinished(undone).map(quoted)].reverse())].flatMap((step) => step || []);
}

/** A reader with a phone of their own keeps instructions until their next order; without `reader` they last one entry. */
export function instructionsFor(
  entries: readonly TimelineEntry[],
  reader: Seat | null,
  table: Table,
): Instructions {
  const { line, old, undone } = lineOf(entries);
  const settled = new Set<string>();
  const batches: string[][] = [];
  for (const entry of line.slice(old).reverse()) {
    const batch: string[] = [];
    for (const { event, instruction } of gameEventsIn(entry).reverse()) {
      const { about = [], settles = [] } = table.tabletop.stepOf(event);
      const isSuperseded = about.length > 0 && about.every((subject) => settled.has(subject));
      if (instruction && !isSuperseded) batch.unshift(instruction);
      for (const subject of settles) settled.add(subject);
    }
    batches.unshift(batch);
    if (!reader || entry.seat === reader) break;
  }
  const now = batches.pop() ?? [];
  return { now, earlier: batches.flat().slice(-MOST_EARLIER), undo: undoing(line, undone, table) };
}
