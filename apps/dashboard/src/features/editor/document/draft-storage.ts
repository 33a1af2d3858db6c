// Every page loads this, so it imports nothing of the editor's until there is a draft.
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

/** Sends the server the drafts that only this browser has. */
export function uploadLeftDrafts(): void {
  if (storedDraftIds().length === 0) return;
  import('./draft-keeper').then(({ uploadBrowserDrafts }) => uploadBrowserDrafts()).catch(() => undefined);
}
