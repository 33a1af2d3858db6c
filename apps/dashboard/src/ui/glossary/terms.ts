/** An entry of a manual's glossary. */
export interface Term {
  /** The term, and then its other forms. A plain plural needs no form of its own. */
  names: string[];
  meaning: string;
  /** Such as `armour-battles#rallying`. */
  rule: string;
}

export interface Mention {
  term: Term;
  start: number;
  end: number;
}

/** Makes the function that finds where a text mentions any of these terms. The longest name wins. */
export function mentionFinder(terms: readonly Term[]): (text: string) => Mention[] {
  const byName = new Map(terms.flatMap((term) => term.names.map((name) => [name.toLowerCase(), term])));
  if (byName.size === 0) return () => [];
  const names = [...byName.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`\\b(${names.join('|').replaceAll(' ', '\\s')})s?\\b`, 'gi');
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: name = '', index }) => {
      const term = byName.get(name.toLowerCase().replace(/\s/g, ' '));
      return term ? { term, start: index, end: index + whole.length } : [];
    });
}
