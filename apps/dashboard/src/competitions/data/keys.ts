import { readStored, writeStored } from '../../ui/browser-storage';

/** `entrant` is the personal key that this browser last used; `hall` leads back to the list of names. */
type Kept = 'entrant' | 'hall' | 'browser';

const slot = (competition: string, kind: Kept): string => `sandtable.${kind}-key.${competition}`;

export function keptKey(competition: string, kind: Kept = 'entrant'): string | undefined {
  return readStored('localStorage', slot(competition, kind), String) ?? undefined;
}

export function keepKey(competition: string, key: string | undefined, kind: Kept = 'entrant'): void {
  writeStored('localStorage', slot(competition, kind), key || null, String);
}

/** Tells this phone from the hall's others where the server gives no cookie to guests. It is no secret. */
export function browserMark(competition: string): string {
  const mark = keptKey(competition, 'browser') ?? String(Math.random());
  keepKey(competition, mark, 'browser');
  return mark;
}

export function keyInAddress(): string | undefined {
  return new URLSearchParams(location.search).get('key') ?? undefined;
}

/** One of a competition's pages, opened with the same key as this one. */
export function addressOf(competition: string, page = '', query: Record<string, string> = {}): string {
  const key = keyInAddress();
  const search = new URLSearchParams({ ...query, ...(key && { key }) }).toString();
  return `/competitions/${competition}${page && `/${page}`}${search && `?${search}`}`;
}
