// Every page loads this, so it imports nothing.
export const DRAFT_PREFIX = 'sandtable.draft.';

export function storedDraftIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(DRAFT_PREFIX) ? key.slice(DRAFT_PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
