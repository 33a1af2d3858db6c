import type { Problem } from '@sandtable/battle';

export type Path = Problem['path'];

/** A scenario exactly as its file has it, with no default filled in. Edits copy it and never change it. */
export type ScenarioFile = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}

export function samePath(a: Path | undefined, b: Path | undefined): boolean {
  return a !== undefined && b !== undefined && a.length === b.length && startsWith(a, b);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);
}

export function listAt(root: unknown, path: Path): unknown[] {
  return (valueAt(root, path) as unknown[] | undefined) ?? [];
}

function replaced(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const part = replaced(valueAt(holder, [step]), rest, value);
  if (typeof step === 'number') {
    const list = listAt(holder, []);
    return part === undefined ? list.toSpliced(step, 1) : list.toSpliced(step, 1, part);
  }
  const entries = Object.entries({ ...(holder as object | undefined), [step]: part });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** `undefined` removes the field, or the item from its list. */
export function withValue(file: ScenarioFile, path: Path, value: unknown): ScenarioFile {
  return replaced(file, path, value) as ScenarioFile;
}

export function without(file: ScenarioFile, path: Path): ScenarioFile {
  return withValue(file, path, undefined);
}

export function withFields(file: ScenarioFile, path: Path, fields: object): ScenarioFile {
  return Object.entries(fields).reduce((next, [key, value]) => withValue(next, [...path, key], value), file);
}

/** An edited file, and where the item that was made or moved now is. */
export interface Made {
  file: ScenarioFile;
  path: Path;
}

export function appended(file: ScenarioFile, list: Path, item: unknown): Made {
  const path = [...list, listAt(file, list).length];
  return { file: withValue(file, path, item), path };
}

export function movedFirst(file: ScenarioFile, path: Path): Made {
  const list = path.slice(0, -1);
  const others = listAt(without(file, path), list);
  return { file: withValue(file, list, [valueAt(file, path), ...others]), path: [...list, 0] };
}
