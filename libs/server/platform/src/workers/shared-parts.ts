// The rules remember routes and lines of sight by the identity of terrain and pieces, and a battle's states
// share most of their memory. A copy between threads loses both, and these put them back.

type Tree = Record<string, unknown>;

/** No stored text has this character, so no user's data can pass for a reference. */
const PART = '\0part';
const DATE = '\0date';

function isTree(value: unknown): value is Tree {
  return Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
}

/** Equal to `next`, but made of the very parts of `last` that have not changed. It alters neither. */
export function sharingWith<Value>(last: unknown, next: Value): Value {
  if (last === next || !isTree(last) || !isTree(next) || Array.isArray(last) !== Array.isArray(next))
    return next;
  const [keys, lastKeys] = [Object.keys(next), Object.keys(last)];
  const shared = (Array.isArray(next) ? [] : {}) as Tree;
  let isSame = keys.length === lastKeys.length;
  for (const [index, key] of keys.entries()) {
    shared[key] = sharingWith(last[key], next[key]);
    isSame &&= key === lastKeys[index] && shared[key] === last[key];
  }
  return (isSame ? last : shared) as Value;
}

/** A job's output as JSON, in which each part that it took from its input is only a path to that part. */
export function writeOutput(input: unknown, output: unknown): string {
  const places = new Map<unknown, [parent: Tree, key: string]>();
  const visit = (tree: Tree): void => {
    for (const [key, part] of Object.entries(tree)) {
      if (!isTree(part) || places.has(part)) continue;
      places.set(part, [tree, key]);
      visit(part);
    }
  };
  const pathTo = (part: unknown): string[] => {
    const place = places.get(part);
    return place ? [...pathTo(place[0]), place[1]] : [];
  };
  visit(input as Tree);
  return JSON.stringify([output], function (this: Tree, key, value: unknown) {
    if (this[key] instanceof Date) return { [DATE]: value };
    return places.has(value) ? { [PART]: pathTo(value) } : value;
  });
}

export function readOutput(input: unknown, json: string): unknown {
  const restored = (value: unknown): unknown => {
    if (!isTree(value)) return value;
    if (DATE in value) return new Date(value[DATE] as string);
    if (PART in value) return (value[PART] as string[]).reduce((tree, key) => (tree as Tree)[key], input);
    for (const key of Object.keys(value)) value[key] = restored(value[key]);
    return value;
  };
  return restored((JSON.parse(json) as unknown[])[0]);
}
