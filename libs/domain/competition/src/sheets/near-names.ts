import { groupBy } from '@sandtable/battle';
import { nameKey } from '../model/names';

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const SPELLINGS: Record<string, string> = { ß: 'ss', ø: 'o', ł: 'l', ae: 'a', oe: 'o', ue: 'u' };

/** "Müller, Zoë", "zoe muller" and "Zoe Mueller" are alike. */
const likeness = (words: string[]): string =>
  words
    .toSorted()
    .join(' ')
    .replace(/[ßøł]|[aou]e/g, (letters) => SPELLINGS[letters] ?? letters);

/** Whether they differ by one letter added, lost or changed, or by two that have changed places. */
export function areOneSlipApart(one: string, other: string): boolean {
  let [start, end] = [0, 0];
  const shortest = Math.min(one.length, other.length);
  while (start < shortest && one[start] === other[start]) start++;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  const [a, b] = [one.slice(start, one.length - end), other.slice(start, other.length - end)];
  // "Player 8" is no slip for "Player 9".
  if (shortest < 3 || /\d/.test(a + b)) return a === b;
  return (a.length < 2 && b.length < 2) || (a.length === 2 && b === `${a[1]}${a[0]}`);
}

/** "Ann", "A. Alder" and "Ann A" are short for "Ann Alder". */
function isShortFor(short: string[], full: string[]): boolean {
  const isInitial = (word: string): boolean =>
    word.length === 1 &&
    /\D/.test(word) &&
    full.some((other) => other.startsWith(word) && !short.includes(other));
  return (
    short.some((word) => full.includes(word)) && short.every((word) => full.includes(word) || isInitial(word))
  );
}

const MOST_COMPARISONS = 200_000;
/** How many are offered for one name. */
export const MOST_MATCHES = 3;

/** Finds the names that another was probably meant to be. In a sheet full of strangers, it stops looking for slips. */
export function nearNames(names: readonly string[]): (name: string) => string[] {
  const all = names.map((name) => {
    const words = wordsOf(name);
    return { name, words, bare: words.join('') };
  });
  const alike = groupBy(all, ({ words }) => likeness(words));
  const found = new Map<string, typeof all>();
  return (name) => {
    const words = wordsOf(name);
    const [bare, same] = [words.join(''), words.length === 0 ? [] : alike.get(likeness(words))];
    if (!same && !found.has(name) && found.size * all.length < MOST_COMPARISONS) {
      found.set(
        name,
        all.filter(
          (each) =>
            areOneSlipApart(bare, each.bare) ||
            isShortFor(words, each.words) ||
            isShortFor(each.words, words),
        ),
      );
    }
    return (same ?? found.get(name) ?? []).map((each) => each.name);
  };
}

/** Finds what is kept under a name. "Alder, Ann" is Ann Alder, unless somebody is really called that. */
export function byName<Named extends { name: string }>(
  all: readonly Named[],
): (name: string) => Named | undefined {
  const turned = (key: string): string => key.replace(/^([^,]+), ?([^,]+)$/, '$2 $1');
  const keyed = all.map((each) => [nameKey(each.name), each] as const);
  const known = new Map([...keyed.map(([key, each]) => [turned(key), each] as const), ...keyed]);
  return (name) => {
    const key = nameKey(name);
    return known.get(key) ?? known.get(turned(key));
  };
}
