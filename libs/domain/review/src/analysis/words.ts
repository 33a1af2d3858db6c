import { capitalised, distinct, groupBy, listed } from '@sandtable/battle';

const NUMBERS = [
  'no',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];

export function spelled(count: number): string {
  return NUMBERS[count] ?? String(count);
}

/** "one figure", "three figures". */
export function some(count: number, noun: string): string {
  return `${spelled(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function sentence(text: string): string {
  return `${capitalised(text)}.`;
}

/** "Sherman 1, 2 and 5, and Stuart 1": names that differ only by a number share their stem. */
export function namesInWords(names: readonly string[]): string {
  const stemOf = (name: string): string => name.replace(/ \d+$/, ' ');
  const runs = Array.from(groupBy(distinct(names), stemOf), ([stem, own]) => ({
    words: stem + listed(own.map((name) => name.slice(stem.length)).sort((a, b) => Number(a) - Number(b))),
    isList: own.length > 1,
  }));
  const words = runs.map((run) => run.words);
  if (words.length < 2 || !runs.some(({ isList }) => isList)) return listed(words);
  return `${words.slice(0, -1).join(', ')}, and ${words.at(-1)}`;
}

/** Clauses that may have "and" in them already. */
export function clauses(parts: readonly string[], joiner = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')}, ${joiner} ${parts.at(-1)}`;
}

/** Takes each way of saying a thing in turn, so that a report neither repeats itself nor changes between runs. */
export class Variety {
  private readonly uses = new Map<string, number>();

  pick(what: string, ways: readonly string[]): string {
    const uses = this.uses.get(what) ?? 0;
    this.uses.set(what, uses + 1);
    return ways[uses % ways.length] ?? '';
  }
}
