import type { FiledNote } from '@sandtable/battle';
import { createContext, useContext, useMemo, type ReactNode } from 'react';
import { useDownload } from '../../api/download';
import { useAction } from '../../api/use-action';
import { useRead, type QueryState } from '../../api/use-read';
import { ErrorToast, useUnsent } from '../../ui';
import { reviewCode } from '../replay/review-download';
import type { ReviewProps } from '../replay/review-props';
import { BattleNotes, deleteNote, isBookmark, saveNote, type Draft, type Note } from './requests';

const LOOK_FOR_OTHERS_EVERY = 30_000;

export interface NotesState {
  /** In the order of their moments. */
  notes: QueryState<Note[]>;
  draft: Draft | null;
  setDraft(draft: Draft | null): void;
  /** The reader's own, at the moment on show. */
  bookmark: Note | undefined;
  toggleBookmark(): void;
  save(draft: Draft): Promise<void>;
  remove(note: Note): Promise<void>;
}

const NotesContext = createContext<NotesState | null>(null);

function filedNotes(notes: FiledNote[]): Note[] {
  return notes.map((note, index) => ({
    ...note,
    id: String(index),
    shared: true,
    mine: false,
    deletable: false,
    revision: '',
  }));
}

/** Holds a battle's notes, and the one being written, for the panel, the map and the scrubber. */
export function NotesProvider(props: ReviewProps & { children: ReactNode }): ReactNode {
  const { stored, file, eyes, state, children } = props;
  const viewer = file ? undefined : eyes;
  const reader = { id: stored?.id ?? '', key: stored?.key, viewer };
  const { data, error, refresh } = useRead(BattleNotes, reader, {
    pause: !stored,
    every: file ? LOOK_FOR_OTHERS_EVERY : undefined,
  });
  const filed = stored ? null : file;
  const code = useDownload(reviewCode, filed !== null).data;
  const notes = useMemo(() => {
    if (filed) return code && filedNotes(code.notesIn(filed));
    if (!data) return undefined;
    return (
      (data.battle.__typename === 'Battle' ? data.battle.notes.edges : [])
        .map(({ node }) => node)
        // On a shared screen, the last side's notes must go at once, and not when the next side's arrive.
        .filter(({ seat }) => !viewer || !seat || seat === viewer)
        .sort((a, b) => a.seq - b.seq || a.at - b.at)
    );
  }, [code, data, filed, viewer]);

  const writer = props.mySeats.length > 1 && viewer ? viewer : 'anybody';
  const [draft, setDraft] = useUnsent<Draft | null>(stored ? `${stored.id}:${writer}:note` : null, null);
  const save = (note: Draft): Promise<void> => saveNote(reader, note).then(refresh);
  const remove = ({ id }: Note): Promise<void> => deleteNote(id).then(refresh);
  const bookmark = notes?.find((note) => note.seq === state.seq && note.mine && isBookmark(note));
  const marking = useAction(() =>
    bookmark ? remove(bookmark) : save({ seq: state.seq, text: '', arrows: [], shared: false }),
  );
  function toggleBookmark(): void {
    if (stored && notes && !marking.busy) void marking.run();
  }

  const notesState: NotesState = {
    bookmark,
    toggleBookmark,
    save,
    remove,
    notes: { data: notes, error, refresh },
    draft,
    setDraft,
  };
  return (
    <NotesContext value={notesState}>
      {children}
      <ErrorToast error={marking.error} />
    </NotesContext>
  );
}

export function useNotes(): NotesState {
  const notesState = useContext(NotesContext);
  if (!notesState) throw new Error('Notes need an AnnexProvider around them.');
  return notesState;
}

/** The entries that have a note, in order. */
export function useNoteMarks(): number[] {
  const notes = useNotes().notes.data;
  return useMemo(() => [...new Set(notes?.map(({ seq }) => seq))], [notes]);
}
