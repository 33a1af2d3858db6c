/** Real play fills the largest battle file with about half as many. Each takes far more memory than text. */
const MOST_CONTAINERS = 1_500_000;
export const TOO_MANY_CONTAINERS = 'has more than the limit of 1,500,000 objects and lists';

const [QUOTE, BACKSLASH, BRACKET, BRACE] = [...'"\\[{'].map((mark) => mark.charCodeAt(0));

/** What lies outside the strings of some JSON, found without parsing it. */
export function skeletonOf(json: string): { characters: number; containers: number } {
  let [characters, containers, isInString] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(code === BACKSLASH);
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
