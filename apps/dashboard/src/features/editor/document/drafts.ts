import { digestOf } from '@sandtable/battle';
import { z } from 'zod';
import type { ScenarioFile } from './paths';

const PREFIX = 'sandtable.draft.';

const draftSchema = z.object({
  id: z.string(),
  file: z.record(z.string(), z.unknown()),
  pack: z.string().nullable(),
  /** The text that it was opened from, for its comments and layout. */
  source: z.string().nullable(),
  savedId: z.string().nullable(),
  /** Of the work when it was opened or last saved. */
  digest: z.string(),
  editedAt: z.number(),
});

export type Draft = z.infer<typeof draftSchema>;

/** What undo covers: the scenario, and the text of its own table pack. */
export interface Work {
  file: ScenarioFile;
  pack: string | null;
}

/** Drafts that the browser's storage would not take. They last until the page is closed. */
const unkept = new Map<string, Draft>();

export function digestOfWork({ file, pack }: Work): string {
  return digestOf(JSON.stringify([file, pack]));
}

export function hasChanges(draft: Draft): boolean {
  return digestOfWork(draft) !== draft.digest;
}

/** False if storage is full or turned off. */
export function keepDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    unkept.delete(draft.id);
    return true;
  } catch {
    unkept.set(draft.id, draft);
    return false;
  }
}

export function draftOf(id: string): Draft | undefined {
  try {
    return unkept.get(id) ?? draftSchema.parse(JSON.parse(localStorage.getItem(PREFIX + id) ?? ''));
  } catch {
    return undefined;
  }
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function allDrafts(): Draft[] {
  const ids = new Set([...storedIds(), ...unkept.keys()]);
  return [...ids].flatMap((id) => draftOf(id) ?? []).sort((a, b) => b.editedAt - a.editedAt);
}

export function discardDraft(id: string): void {
  unkept.delete(id);
  if (storedIds().includes(id)) localStorage.removeItem(PREFIX + id);
}

const UNCHANGED_KEPT = 5;

/** Starts a draft and returns its address. Older ones that hold no unsaved change make room for it. */
export function openDraft(
  start: Pick<Draft, 'file'> & Partial<Pick<Draft, 'pack' | 'source' | 'savedId'>>,
): string {
  const unchanged = allDrafts().filter((draft) => !hasChanges(draft));
  for (const { id } of unchanged.slice(UNCHANGED_KEPT)) discardDraft(id);
  const work = { pack: null, source: null, savedId: null, ...start };
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  keepDraft({ ...work, id, digest: digestOfWork(work), editedAt: Date.now() });
  return addressOf(id);
}

export function addressOf(draftId: string): string {
  return `/editor?draft=${draftId}`;
}
