import { asRequestError } from '../../api/client';
import { newKey } from '../../api/idempotency';
import { backOff } from '../../api/retry';
import { createStore, type Store } from '../../api/store';
import {
  browserDraft,
  browserDrafts,
  hasChanges,
  keepInBrowser,
  parseDraft,
  removeFromBrowser,
} from './drafts';
import type { Draft } from './drafts';
import { deleteOnServer, saveOnServer } from './server-drafts';

const GATHER_FOR = 1500;

/** How often a draft has gone on under a new id. A list of drafts is then out of date. */
export const copiesMade = createStore(0);

export interface AutosaveStatus {
  /** It changes when the work goes on as a copy. */
  id: string;
  isOnServer: boolean;
  isInBrowser: boolean;
  /** Why the server does not have it. */
  obstacle?: string;
}

/**
 * Keeps one tab's draft: in the browser at once, and then on the server. Where another tab or device has changed
 * the same draft, this one goes on under a new id, so that neither overwrites the other.
 */
export class DraftAutosave {
  readonly status: Store<AutosaveStatus>;
  /** The states that this draft has been through, by `editedAt`. It may replace any of them. */
  private readonly own: Set<number>;
  private isSending = false;

  constructor(public draft: Draft) {
    const isInBrowser = browserDraft(draft.id) !== undefined;
    this.status = createStore<AutosaveStatus>({ id: draft.id, isInBrowser, isOnServer: !isInBrowser });
    this.own = new Set([...draft.earlierEdits, draft.editedAt]);
  }

  keep(changes: Partial<Draft>): void {
    const isNew = Object.entries(changes).some(([name, value]) => this.draft[name as keyof Draft] !== value);
    if (isNew) {
      const stored = browserDraft(this.draft.id);
      const { editedAt, earlierEdits } = this.draft;
      this.draft = {
        ...this.draft,
        ...changes,
        editedAt: Math.max(Date.now(), editedAt + 1),
        earlierEdits: [...earlierEdits, editedAt],
      };
      this.own.add(this.draft.editedAt);
      if (stored && !this.own.has(stored.editedAt) && hasChanges(stored)) this.goOnAsCopy();
      else this.tell({ isInBrowser: keepInBrowser(this.draft), isOnServer: false });
    }
    setTimeout(() => void this.send(), GATHER_FOR);
  }

  /** Goes on until the server has the latest state, or refuses it. */
  async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let failures = 0; this.isUnsent();) {
      try {
        const sent = this.draft;
        await this.sendOnce();
        // The timer of a later edit sends that.
        if (this.draft.editedAt !== sent.editedAt) {
          setTimeout(() => void this.send(), GATHER_FOR);
          break;
        }
      } catch (error) {
        const { message, offline } = asRequestError(error);
        this.tell({ obstacle: message });
        if (!offline) break;
        await backOff(failures++);
      }
    }
    this.isSending = false;
  }

  /** Once the browser holds another state, whoever put that there has sent this one or has built on it. */
  private isUnsent(): boolean {
    const { id, editedAt, revision, earlierEdits } = this.draft;
    if (browserDraft(id)?.editedAt === editedAt)
      return hasChanges(this.draft) || revision !== '' || earlierEdits.length > 0;
    if (!browserDraft(id)) this.tell({ isOnServer: true, obstacle: undefined });
    return false;
  }

  /** A draft with no unsaved change is deleted from the server. */
  private async sendOnce(): Promise<void> {
    const sent = this.draft;
    const isWanted = hasChanges(sent);
    const outcome = await (isWanted ? saveOnServer(sent) : deleteOnServer(sent));
    if (sent.id !== this.draft.id) return;
    if (outcome.current && outcome.currentRevision) {
      const { content } = JSON.parse(outcome.current) as { content: string };
      // It is an earlier state of this one if an answer was lost, or another tab sent it from the browser's storage.
      const isOwn = this.own.has(parseDraft(content, { id: sent.id })?.editedAt ?? NaN);
      if (isOwn) this.update({ revision: outcome.currentRevision });
      else if (this.isUnsent()) this.goOnAsCopy();
      return;
    }
    if (outcome.message !== undefined) throw new Error(outcome.message);
    const earlierEdits = this.draft.earlierEdits.filter((editedAt) => editedAt > sent.editedAt);
    this.update({ revision: outcome.revision ?? '', earlierEdits });
    if (isWanted && browserDraft(sent.id)?.editedAt === sent.editedAt) removeFromBrowser(sent.id);
    this.tell({ obstacle: undefined });
  }

  private update(known: Partial<Pick<Draft, 'revision' | 'earlierEdits'>>): void {
    this.draft = { ...this.draft, ...known };
    if (browserDraft(this.draft.id)?.editedAt === this.draft.editedAt) keepInBrowser(this.draft);
  }

  private goOnAsCopy(): void {
    const { id } = this.draft;
    this.draft = { ...this.draft, id: newKey(), revision: '', earlierEdits: [] };
    if (this.own.has(browserDraft(id)?.editedAt ?? NaN)) removeFromBrowser(id);
    this.tell({ id: this.draft.id, isInBrowser: keepInBrowser(this.draft), isOnServer: false });
    copiesMade.set(copiesMade.get() + 1);
  }

  private tell(news: Partial<AutosaveStatus>): void {
    this.status.set({ ...this.status.get(), ...news });
  }
}

export async function uploadBrowserDrafts(): Promise<void> {
  for (const draft of browserDrafts()) await new DraftAutosave(draft).send();
}
