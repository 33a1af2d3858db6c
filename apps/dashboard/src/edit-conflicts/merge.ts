import { canonical } from '@sandtable/battle';

/** A field that two people changed differently. Its path has dots, as in `settings.rounds`. */
export interface Clash {
  path: string;
  mine: unknown;
  theirs: unknown;
}

export interface Merged<Value> {
  clashes: Clash[];
  /** Both hold every change that only one person made. They differ in the clashes. */
  preferringMine: Value;
  preferringTheirs: Value;
}

function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isSame(one: unknown, other: unknown): boolean {
  return canonical(one ?? null) === canonical(other ?? null);
}

/**
 * Merges two edits of `base`, field by field. A list is one field, and so is whatever `isWhole` names. With no
 * base, every difference is a clash.
 */
export function merge<Value>(
  base: Value | undefined,
  mine: Value,
  theirs: Value,
  isWhole: (path: string) => boolean = () => false,
): Merged<Value> {
  const clashes: Clash[] = [];
  function mergeAt(path: string, was: unknown, my: unknown, their: unknown): [unknown, unknown] {
    if (isSame(my, their) || (base && isSame(was, their))) return [my, my];
    if (base && isSame(was, my)) return [their, their];
    if (!isFields(my) || !isFields(their) || isWhole(path)) {
      clashes.push({ path, mine: my, theirs: their });
      return [my, their];
    }
    const fields = Object.keys({ ...my, ...their }).map((name) => {
      const before = isFields(was) ? was[name] : undefined;
      return [name, mergeAt(path ? `${path}.${name}` : name, before, my[name], their[name])] as const;
    });
    const taking = (side: 0 | 1): object =>
      Object.fromEntries(
        fields.flatMap(([name, both]) => (both[side] === undefined ? [] : [[name, both[side]]])),
      );
    return [taking(0), taking(1)];
  }
  const [preferringMine, preferringTheirs] = mergeAt('', base, mine, theirs) as [Value, Value];
  return { clashes, preferringMine, preferringTheirs };
}
