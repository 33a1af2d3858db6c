type Tree = Record<string, unknown>;

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

/**
 * `next`, with each part that equals the same part of `previous` replaced by it. React and the battlefield
 * both cache by identity, so terrain that has not changed is neither drawn nor indexed again.
 */
export function shareStructure<Value>(previous: unknown, next: Value): Value {
  if (previous === next) return next;
  if (!isTree(previous) || !isTree(next) || Array.isArray(previous) !== Array.isArray(next)) return next;
  const keys = Object.keys(next);
  const parts = keys.map((key) => shareStructure(previous[key], next[key]));
  const isSame =
    keys.length === Object.keys(previous).length &&
    keys.every((key, index) => previous[key] === parts[index]);
  if (isSame) return previous as Value;
  return (
    Array.isArray(next) ? parts : Object.fromEntries(keys.map((key, index) => [key, parts[index]]))
  ) as Value;
}
