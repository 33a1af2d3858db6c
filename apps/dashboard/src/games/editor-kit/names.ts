import { appended, isRecord, valueAt, type Made, type Path, type ScenarioFile } from './paths';

const LONGEST_STEM = 48;

export function slugOf(name: string): string {
  const letters = name
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
  return (
    letters
      .slice(0, LONGEST_STEM)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'unnamed'
  );
}

function valuesOf(field: string, within: unknown): unknown[] {
  if (Array.isArray(within)) return within.flatMap((item) => valuesOf(field, item));
  return isRecord(within) ? [within[field], ...valuesOf(field, Object.values(within))] : [];
}

/** "Panther 3": the first such name, with its id, that nothing in the scenario has. `first` are tried before. */
export function freshName(
  file: ScenarioFile,
  like: string,
  first: readonly string[] = [],
): { id: string; name: string } {
  const taken = new Set([...valuesOf('id', file), ...valuesOf('name', file)]);
  const stem = like.replace(/ \d+$/, '').slice(0, 70).trim();
  for (let tried = 0; ; tried++) {
    const number = tried - first.length + 1;
    const preferred = first[tried];
    const name = preferred ?? `${stem} ${number}`.trim();
    const id = preferred ? slugOf(preferred) : `${slugOf(stem)}-${number}`;
    if (!taken.has(id) && !taken.has(name)) return { id, name };
  }
}

/** Copies a named item to the end of its list. */
export function renamedCopy(file: ScenarioFile, path: Path): Made {
  const original = valueAt(file, path) as { name: string };
  return appended(file, path.slice(0, -1), { ...original, ...freshName(file, original.name) });
}
