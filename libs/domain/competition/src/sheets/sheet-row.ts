import { nameKey } from '../model/names';
import { LONGEST_NAME } from '../model/limits';
import { isBlank, numbersIn, quoted, wordOf } from './cells';
import { fieldInWords, type CellKey } from './layout';

export interface Range {
  least: number;
  most: number;
  isWhole?: boolean;
  /** Tells which was meant when a cell can be read in two ways. */
  isLikely?(value: number): boolean;
}

/** One row below the heading. Reading a cell that makes no sense adds to its problems. */
export class SheetRow {
  readonly problems: string[] = [];
  readonly warnings: string[] = [];

  constructor(
    /** As a spreadsheet numbers it. */
    readonly number: number,
    private readonly cells: ReadonlyMap<CellKey, string>,
    /** Whether the file is known to write a half as 0.5. */
    private readonly usesPoint: boolean,
    /** The names that the organiser has matched to players, by their keys. */
    private readonly matches: ReadonlyMap<string, string>,
  ) {}

  /** Whether the sheet has a column for it. */
  has(field: CellKey): boolean {
    return this.cells.has(field);
  }

  holdsOnly(field: CellKey): boolean {
    return [...this.cells].every(([each, text]) => each === field || text === '');
  }

  meantBy(name: string): string {
    return (this.matches.size > 0 && this.matches.get(nameKey(name))) || name;
  }

  text(field: CellKey): string {
    return this.cells.get(field) ?? '';
  }

  checkLength(what: string, text: string): void {
    if (text.length > LONGEST_NAME)
      this.problems.push(`The ${what} is longer than the limit of ${LONGEST_NAME} characters.`);
  }

  label(field: CellKey): string | undefined {
    const text = this.text(field);
    this.checkLength(field, text);
    return isBlank(text) ? undefined : text;
  }

  /** `prefix` is a word that people put before the number, as in "Round 2". */
  figure(field: CellKey, { least, most, isWhole, isLikely }: Range, prefix?: RegExp): number | undefined {
    const text = this.text(field);
    if (isBlank(text)) return undefined;
    const possible = numbersIn(prefix ? text.replace(prefix, '') : text).filter(
      (value) => value >= least && value <= most && (!isWhole || Number.isInteger(value)),
    );
    const [value, rival] = possible.length > 1 && isLikely ? possible.filter(isLikely) : possible;
    if (value === undefined) {
      this.problems.push(
        `The ${fieldInWords(field)} must be a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}, not ${quoted(text)}.`,
      );
    } else if (rival !== undefined && !this.usesPoint) {
      this.problems.push(
        `The ${fieldInWords(field)} ${quoted(text)} could mean ${value} or ${rival}. Leave out the thousands mark, or add a decimal place.`,
      );
    }
    return value;
  }

  keyword<Value>(field: CellKey, meanings: Map<string, Value>, choices: string): Value | undefined {
    const text = this.text(field);
    const meaning = meanings.get(wordOf(text));
    if (meaning === undefined && !isBlank(text))
      this.problems.push(`The ${fieldInWords(field)} cell must say ${choices}, not ${quoted(text)}.`);
    return meaning;
  }
}

/** `[[true, 'yes y']]` gives "yes" and "y" the meaning true. */
export function meaningsOf<Value>(words: [Value, string][]): Map<string, Value> {
  return new Map(
    words.flatMap(([value, list]) => list.split(' ').map((word): [string, Value] => [word, value])),
  );
}
