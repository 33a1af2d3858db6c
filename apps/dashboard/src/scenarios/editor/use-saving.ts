import { readDocument } from '@sandtable/battle';
import { useEffect, useState } from 'react';
import { useStore } from '../../api/store';
import { saveEdit, type EditOutcome, type Saved } from '../../edit-conflicts';
import { DraftAutosave, type AutosaveStatus } from '../storage/draft-autosave';
import { addressOf, digestOfWork, type Draft } from '../storage/drafts';
import { useEditor, type Work } from '../../games/editor-kit/editor-context';
import { fileTextOf } from '../document/file-text';
import type { ScenarioFile } from '../../games/editor-kit/paths';
import { saveScenario } from '../storage/saved-scenarios';

/** The saved scenario that a draft comes from. */
type Origin = Pick<Draft, 'source' | 'savedId' | 'savedRevision' | 'savedPack' | 'digest'>;

export interface Saving {
  origin: Origin;
  status: AutosaveStatus;
  /** Saves the scenario, and returns its id. */
  save(): Promise<string>;
}

const WORDS = {
  pack: { label: 'Table pack' },
  'file.name': { label: 'Title' },
  'file.summary': { label: 'The situation' },
};

/** By its copy's id, the draft that this tab has open. */
const openedIds = new Map<string, string>();

/** The address follows a draft that goes on as a copy, and the editor must stay as it is. */
export function openedIdOf(idInAddress: string): string {
  return openedIds.get(idInAddress) ?? idInAddress;
}

function workIn(text: string | null, pack: string | null): Work | undefined {
  const document = text === null ? undefined : readDocument(text);
  return document?.ok ? { file: document.value.value as ScenarioFile, pack } : undefined;
}

/** Keeps the editor's work as a draft, and saves it without undoing what another tab has saved. */
export function useSaving(draft: Draft): Saving {
  const { work, setWork } = useEditor();
  const [autosave] = useState(() => new DraftAutosave(draft));
  const [origin, setOrigin] = useState<Origin>(draft);
  const status = useStore(autosave.status);
  useEffect(() => autosave.keep(work), [autosave, work]);
  useEffect(() => {
    if (status.id === draft.id) return undefined;
    openedIds.set(status.id, draft.id);
    history.replaceState(null, '', addressOf(status.id));
    return () => void openedIds.delete(status.id);
  }, [status.id, draft.id]);

  async function save(): Promise<string> {
    let { source, savedId } = origin;
    let theirText = source;
    let copy: Work | undefined;
    const send = async (id: string | null, { file, pack }: Work, revision?: string): Promise<EditOutcome> => {
      const { text } = fileTextOf(file, source);
      const outcome = await saveScenario(id, { text, pack: pack ?? undefined }, revision);
      if (outcome.__typename === 'SavedScenario') [savedId, source] = [outcome.id, text];
      return outcome;
    };
    const comeFrom = ({ value, revision }: Saved<Work>): void => {
      const next = {
        source,
        savedId,
        savedRevision: revision,
        savedPack: value.pack,
        digest: digestOfWork(value),
      };
      setOrigin(next);
      autosave.keep(next);
    };
    const saved = await saveEdit<Work>({
      what: 'this scenario',
      base: workIn(source, origin.savedPack),
      revision: origin.savedRevision,
      mine: work,
      words: WORDS,
      send: (value, revision) => send(savedId, value, revision),
      parse(current) {
        const { text, pack } = JSON.parse(current) as { text: string; pack: string | null };
        theirText = text;
        return workIn(text, pack) as Work;
      },
      onMerged(merged, theirs) {
        source = theirText;
        setWork(merged);
        comeFrom(theirs);
      },
      saveCopy() {
        copy = { ...work, file: { ...work.file, name: `${String(work.file['name'])} (copy)` } };
        setWork(copy);
        return send(null, copy);
      },
    });
    comeFrom({ ...saved, value: copy ?? saved.value });
    return savedId as string;
  }

  return { origin, status, save };
}
