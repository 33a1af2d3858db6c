import { counted } from '@sandtable/battle';
import { useEffect, useRef, type ReactNode } from 'react';
import { ActionButton, Badge, Button, ConfirmButton, Icon, SideMark } from '../../ui';
import type { ReviewProps } from '../replay/review-props';
import { useNotes } from './notes-context';
import styles from './notes.module.css';
import { isBookmark, type Note } from './requests';
import { authorOf, useEntryInWords } from '../replay/words';

function Deleting({ note }: { note: Note }): ReactNode {
  const { remove } = useNotes();
  const look = { tone: 'quiet', size: 'small', icon: 'trash', label: 'Delete' } as const;
  if (note.mine && isBookmark(note)) return <ActionButton {...look} action={() => remove(note)} />;
  return (
    <ConfirmButton
      button={look}
      title="Delete this note?"
      confirm="Delete the note"
      danger
      onConfirm={() => remove(note)}
    >
      <p>
        {note.mine ? 'It cannot be brought back.' : 'Somebody else wrote it. It will be gone for them, too.'}
      </p>
    </ConfirmButton>
  );
}

export function NoteItem({
  note,
  replay,
  state,
  file,
  sideNames,
  goTo,
}: ReviewProps & { note: Note }): ReactNode {
  const { draft, setDraft } = useNotes();
  const where = useEntryInWords(replay, note.seq);
  const { id, seq, seat, text, arrows, shared, mine } = note;
  const item = useRef<HTMLLIElement>(null);
  const isOnShow = seq === state.seq;
  useEffect(() => {
    const [own, list] = [item.current, item.current?.closest(`.${styles.scroller}`)];
    // Only the list scrolls: on a phone, `scrollIntoView` would take the map off the screen.
    const isOutOfSight =
      own &&
      list &&
      (own.offsetTop < list.scrollTop ||
        own.offsetTop + own.offsetHeight > list.scrollTop + list.clientHeight);
    if (isOnShow && isOutOfSight) list.scrollTo(0, own.offsetTop);
  }, [isOnShow]);

  function edit(): void {
    goTo(seq);
    const value = {
      text,
      shared,
      arrows: arrows.map(({ from, to }) => ({ from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } })),
    };
    setDraft({ ...value, seq, original: { id, value, revision: note.revision } });
  }
  return (
    <li ref={item} className={styles.note} aria-current={isOnShow || undefined}>
      <button type="button" className={styles.where} onClick={() => goTo(seq)}>
        <Icon name={isBookmark(note) ? 'bookmark' : 'note'} />
        {where}
        {replay && <small className={styles.entry}>{seq}</small>}
      </button>
      {text && <p className={styles.text}>{text}</p>}
      <div className={styles.byline}>
        {seat && seat !== 'umpire' && <SideMark side={seat} size={10} />}
        <span>
          {authorOf(note, sideNames)}
          {arrows.length > 0 && ` · ${counted(arrows.length, 'arrow')}`}
        </span>
        {mine && (
          <Badge tone={shared ? 'accent' : 'plain'}>
            {!shared ? 'Private' : file ? 'Shared' : 'Shared afterwards'}
          </Badge>
        )}
        <span className={styles.tools}>
          {mine && (
            <Button
              tone="quiet"
              size="small"
              icon="pencil"
              label="Edit"
              whyNot={draft && 'Save or cancel the open note first.'}
              onClick={edit}
            />
          )}
          {note.deletable && <Deleting note={note} />}
        </span>
      </div>
    </li>
  );
}
