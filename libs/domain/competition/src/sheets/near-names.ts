import { nameKey } from '../model/names';

const bare = (name: string): string =>
  nameKey(name)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether they differ by one letter added, lost or changed, or by two that have changed places. */
function areOneSlipApart(one: string, other: string): boolean {
  let [start, end] = [0, 0];
  const shortest = Math.min(one.length, other.length);
  while (start < shortest && one[start] === other[start]) start++;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  const [a, b] = [one.slice(start, one.length - end), other.slice(start, other.length - end)];
  // "Player 8" is no slip for "Player 9".
  if (shortest < 3 || /\d/.test(a + b)) return a === b;
  return (a.length < 2 && b.length < 2) || (a.length === 2 && b === `${a[1]}${a[0]}`);
}

const MOST_SEARCHES = 100;

/** Finds the name that a misspelt one was probably meant to be. It gives up on a sheet that is full of strangers. */
export function nearNames(names: readonly string[]): (name: string) => string[] {
  const bares = names.map(bare);
  const found = new Map<string, string[]>();
  return (name) => {
    const wanted = bare(name);
    if (!found.has(wanted) && found.size < MOST_SEARCHES) {
      found.set(
        wanted,
        names.filter((_, index) => areOneSlipApart(wanted, bares[index] as string)),
      );
    }
    return found.get(wanted) ?? [];
  };
}
