/** Real play fills the largest battle file with about half as many. Each takes far more memory than text. */
const MOST_CONTAINERS = 1_500_000;
export const TOO_MANY_CONTAINERS = 'has more than the limit of 1,500,000 objects and lists';

const [QUOTE, BACKSLASH, BRACKET, BRACE] = [...'"\\[{'].map((mark) => mark.charCodeAt(0));

/** Where the string that opens here closes. Searching is many times faster than reading each character. */
function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start + 1); at >= 0; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return json.length;
}

/** What lies outside the strings of some JSON, found without parsing it. */
export function skeletonOf(json: string): { characters: number; containers: number } {
  let [characters, containers] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    else {
      characters++;
      if (code === BRACKET || code === BRACE) containers++;
    }
  }
  return { characters, containers };
}

/** Parsing such a file could use up all the memory that there is. */
export function hasTooManyContainers(json: string): boolean {
  return json.length > MOST_CONTAINERS && skeletonOf(json).containers > MOST_CONTAINERS;
}

const fieldsOf = (value: object): string[] =>
  Object.keys(value).filter((key) => (value as Record<string, unknown>)[key] !== undefined);

/** Whether plain data would be written as the same canonical JSON, found without writing it. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    return one.every((item, index) => isSameJson(item, other[index]));
  }
  const fields = fieldsOf(one) as (keyof object)[];
  return (
    fields.length === fieldsOf(other).length &&
    fields.every((key) => Object.hasOwn(other, key) && isSameJson(one[key], other[key]))
  );
}
