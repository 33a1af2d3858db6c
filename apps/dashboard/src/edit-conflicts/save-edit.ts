import { RequestError } from '../api/client';
import { askAboutClashes, type FieldWords } from './conflict-dialog';
import { isSame, merge } from './merge';

/** A mutation's outcome. Select `revision` in it if the form stays open. */
export interface EditOutcome {
  __typename: string;
  message?: string;
  revision?: string;
  currentRevision?: string | null;
  current?: string | null;
}

export interface Edit<Value> {
  /** Such as "these settings". */
  what: string;
  /** As it was when the form opened, and its revision then. With no base, any difference is asked about. */
  base: Value | undefined;
  revision: string;
  mine: Value;
  send(value: Value, expectedRevision: string): Promise<EditOutcome>;
  /** Reads a conflict's `current`, where that is not a `Value` already. */
  parse?(current: string): Value;
  /** By path, for fields whose names or values do not read well by themselves. */
  words?: Record<string, FieldWords>;
  /** Called before a merged value is sent, for a form that must show it even if it is refused. */
  onMerged?(merged: Value, theirs: Saved<Value>): void;
  /** Offers to keep `mine` apart. */
  saveCopy?(): Promise<EditOutcome>;
}

export interface Saved<Value> {
  value: Value;
  revision: string;
}

/**
 * Saves an edit without undoing anybody else's. Changes to different fields both stand, and the person is asked
 * about the rest. If they decide nothing it throws a `RequestError`, so that their form stays as it is.
 */
export async function saveEdit<Value>(edit: Edit<Value>): Promise<Saved<Value>> {
  const { what, words = {}, parse = JSON.parse, saveCopy } = edit;
  let { base, revision, mine: value } = edit;
  for (;;) {
    const outcome = await edit.send(value, revision);
    if (!outcome.current || !outcome.currentRevision) return savedBy(outcome, value);
    const theirs: Saved<Value> = { value: parse(outcome.current), revision: outcome.currentRevision };
    const merged = merge(base, value, theirs.value, (path) => words[path]?.show !== undefined);
    const { clashes } = merged;
    const choice =
      clashes.length > 0 ? await askAboutClashes({ what, clashes, words, canCopy: !!saveCopy }) : 'mine';
    if (!choice)
      throw new RequestError(`Nothing was saved, as ${what} changed meanwhile. Your changes are still here.`);
    if (choice === 'copy' && saveCopy) return savedBy(await saveCopy(), value);
    value = choice === 'mine' ? merged.preferringMine : merged.preferringTheirs;
    edit.onMerged?.(value, theirs);
    if (choice === 'theirs' && isSame(value, theirs.value)) return { ...theirs, value };
    [base, revision] = [base && theirs.value, theirs.revision];
  }
}

function savedBy<Value>({ message, revision = '' }: EditOutcome, value: Value): Saved<Value> {
  if (message !== undefined) throw new RequestError(message);
  return { value, revision };
}
