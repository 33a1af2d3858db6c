// Drafts as this browser holds them: those that the server does not have yet, and a few with no unsaved change.
import { digestOf } from '@sandtable/battle';
import * as z from 'zod';
import { newKey } from '../../api/idempotency';
import { DRAFT_PREFIX, storedDraftIds } from './draft-storage';
import type { Work } from '../../games/editor-kit/editor-context';

const draftSchema = z.object({
  id: z.string(),
  file: z.record(z.string(), z.unknown()),
  pack: z.string().nullable(),
  /** The text that it was opened from or last saved as: for its comments and layout, and to tell what has changed. */
  source: z.string().nullable(),
  savedId: z.string().nullable(),
  /** The saved scenario's, when it was opened or last saved. An empty revision matches none. */
  savedRevision: z.string().default(''),
  savedPack: z.string().nullable().default(null),
  /** Of the work when it was opened or last saved. */
  digest: z.string(),
  /** It also tells one state of a draft from another. */
  editedAt: z.number(),
  /** Of the server's copy that this one comes from; empty if there is none. */
  revision: z.string().default(''),
  /** The `editedAt` of each earlier state since that copy. The server may have got one, though no answer came. */
  earlierEdits: z.array(z.number()).default([]),
});

export type Draft = z.infer<typeof draftSchema>;

/** Drafts that the browser's storage would not take. They last until the page is closed. */
const unkept = new Map<string, Draft>();

export function digestOfWork({ file, pack }: Work): string {
  return digestOf(JSON.stringify([file, pack]));
}

export function hasChanges(draft: Draft): boolean {
  return digestOfWork(draft) !== draft.digest;
}

export function parseDraft(json: string, known: Partial<Draft> = {}): Draft | undefined {
  try {
    return draftSchema.parse({ ...JSON.parse(json), ...known });
  } catch {
    return undefined;
  }
}

/** False if storage is full or turned off. */
export function keepInBrowser(draft: Draft): boolean {
  try {
    localStorage.setItem(DRAFT_PREFIX + draft.id, JSON.stringify(draft));
    unkept.delete(draft.id);
    return true;
  } catch {
    unkept.set(draft.id, draft);
    return false;
  }
}

export function browserDraft(id: string): Draft | undefined {
  const isStored = storedDraftIds().includes(id);
  return unkept.get(id) ?? (isStored ? parseDraft(localStorage.getItem(DRAFT_PREFIX + id) ?? '') : undefined);
}

export function browserDrafts(): Draft[] {
  const ids = new Set([...storedDraftIds(), ...unkept.keys()]);
  return [...ids].flatMap((id) => browserDraft(id) ?? []).sort((a, b) => b.editedAt - a.editedAt);
}

export function removeFromBrowser(id: string): void {
  unkept.delete(id);
  if (storedDraftIds().includes(id)) localStorage.removeItem(DRAFT_PREFIX + id);
}

const UNCHANGED_KEPT = 5;

export type DraftStart = Pick<Draft, 'file'> &
  Partial<Pick<Draft, 'pack' | 'source' | 'savedId' | 'savedRevision'>>;

/** Starts a draft and returns its address. Older ones that hold no unsaved change make room for it. */
export function openDraft(start: DraftStart): string {
  const unchanged = browserDrafts().filter((draft) => !hasChanges(draft));
  for (const { id } of unchanged.slice(UNCHANGED_KEPT)) removeFromBrowser(id);
  const work = { pack: null, source: null, savedId: null, savedRevision: '', ...start };
  const id = newKey();
  keepInBrowser({
    ...work,
    id,
    savedPack: work.pack,
    digest: digestOfWork(work),
    editedAt: Date.now(),
    revision: '',
    earlierEdits: [],
  });
  return addressOf(id);
}

export function addressOf(draftId: string): string {
  return `/editor?draft=${draftId}`;
}
