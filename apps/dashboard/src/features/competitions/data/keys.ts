const slot = (competition: string): string => `sandtable.entrant-key.${competition}`;

/** The personal key that this browser last used, so that the hall's QR code leads straight to its table. */
export function keptKey(competition: string): string | undefined {
  try {
    return localStorage.getItem(slot(competition)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepKey(competition: string, key: string | undefined): void {
  try {
    if (key) localStorage.setItem(slot(competition), key);
    else localStorage.removeItem(slot(competition));
  } catch {
    // With storage turned off, the key lasts as long as the address that holds it.
  }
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
