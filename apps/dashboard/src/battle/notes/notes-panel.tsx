import type { ReactNode } from 'react';
import { EmptyState, Button, Hint, Loaded } from '../../ui';
import { TablePhoto } from '../photos';
import type { ReviewProps } from '../replay/review-props';
import { NoteForm } from './note-form';
import { NoteItem } from './note-item';
import { useNotes } from './notes-context';
import styles from './notes.module.css';

function emptyText({ stored, file }: ReviewProps): string {
  if (!stored) return 'This file holds no shared notes.';
  const privacy = file
    ? 'A note is private unless you share it.'
    : 'Nobody else sees your notes while the battle is live.';
  return `Bookmark a moment, or say what you make of it. ${privacy}`;
}

export function NotesPanel(props: ReviewProps): ReactNode {
  const { game, stored, state } = props;
  const { notes, draft, setDraft, bookmark, toggleBookmark } = useNotes();
  return (
    <>
      {stored && !draft && (
        <div className={styles.bar}>
          <Button
            size="small"
            icon="note"
            onClick={() => setDraft({ seq: state.seq, text: '', arrows: [], shared: false })}
          >
            Add a note
          </Button>
          <Button size="small" icon="bookmark" pressed={!!bookmark} onClick={toggleBookmark}>
            Bookmark
          </Button>
        </div>
      )}
      {!stored && (
        <div className={styles.bar}>
          <Hint>These notes came with the file, and cannot be changed here.</Hint>
        </div>
      )}
      <div className={styles.scroller}>
        {draft && <NoteForm {...props} draft={draft} />}
        {game.tableOf(state.game) && !draft && <TablePhoto {...props} />}
        <Loaded reading={notes} what="the notes">
          {(all) =>
            all.length === 0 ? (
              !draft && <EmptyState title="No notes yet" text={emptyText(props)} />
            ) : (
              <ol aria-label="Notes" className={styles.notes}>
                {all.map(
                  (note) =>
                    note.id !== draft?.original?.id && <NoteItem key={note.id} {...props} note={note} />,
                )}
              </ol>
            )
          }
        </Loaded>
      </div>
    </>
  );
}
