// Every page loads this, so it imports nothing of the editor's until there is a draft.
import { storedDraftIds } from './draft-storage';

/** Sends the server the drafts that only this browser has. */
export function uploadLeftDrafts(): void {
  if (storedDraftIds().length === 0) return;
  import('./draft-autosave').then(({ uploadBrowserDrafts }) => uploadBrowserDrafts()).catch(() => undefined);
}
