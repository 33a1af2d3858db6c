// People's text, compared and sorted alike in every locale. Postgres's `lower` and collations follow the database's own.

function spellingsOf(letter: string): string[] {
  const upper = letter.toUpperCase();
  // Greek has a second small sigma, for the end of a word.
  const cases = [letter, letter.toLowerCase(), upper, upper.toLowerCase(), ...(upper === 'Σ' ? ['ς'] : [])];
  return [...new Set(cases.flatMap((each) => [each, each.normalize('NFD')]))];
}

/** A pattern for Postgres's `~`, which finds this text in either case. */
export function inAnyCase(text: string): string {
  const escaped = (spelling: string): string => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return [...text.normalize()].map((letter) => `(?:${spellingsOf(letter).map(escaped).join('|')})`).join('');
}

/** SQL for what to sort a name's key by: its letters without their accents, and then the key itself. */
export function alphabetically(key: string): string {
  const unaccented = `regexp_replace(normalize(${key}, NFD), '[\\u0300-\\u036f]', '', 'g')`;
  return `(CASE getdatabaseencoding() WHEN 'UTF8' THEN ${unaccented} ELSE ${key} END COLLATE "C", ${key} COLLATE "C")`;
}
