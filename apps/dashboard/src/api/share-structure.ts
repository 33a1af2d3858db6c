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
  const parts = Object.entries(next).map(
    ([key, part]) => [key, shareStructure(previous[key], part)] as const,
  );
  const isSame =
    parts.length === Object.keys(previous).length && parts.every(([key, part]) => previous[key] === part);
  if (isSame) return previous as Value;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Value;
}
